#include "gamecore/base/Json.h"
#include "gamecore/base/Lists.h"
#include "gamecore/base/Tr.h"
#include "gamecore/content/Field.h"
#include "gamecore/formats/read/AsepriteSlices.h"
#include "gamecore/formats/read/AsepriteTags.h"
#include "gamecore/formats/read/Readers.h"

#include <QDir>
#include <QHash>

namespace sprout {
namespace {

Vector2 jsonVector(const JsonNode& node)
{
    return {looseNumber(node["x"], -farthestPlace, farthestPlace),
            looseNumber(node["y"], -farthestPlace, farthestPlace)};
}

QPoint jsonPoint(const JsonNode& node)
{
    const Vector2 point = jsonVector(node);
    return {qRound(point.x), qRound(point.y)};
}

QSize jsonSize(const JsonNode& node)
{
    return {qRound(looseNumber(node["w"], 0, farthestPlace)), qRound(looseNumber(node["h"], 0, farthestPlace))};
}

QString jsonName(const JsonNode& node)
{
    return node.json().is_number() ? QString::fromStdString(node.json().dump()) : node.toString();
}

Direction jsonDirection(const JsonNode& node)
{
    const QString key = node.toString().toLower().replace(u'_', u'-');
    const std::vector<Choice>& choices = directionChoices();
    const auto found = std::ranges::find_if(choices, [&](const Choice& choice) { return key == choice.key; });
    if (found == choices.end())
        node.fail(tr("expected forward, reverse, pingpong or pingpong_reverse, found \"%1\"").arg(node.toString()));
    return Direction(found - choices.begin());
}

AsepriteSlice jsonSlice(const JsonNode& node)
{
    AsepriteSlice slice{jsonName(node["name"])};
    for (const JsonNode& key : node.items("keys")) {
        const JsonNode bounds = key["bounds"];
        const std::optional<JsonNode> pivot = key.find("pivot");
        slice.keys.push_back({.frame = int(looseNumber(key["frame"], 0, INT_MAX)),
                              .bounds = Box::of(QRect(jsonPoint(bounds), jsonSize(bounds))),
                              .pivot = pivot ? std::optional(jsonVector(*pivot)) : std::nullopt,
                              .isNinePatch = key.find("center").has_value()});
    }
    return slice;
}

TagRange jsonTag(const JsonNode& node)
{
    Tag tag{.name = jsonName(node["name"])};
    if (const std::optional<JsonNode> direction = node.find("direction"))
        tag.direction = jsonDirection(*direction);
    if (const std::optional<JsonNode> repeat = node.find("repeat"))
        tag.repeat = int(looseNumber(*repeat, 0, 65535));
    return {tag, int(looseNumber(node["from"], 0, 1e9)), int(looseNumber(node["to"], 0, 1e9))};
}

/// The numbers of a list, or of a list of lists.
std::vector<double> jsonNumbers(const JsonNode& list)
{
    std::vector<double> numbers;
    for (const JsonNode& item : list.items()) {
        for (const JsonNode& number : item.json().is_array() ? item.items() : std::vector{item})
            numbers.push_back(looseNumber(number, -farthestPlace, farthestPlace));
    }
    return numbers;
}

bool isFromAseprite(const JsonNode& meta)
{
    const std::optional<JsonNode> app = meta.find("app");
    const QString name = app && app->json().is_string() ? app->toString().toLower() : QString();
    return name.contains(u"aseprite") || name.contains(u"libresprite");
}

/// A sheet's "scale" says how much its art was enlarged, so it is drawn that much smaller.
double drawingScale(const JsonNode& meta)
{
    const Result<double> scale = attempt({}, [&] { return looseNumber(meta["scale"], 1.0 / 16, 100); });
    return scale ? 1 / *scale : 1;
}

/// Aseprite counts its Inner Padding, which is the same all round, as part of "frame".
QRect withoutInnerPadding(const QRect& frame, QSize art)
{
    const int padding = (frame.width() - art.width()) / 2;
    const QRect inner = frame.adjusted(padding, padding, -padding, -padding);
    return padding > 0 && inner.size() == art ? inner : frame;
}

class JsonAtlasReader {
public:
    explicit JsonAtlasReader(AtlasBuilder& builder) : m_builder(builder) {}

    void read(const QString& path)
    {
        // Packs name each other, often in a circle, so the list grows as it is read.
        queue(path);
        for (qsizetype done = 0; done < m_packs.size();) {
            const QString pack = m_packs[done++];
            attempt(pack, [&] { readPack(pack); }).orThrow();
        }
        addAnimations();
    }

private:
    void queue(const QString& path)
    {
        if (const QString file = QFileInfo(path).canonicalFilePath(); !m_seen.contains(file.isEmpty() ? path : file)) {
            m_seen.insert(file.isEmpty() ? path : file);
            m_packs.append(path);
        }
    }

    void readPack(const QString& path)
    {
        const Json json = parseJson(m_builder.readData(path));
        if (!json.is_object() || !(json.contains("frames") || json.contains("textures")))
            fail(tr("is JSON, but not a sprite sheet: \"frames\" is missing"));
        const JsonNode root(json);
        const Json noMeta = Json::object();
        const JsonNode meta = root.find("meta").value_or(JsonNode(noMeta));

        const int firstFrame = int(m_builder.atlas.frames.size());
        if (json.contains("frames"))
            readSheet(path, root["frames"], meta);
        for (const JsonNode& texture : root.items("textures"))
            readSheet(path, texture["frames"], texture);
        if (const std::optional<JsonNode> animations = root.find("animations");
            animations && animations->json().is_object()) {
            for (const auto& [name, frames] : animations->members())
                m_animations.emplace_back(name, textsOf(frames.items(), jsonName));
        }
        for (const JsonNode& pack : meta.items("related_multi_packs"))
            queue(QDir::cleanPath(QFileInfo(path).dir().filePath(pack.toString())));
        addAsepriteTags(m_builder, listOf(meta.items("frameTags"), jsonTag), firstFrame);
        applySlices(listOf(meta.items("slices"), jsonSlice),
                    std::span(m_builder.atlas.frames).subspan(std::size_t(firstFrame)));
    }

