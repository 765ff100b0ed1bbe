#include "gamecore/content/SpriteJson.h"

#include "gamecore/base/Limits.h"
#include "gamecore/base/Lists.h"
#include "gamecore/content/ClipJson.h"
#include "gamecore/content/FieldBuilder.h"
#include "gamecore/content/FieldJson.h"

#include <QColor>
#include <set>

namespace sprout {
namespace {

const Fields<Slicing>& slicingFields()
{
    constexpr FieldBuilder<Slicing> field;
    static const Fields<Slicing> fields{
        field(&Slicing::mode, {.key = "slice", .choices = {{"whole"}, {"grid"}, {"auto"}, {"islands"}}}),
        field(&Slicing::margin, {.key = "margin", .max = limits::imageSide}),
        field(&Slicing::spacing, {.key = "spacing", .max = limits::imageSide}),
        field(&Slicing::keepEmpty, {.key = "keepEmpty"}),
        field(&Slicing::columns, {.key = "columns", .max = limits::imageSide}),
        field(&Slicing::rows, {.key = "rows", .max = limits::imageSide}),
    };
    return fields;
}

const Fields<ColourKey>& colourKeyFields()
{
    constexpr FieldBuilder<ColourKey> field;
    static const Fields<ColourKey> fields{
        field(&ColourKey::tolerance, {.key = "keyTolerance", .max = 255}),
        field(&ColourKey::ruledLines, {.key = "ruledLines"}),
    };
    return fields;
}

const Fields<Tag>& tagFields()
{
    constexpr FieldBuilder<Tag> field;
    static const Fields<Tag> fields{
        field(&Tag::direction, {.key = "direction", .choices = directionChoices()}),
        field(&Tag::repeat, {.key = "repeat", .max = INT_MAX}),
    };
    return fields;
}

const Fields<Frame>& frameFields()
{
    constexpr FieldBuilder<Frame> field;
    static const Fields<Frame> fields{field(&Frame::duration, {.key = "ms", .max = 1e12})};
    return fields;
}

Json colourToJson(QRgb colour)
{
    return QColor(colour).name().toStdString();
}

QRgb colourFromJson(const JsonNode& node)
{
    const QColor colour(node.toString());
    if (!colour.isValid())
        node.fail(tr("expected a colour like \"#40a030\""));
    return colour.rgb();
}

std::vector<JsonNode> twoItems(const JsonNode& node)
{
    std::vector<JsonNode> items = node.items();
    if (items.size() != 2)
        node.fail(tr("expected a list of two"));
    return items;
}

QSize sizeFromJson(const JsonNode& node)
{
    const std::vector<JsonNode> sides = twoItems(node);
    return {sides[0].toInt(0, limits::imageSide), sides[1].toInt(0, limits::imageSide)};
}

void writeSlicing(Json& json, const Slicing& slicing)
{
    writeFields(json, slicing, {}, slicingFields());
    if (slicing.cell.isValid())
        json["cell"] = {slicing.cell.width(), slicing.cell.height()};
}

Slicing slicingFromJson(const JsonNode& node)
{
    Slicing slicing;
    readFields(node, slicing, slicingFields());
    if (const auto cell = node.find("cell"))
        slicing.cell = sizeFromJson(*cell);
    return slicing;
}

void writeReading(Json& json, const Source& source)
{
    writeSlicing(json, source.slicing);
    for (const auto& [name, slicing] : source.slicingOf.asKeyValueRange())
        writeSlicing(json["pictures"].emplace_back(Json{{"name", name.toStdString()}}), slicing);
    const QList<QRgb>& colours = source.colourKey.colours;
    if (!colours.isEmpty())
        json["key"] = colourToJson(colours.first());
    for (const QRgb colour : colours.mid(1))
        json["moreKeys"].push_back(colourToJson(colour));
    writeFields(json, source.colourKey, {}, colourKeyFields());
    for (const QString& layer : source.hiddenLayers)
        json["hiddenLayers"].push_back(layer.toStdString());
    if (!source.part.isEmpty())
        json["part"] = source.part.toStdString();
    for (const QString& name : source.leftOut)
        json["leftOut"].push_back(name.toStdString());
}

void readReading(const JsonNode& node, Source& source)
{
    source.slicing = slicingFromJson(node);
    for (const JsonNode& picture : node.items("pictures"))
        source.slicingOf[picture["name"].toString()] = slicingFromJson(picture);
    if (const auto key = node.find("key"))
        source.colourKey.colours.append(colourFromJson(*key));
    for (const JsonNode& key : node.items("moreKeys"))
        source.colourKey.colours.append(colourFromJson(key));
    readFields(node, source.colourKey, colourKeyFields());
    source.hiddenLayers = textsOf(node.items("hiddenLayers"), &JsonNode::toString);
    if (const auto part = node.find("part"))
        source.part = part->toString();
    source.leftOut = textsOf(node.items("leftOut"), &JsonNode::toString);
}

/// Tuning belongs to the frames that it was made on, so a guessed grid keeps their size whatever the guess says now.
void keepRecordedCells(Source& source, const Atlas& record)
{
    if (source.slicing.mode != SliceMode::AutoGrid)
        return;
    // A sheet's first frame is "0", or "NAME_0" in a pack.
    for (const Frame& frame : record.frames) {
        Slicing kept = source.slicing;
        kept.cell = frame.size;
        if (frame.missing)
            continue;
        if (frame.name == u"0")
            source.slicing = kept;
        else if (frame.name.endsWith(u"_0") && !source.slicingOf.contains(frame.name.chopped(2)))
            source.slicingOf[frame.name.chopped(2)] = kept;
    }
}

Json paletteToJson(const Palette& palette)
{
    Json json{{"swaps", Json::array()}, {"tolerance", palette.tolerance}};
    for (const ColourSwap& swap : palette.swaps)
        json["swaps"].push_back(Json::array({colourToJson(swap.from), colourToJson(swap.to)}));
    return json;
}

Palette paletteFromJson(const JsonNode& node)
{
    Palette palette;
    for (const JsonNode& swap : node.items("swaps")) {
        const std::vector<JsonNode> colours = twoItems(swap);
        palette.swaps.push_back({colourFromJson(colours[0]), colourFromJson(colours[1])});
    }
    if (const auto tolerance = node.find("tolerance"))
        palette.tolerance = tolerance->toInt(0, 255);
    return palette;
}

Json frameToJson(const Frame& frame)
{
    Json json{{"name", frame.name.toStdString()}, {"size", {frame.size.width(), frame.size.height()}}};
    if (!frame.trimmedSize.isEmpty())
        json["trim"] = boxToJson(Box::of(QRect(frame.offset, frame.trimmedSize)));
    writeFields(json, frame, {}, frameFields());
    if (frame.pivot)
        json["pivot"] = {jsonNumber(frame.pivot->x), jsonNumber(frame.pivot->y)};
    for (const Box& box : frame.hurtBoxes)
        json["hurt"].push_back(boxToJson(box));
    for (const Box& box : frame.hitBoxes)
        json["hit"].push_back(boxToJson(box));
    if (frame.hash != 0)
        json["hash"] = QByteArray::number(quint64(frame.hash), 16).toStdString();
    return json;
}

Frame frameFromJson(const JsonNode& node)
{
    Frame frame{.name = node["name"].toString(), .size = sizeFromJson(node["size"])};
    if (const auto trim = node.find("trim")) {
        const QRect rect = boxFromJson(*trim).toRect().toRect();
        frame.offset = rect.topLeft();
        frame.trimmedSize = rect.size();
    }
    readFields(node, frame, frameFields());
    if (const auto pivot = node.find("pivot")) {
        const std::vector<JsonNode> axes = twoItems(*pivot);
        frame.pivot = {axes[0].toNumber(-1e12, 1e12), axes[1].toNumber(-1e12, 1e12)};
    }
    frame.hurtBoxes = listOf(node.items("hurt"), boxFromJson);
    frame.hitBoxes = listOf(node.items("hit"), boxFromJson);
    if (const auto hash = node.find("hash"))
        frame.hash = hash->toString().toULongLong(nullptr, 16);
    return frame;
}

void writeRecord(Json& json, const Atlas& atlas)
{
    const int fromSource = sourceFrameCount(atlas);
    for (int frame = 0; frame < std::ssize(atlas.frames); ++frame)
        json[frame < fromSource ? "frames" : "lostFrames"].push_back(frameToJson(atlas.frames[frame]));
    for (const Tag& tag : atlas.tags) {
        Json& added = json["tags"].emplace_back(Json{{"name", tag.name.toStdString()}, {"frames", tag.frames}});
        writeFields(added, tag, {}, tagFields());
    }
}

Atlas readRecord(const JsonNode& node)
{
    Atlas atlas{.frames = listOf(node.items("frames"), frameFromJson)};
    for (const JsonNode& frame : node.items("lostFrames"))
        atlas.frames.emplace_back(frameFromJson(frame)).missing = true;
    for (const JsonNode& entry : node.items("tags")) {
        if (atlas.frames.empty())
            node.fail(tr("has \"tags\", but \"frames\" is missing"));
        Tag& tag = atlas.tags.emplace_back(Tag{.name = entry["name"].toString()});
        for (const JsonNode& frame : entry.items("frames"))
            tag.frames.push_back(frame.toInt(0, int(atlas.frames.size()) - 1));
        readFields(entry, tag, tagFields());
    }
    return atlas;
}

} // namespace

void writeSprite(Json& json, const Sprite& sprite)
{
    writeReading(json["source"], sprite.source);
    writeTuning(json, sprite);
}

void writeTuning(Json& json, const Sprite& sprite)
{
    if (sprite.secondPalette != Palette())
        json["secondPalette"] = paletteToJson(sprite.secondPalette);
    writeRecord(json, *sprite.atlas);
    for (const Clip& clip : sprite.clips)
        json["clips"].push_back(clipToJson(clip, *sprite.atlas));
}

void readSprite(const JsonNode& node, Sprite& sprite)
{
    readReading(node["source"], sprite.source);
    readTuning(node, sprite);
    keepRecordedCells(sprite.source, *sprite.atlas);
}

void readTuning(const JsonNode& node, Sprite& sprite)
{
    if (const auto palette = node.find("secondPalette"))
        sprite.secondPalette = paletteFromJson(*palette);
    sprite.atlas = std::make_shared<Atlas>(readRecord(node));
    std::set<Id> ids;
    for (const JsonNode& entry : node.items("clips")) {
        const Id id = sprite.clips.emplace_back(clipFromJson(entry, sprite)).id;
        if (!id || !ids.insert(id).second)
            entry["id"].fail(tr("each clip needs an id of its own"));
    }
}

} // namespace sprout
