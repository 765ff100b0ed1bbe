#include "gamecore/content/ClipJson.h"

#include "gamecore/base/Tr.h"
#include "gamecore/content/FieldJson.h"
#include "gamecore/content/Version1Keys.h"

#include <set>

namespace sprout {
namespace {

Step untunedStep(const Atlas& atlas, int frame, int id)
{
    const Frame& source = atlas.frames[std::size_t(frame)];
    return {.id = id, .frame = frame, .duration = source.duration, .pivot = source.pivotOrDefault()};
}

Json stepToJson(const Step& step, int index, const Atlas& atlas)
{
    Json json{{"frame", step.frame}};
    if (step.id != index)
        json["id"] = step.id;
    writeFields(json, step, untunedStep(atlas, step.frame, step.id));
    for (const Box& box : step.hurtBoxes)
        json["hurt"].push_back(boxToJson(box));
    for (const HitBox& hit : step.hitBoxes)
        writeFields(json["hit"].emplace_back(Json{{"box", boxToJson(hit.box)}}), hit);
    for (const Point& point : step.points)
        writeFields(json["points"].emplace_back(Json::object()), point);
    for (const Event& event : step.events) {
        Json& written = json["events"].emplace_back(Json::object());
        writeFields(written, event);
        if (event.hasPlace() && event.from == Anchor::Pivot && event.offset != Vector2())
            written["from"] = "pivot"; // Or it would be read as one of version 1.
    }
    for (const Branch& branch : step.branches)
        writeFields(json["branches"].emplace_back(Json::object()), branch);
    return json;
}

Step stepFromJson(const JsonNode& node, int index, const Sprite& sprite)
{
    const Atlas& atlas = *sprite.atlas;
    const std::optional<JsonNode> id = node.find("id");
    Step step =
        untunedStep(atlas, node["frame"].toInt(0, int(atlas.frames.size()) - 1), id ? id->toInt(0, 1 << 30) : index);
    readFields(node, step);
    for (const JsonNode& box : node.items("hurt"))
        step.hurtBoxes.push_back(boxFromJson(box));
    for (const JsonNode& hit : node.items("hit"))
        readFields(hit, step.hitBoxes.emplace_back(HitBox{.box = boxFromJson(hit["box"])}));
    for (const JsonNode& event : node.items("events"))
        readFields(event, step.events.emplace_back());
    for (const JsonNode& point : node.items("points"))
        readFields(point, step.points.emplace_back());
    for (const JsonNode& branch : node.items("branches"))
        readFields(branch, step.branches.emplace_back());
    upgradeStep(node, sprite, step);
    return step;
}

} // namespace

Json boxToJson(const Box& box)
{
    Json numbers = Json::array();
    for (const Field<Box>& field : fieldsOf<Box>())
        numbers.push_back(fieldToJson(field, field.get(box)));
    return numbers;
}

Box boxFromJson(const JsonNode& node)
{
    const std::vector<JsonNode> numbers = node.items();
    const Fields<Box>& fields = fieldsOf<Box>();
    if (numbers.size() != fields.size())
        node.fail(tr("expected [x, y, width, height]"));
    Box box;
    for (std::size_t i = 0; i < fields.size(); ++i)
        fields[i].set(box, fieldFromJson(fields[i], numbers[i]));
    return box;
}

Json clipToJson(const Clip& clip, const Atlas& atlas)
{
    Json json{{"id", clip.id.toString().toStdString()}, {"name", clip.name.toStdString()}};
    if (clip.tag >= 0)
        json["tag"] = clip.tag;
    writeFields(json, clip);
    Json& steps = json["steps"] = Json::array();
    for (const Step& step : clip.steps)
        steps.push_back(stepToJson(step, int(steps.size()), atlas));
    return json;
}

Clip clipFromJson(const JsonNode& node, const Sprite& sprite)
{
    Clip clip{.id = node["id"].toId(), .name = node["name"].toString()};
    if (const std::optional<JsonNode> tag = node.find("tag"))
        clip.tag = tag->toInt(0, int(sprite.atlas->tags.size()) - 1);
    readFields(node, clip);
    std::set<int> ids;
    for (const JsonNode& step : node.items("steps")) {
        Step& added = clip.steps.emplace_back(stepFromJson(step, int(clip.steps.size()), sprite));
        if (ids.contains(added.id))
            added.id = *ids.rbegin() + 1;
        ids.insert(added.id);
    }
    return clip;
}

} // namespace sprout