    void readSheet(const QString& path, const JsonNode& frames, const JsonNode& meta)
    {
        checkFrameCount(std::int64_t(m_builder.atlas.frames.size() + frames.json().size()));
        const bool isAseprite = isFromAseprite(meta);
        std::vector<Cut> cuts;
        if (frames.json().is_object()) {
            for (const auto& [name, frame] : frames.members())
                cuts.push_back(readCut(name, frame, isAseprite));
        } else {
            for (const JsonNode& frame : frames.items()) {
                const std::optional<JsonNode> name = frame.find(frame.json().contains("name") ? "name" : "filename");
                cuts.push_back(readCut(name ? jsonName(*name) : QString::number(cuts.size()), frame, isAseprite));
            }
        }
        if (isAseprite)
            restoreEmptyFrames(cuts, meta);
        if (m_builder.atlas.pages.empty())
            m_builder.atlas.scale = drawingScale(meta);
        const std::optional<JsonNode> image = meta.find("image");
        const std::optional<JsonNode> size = meta.find("size");
        const int page =
            addNamedPage(m_builder, path, image ? image->toString() : QString(), size ? jsonSize(*size) : QSize());
        for (Cut& cut : cuts)
            cut.region.page = page;
        addCuts(m_builder, cuts);
    }

    void restoreEmptyFrames(std::vector<Cut>& cuts, const JsonNode& meta)
    {
        const std::size_t stated = cuts.size();
        cuts = withEmptyFrames(cuts, listOf(meta.items("frameTags"), jsonTag));
        if (cuts.size() > stated)
            m_builder.warn(tr("gap in the numbering: frames left out by Ignore Empty are back as blanks, with the "
                              "durations of their neighbours (%1 in all)")
                               .arg(cuts.size() - stated));
    }

    Cut readCut(const QString& name, const JsonNode& node, bool isAseprite)
    {
        QRect rect(jsonPoint(node["frame"]), jsonSize(node["frame"]));
        const std::optional<JsonNode> trim = node.find("spriteSourceSize");
        if (isAseprite && trim && trim->find("w"))
            rect = withoutInnerPadding(rect, jsonSize(*trim));
        const QSize size = rect.size();
        const std::optional<JsonNode> rotated = node.find("rotated");
        Cut cut{.name = name, .region = {.rect = rect}, .canvas = size};
        if (rotated && rotated->toBool())
            cut.region = {.rect = cut.region.rect.transposed(), .rotation = Rotation::Clockwise};
        if (const std::optional<JsonNode> canvas = node.find("sourceSize"))
            cut.canvas = jsonSize(*canvas);
        if (trim) {
            cut.offset = jsonPoint(*trim);
            // Flash states the untrimmed size here.
            if (const QSize stated = trim->find("w") ? jsonSize(*trim) : size; stated != size && stated != cut.canvas)
                m_builder.warn(tr("contradictory sizes: \"frame\" is %1, but \"spriteSourceSize\" is %2")
                                   .arg(sizeText(size), sizeText(stated)),
                               tr("frame %1").arg(name));
        }
        if (const std::optional<JsonNode> duration = node.find("duration"))
            cut.duration = fromMs(looseNumber(*duration, 0, toMs(1h)));
        if (const std::optional<JsonNode> pivot = node.find(node.json().contains("anchor") ? "anchor" : "pivot"))
            cut.setAnchor(jsonVector(*pivot));
        if (node.find("verticesUV") && node.find("triangles"))
            cut.mesh = makeMesh(jsonNumbers(node["verticesUV"]), jsonNumbers(node["triangles"]), node.place());
        return cut;
    }

    /// Pixi's animations name their frames, which may be in any of the packs.
    void addAnimations()
    {
        if (m_animations.empty())
            return;
        QHash<QString, int> indexOf;
        const std::vector<Frame>& frames = m_builder.atlas.frames;
        for (int i = int(frames.size()) - 1; i >= 0; --i)
            indexOf.insert(frames[std::size_t(i)].name, i);
        QSet<QStringList> added;
        for (const auto& [name, frameNames] : m_animations) {
            // Each pack may repeat the whole list.
            if (added.contains(frameNames + QStringList{name}))
                continue;
            added.insert(frameNames + QStringList{name});
            Tag tag{.name = name};
            for (const QString& frame : frameNames) {
                if (indexOf.contains(frame))
                    tag.frames.push_back(indexOf[frame]);
                else
                    m_builder.warn(tr("names the missing frame \"%1\"").arg(frame), tr("animation %1").arg(name));
            }
            if (!tag.frames.empty())
                m_builder.addTag(std::move(tag));
        }
    }

    AtlasBuilder& m_builder;
    QStringList m_packs;
    QSet<QString> m_seen;
    std::vector<std::pair<QString, QStringList>> m_animations;
};

} // namespace

void readJsonAtlas(AtlasBuilder& builder, const QString& path)
{
    JsonAtlasReader(builder).read(path);
}

} // namespace sprout
