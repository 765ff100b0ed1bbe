#include "gamecore/base/Tr.h"
#include "gamecore/formats/read/Plist.h"
#include "gamecore/formats/read/Readers.h"
#include "gamecore/formats/read/Sheet.h"

namespace sprout {
namespace {

/// The numbers of a text like "{1,2}".
template <std::size_t count>
std::array<double, count> cocosNumbers(const JsonNode& node)
{
    const std::vector<double> found = numbersFromText(node.toString(), node.place().section(u'.', -1), node.place());
    if (found.size() != count)
        node.fail(tr("expected %1 numbers, found \"%2\"").arg(count).arg(node.toString().left(40)));
    std::array<double, count> numbers{};
    std::ranges::copy(found, numbers.begin());
    return numbers;
}

QPointF cocosPoint(const std::optional<JsonNode>& node)
{
    return node ? std::make_from_tuple<QPointF>(cocosNumbers<2>(*node)) : QPointF();
}

QSize cocosSize(const std::optional<JsonNode>& node)
{
    const QPoint size = cocosPoint(node).toPoint();
    return {std::abs(size.x()), std::abs(size.y())};
}

QRect cocosRect(const JsonNode& node)
{
    const auto [x, y, width, height] = cocosNumbers<4>(node);
    if (width < 0 || height < 0)
        node.fail(tr("expected a size of 0 or more, found \"%1\"").arg(node.toString().left(40)));
    return {qRound(x), qRound(y), qRound(width), qRound(height)};
}

bool cocosFlag(const std::optional<JsonNode>& node)
{
    return node && (node->json() == true || node->json() == 1 || node->json() == "true");
}

/// What the four versions of the format say of a frame, each in its own words.
struct CocosFrame {
    QRect rect; ///< With the upright size, also when it is rotated.
    bool isRotated = false;
    QPointF offset; ///< From the middle of the canvas to that of the rectangle, with y upwards.
    QSize canvas;
};

CocosFrame readCocosFrame(const JsonNode& node)
{
    if (const std::optional<JsonNode> rect = node.find("textureRect")) {
        const std::optional<JsonNode> size = node.find("spriteSize");
        return {size ? QRect(cocosRect(*rect).topLeft(), cocosSize(size)) : cocosRect(*rect),
                cocosFlag(node.find("textureRotated")), cocosPoint(node.find("spriteOffset")),
                cocosSize(node.find("spriteSourceSize"))};
    }
    if (!node.find("x"))
        return {cocosRect(node["frame"]), cocosFlag(node.find("rotated")), cocosPoint(node.find("offset")),
                cocosSize(node.find("sourceSize"))};
    const auto whole = [&](const char* key, int min) { return qRound(looseNumber(node[key], min, farthestPlace)); };
    const auto optional = [&](const char* key) {
        return node.find(key) ? looseNumber(node[key], -farthestPlace, farthestPlace) : 0;
    };
    return {.rect = {whole("x", -farthestPlace), whole("y", -farthestPlace), whole("width", 0), whole("height", 0)},
            .offset = {optional("offsetX"), optional("offsetY")},
            .canvas = {std::abs(qRound(optional("originalWidth"))), std::abs(qRound(optional("originalHeight")))}};
}

/// Where the trimmed picture lies on its canvas.
QPoint cocosCorner(const CocosFrame& frame, const std::optional<JsonNode>& trim)
{
    const QSizeF slack = frame.canvas - frame.rect.size();
    const QPointF corner(slack.width() / 2 + frame.offset.x(), slack.height() / 2 - frame.offset.y());
    // Packers round the offset, which Cocos goes by. Some state the corner too, and that settles the half pixel.
    if (trim) {
        const auto [x, y, width, height] = cocosNumbers<4>(*trim);
        if (std::abs(x - corner.x()) < 1 && std::abs(y - corner.y()) < 1)
            return {qRound(x), qRound(y)};
    }
    return {int(corner.x()), int(corner.y())};
}

Cut readCocosCut(const QString& name, const JsonNode& node)
{
    CocosFrame frame = readCocosFrame(node);
    if (frame.canvas.isEmpty())
        frame = {frame.rect, frame.isRotated, {}, frame.rect.size()};
    const char* trimKey = node.find("sourceColorRect") ? "sourceColorRect" : "spriteColorRect";
    Cut cut{.name = name,
            .region = {.rect = frame.rect},
            .offset = cocosCorner(frame, node.find(trimKey)),
            .canvas = frame.canvas};
    if (frame.isRotated)
        cut.region = {.rect = frame.rect.transposed(), .rotation = Rotation::Clockwise};
    if (const std::optional<JsonNode> anchor = node.find("anchor")) {
        const QPointF share = cocosPoint(anchor);
        cut.setAnchor({share.x(), 1 - share.y()});
    }
    if (node.find("verticesUV") && node.find("triangles")) {
        const auto list = [&](const char* key) { return numbersFromText(node[key].toString(), key, node.place()); };
        cut.mesh = makeMesh(list("verticesUV"), list("triangles"), node.place());
    }
    return cut;
}

void addCocosPage(AtlasBuilder& builder, const QString& path, const JsonNode& metadata)
{
    // The second name lacks the "-hd" or "@2x" that Cocos adds by itself.
    const std::optional<JsonNode> image =
        metadata.find(metadata.find("realTextureFileName") ? "realTextureFileName" : "textureFileName");
    addNamedPage(builder, path, image ? image->toString() : QString(), cocosSize(metadata.find("size")),
                 cocosFlag(metadata.find("premultiplyAlpha")) ? Alpha::Premultiplied : Alpha::Straight);
}

} // namespace

void readCocosAtlas(AtlasBuilder& builder, const QString& path)
{
    const Json json = parsePlist(builder.readData(path));
    if (!json.is_object() || !json.contains("frames"))
        fail(tr("is a plist, but not a Cocos sprite sheet: \"frames\" is missing"));
    const JsonNode root(json);
    const Json noMetadata = Json::object();
    const JsonNode metadata = root.find("metadata").value_or(JsonNode(noMetadata));
    if (const std::optional<JsonNode> format = metadata.find("format"))
        looseNumber(*format, 0, 3);

    std::vector<Cut> cuts;
    for (const auto& [name, node] : root["frames"].members()) {
        Cut cut = readCocosCut(name, node);
        const std::vector<JsonNode> aliases = node.items("aliases");
        checkFrameCount(std::ssize(cuts) + std::ssize(aliases) + 1);
        // Each alias holds the mesh again.
        builder.reservePixels(std::ssize(aliases) * std::ssize(cut.mesh) * std::int64_t(sizeof(Triangle)));
        cuts.push_back(cut);
        for (const JsonNode& alias : aliases)
            cuts.emplace_back(cut).name = alias.toString();
    }
    addCocosPage(builder, path, metadata); // The only one, so every cut's page is right already.
    addCuts(builder, cuts);
}

} // namespace sprout
