#include "gamecore/base/Tr.h"
#include "gamecore/formats/Names.h"
#include "gamecore/formats/read/GodotResources.h"
#include "gamecore/formats/read/Readers.h"
#include "gamecore/formats/read/Sheet.h"

namespace sprout {
namespace {

QRect godotRect(const std::optional<JsonNode>& node)
{
    if (!node)
        return {};
    const std::vector<JsonNode> numbers = (*node)[node->find("Rect2i") ? "Rect2i" : "Rect2"].items();
    if (numbers.size() != 4)
        node->fail(tr("expected four numbers"));
    const auto at = [&](std::size_t i) { return numbers[i].toNumber(-farthestPlace, farthestPlace); };
    return {qRound(at(0)), qRound(at(1)), int(at(2)), int(at(3))};
}

/// Leaves of a cut only what lies in `area` of its canvas.
void cropCut(Cut& cut, const QRect& area)
{
    const QRect placed(cut.offset, cut.region.rect.size());
    const QRect kept = placed.isEmpty() || area.isEmpty() ? QRect() : placed & area;
    cut.region.rect = kept.isEmpty() ? QRect() : kept.translated(cut.region.rect.topLeft() - cut.offset);
    cut.offset = kept.topLeft();
}

QString resourceName(const GodotResource& resource)
{
    const std::optional<JsonNode> name = resource.section ? resource.properties().find("resource_name") : std::nullopt;
    return name ? name->toString() : QString();
}

std::vector<JsonNode> animationsOf(const GodotResource& frames)
{
    // A scene may hold SpriteFrames that were never filled in. A file of their own without animations was cut short.
    return frames.isWholeFile() ? frames.properties()["animations"].items() : frames.properties().items("animations");
}

class GodotFramesReader {
public:
    explicit GodotFramesReader(AtlasBuilder& builder) : m_builder(builder), m_resources(builder) {}

    void read(const QString& path)
    {
        std::vector<GodotResource> all = m_resources.ofType(path, u"SpriteFrames");
        if (all.empty())
            all = m_resources.ofType(path, u"SpriteFrames", GodotResources::Place::Linked);
        if (all.empty())
            fail(tr("is a Godot resource, but holds no SpriteFrames"));
        // Godot saves only textures that are used, but an export of ours also names the frames that no clip shows.
        if (all.back().isWholeFile()) {
            for (const GodotResource& texture : m_resources.ofType(all.back().file, u"AtlasTexture")) {
                if (const QString name = resourceName(texture); !name.isEmpty())
                    m_unused[texture] = addFrame(cutOf(texture), name);
            }
        }
        for (const GodotResource& frames : all) {
            attempt(frames.file, [&] {
                for (const JsonNode& animation : animationsOf(frames))
                    readAnimation(frames.file, animation);
            }).orThrow();
        }
        addCuts(m_builder, m_cuts);
    }

private:
    void readAnimation(const QString& file, const JsonNode& node)
    {
        // Newer versions number the ways to loop.
        enum Loop { Once, Linear, PingPong };
        const JsonNode loop = node["loop"];
        const int way = loop.json().is_boolean() ? int(loop.toBool()) : loop.toInt(Once, PingPong);
        Tag tag{.name = node["name"].toString(),
                .direction = way == PingPong ? Direction::PingPong : Direction::Forward,
                .repeat = way == Once ? 1 : 0};
        const double speed = node["speed"].toNumber(0, 1e6);
        m_unnamedFrames = 0;
        for (const JsonNode& frame : node["frames"].items()) {
            // Godot 3 lists bare textures. Godot 4 gives each a duration, as a multiple of 1 / speed.
            const bool isTimed = frame.json().contains("texture");
            const double beats = isTimed && frame.find("duration") ? frame["duration"].toNumber(0, 1e9) : 1;
            const double ms = speed > 0 ? 1000 * beats / speed : beats * toMs(defaultFrameDuration);
            const std::optional<JsonNode> texture = isTimed ? frame.find("texture") : frame;
            const bool isBlank = !texture || texture->json().is_null();
            tag.frames.push_back(frameFor(isBlank ? GodotResource() : m_resources.follow(file, *texture),
                                          fromMs(std::min(ms, toMs(1h))), tag.name));
        }
        if (!tag.frames.empty())
            m_builder.addTag(std::move(tag));
    }

    /// A frame has one duration, so a texture that is shown for different times becomes a frame for each.
    int frameFor(const GodotResource& texture, Duration duration, const QString& animation)
    {
        if (const auto known = m_frames.find({texture, duration}); known != m_frames.end())
            return known->second;
        const auto unused = m_unused.extract(texture);
        const int frame = unused ? unused.mapped() : addFrame(cutOf(texture), nameFor(texture, animation));
        m_cuts[std::size_t(frame)].duration = duration;
        return m_frames[{texture, duration}] = frame;
    }

    QString nameFor(const GodotResource& texture, const QString& animation)
    {
        if (QString name = resourceName(texture); !name.isEmpty())
            return name;
        if (QString name = stemOf(texture.file); texture.isWholeFile() && !name.isEmpty() && !m_names.contains(name))
            return name;
        return animation + u'_' + QString::number(m_unnamedFrames++);
    }

    int addFrame(Cut cut, const QString& name)
    {
        checkFrameCount(std::ssize(m_cuts) + 1);
        m_names.insert(cut.name = name);
        m_cuts.push_back(std::move(cut));
        return int(m_cuts.size()) - 1;
    }

    Cut cutOf(const GodotResource& texture, int depth = 1)
    {
        checkNesting(depth);
        if (texture.file.isEmpty())
            return {};
        if (!texture.section)
            return cutOfPicture(texture.file);
        return *attempt(texture.file, [&] {
            const JsonNode properties = texture.properties();
            const bool isAtlas = texture.type == u"AtlasTexture";
            if (!isAtlas && texture.type != u"CanvasTexture")
                properties.fail(tr("only picture files and AtlasTextures can be read as frames"));
            const std::optional<JsonNode> reference = properties.find(isAtlas ? "atlas" : "diffuse_texture");
            const GodotResource inner = reference ? m_resources.follow(texture.file, *reference) : GodotResource();
            const Cut whole = cutOf(inner, depth + 1);
            return isAtlas ? partOf(whole, properties, !inner.section && reference) : whole;
        });
    }

    Cut cutOfPicture(const QString& path)
    {
        if (!m_pages.contains(path))
            m_pages[path] = m_builder.addPage(path);
        const QImage& page = m_builder.atlas.pages[std::size_t(m_pages[path])];
        return {.region = {m_pages[path], page.rect()}, .canvas = page.size()};
    }

    /// What an AtlasTexture shows of `cut`.
    static Cut partOf(Cut cut, const JsonNode& atlasTexture, bool isPicture)
    {
        QRect region = godotRect(atlasTexture.find("region"));
        const QRect margin = godotRect(atlasTexture.find("margin"));
        // A side of 0 stands for that of the whole texture, and takes no margin.
        const QSize whole = cut.canvasSize();
        cut.canvas = {region.width() == 0 ? whole.width() : region.width() + margin.width(),
                      region.height() == 0 ? whole.height() : region.height() + margin.height()};
        region.setSize({region.width() == 0 ? whole.width() : region.width(),
                        region.height() == 0 ? whole.height() : region.height()});
        // A region past the edge of a picture stays as it is stated, for the checks to find.
        if (isPicture) {
            cut.region.rect = region;
            cut.offset = region.topLeft();
        }
        cropCut(cut, region);
        cut.offset += margin.topLeft() - region.topLeft();
        cropCut(cut, QRect({}, cut.canvas));
        return cut;
    }

    AtlasBuilder& m_builder;
    GodotResources m_resources;
    std::vector<Cut> m_cuts;
    std::map<std::pair<GodotResource, Duration>, int> m_frames;
    std::map<GodotResource, int> m_unused; ///< Frames that no animation has given a duration yet.
    std::map<QString, int> m_pages;
    QSet<QString> m_names;
    int m_unnamedFrames = 0; ///< In the animation that is being read.
};

} // namespace

void readGodotFrames(AtlasBuilder& builder, const QString& path)
{
    GodotFramesReader(builder).read(path);
}

} // namespace sprout
