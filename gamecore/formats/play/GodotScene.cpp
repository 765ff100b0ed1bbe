#include "gamecore/formats/play/GodotScene.h"

#include "gamecore/formats/write/Naming.h"

#include <QRectF>
#include <QStringList>
#include <QTextStream>
#include <algorithm>
#include <cmath>
#include <functional>
#include <set>
#include <utility>
#include <vector>

namespace sprout {
namespace {

/// Godot reads JSON's strings, numbers, lists and objects as they are.
QString sceneString(const QString& text)
{
    return QString::fromStdString(Json(text.toStdString()).dump());
}

QString sceneNumbers(const char* type, const std::vector<double>& numbers)
{
    QStringList texts;
    for (const double number : numbers)
        texts << QString::number(number, 'g', 9);
    return type + (u'(' + texts.join(", ") + u')');
}

QString sceneBool(bool value)
{
    return value ? "true" : "false";
}

QString sceneName(const std::string& wanted, QStringView forbidden)
{
    return wanted.empty() ? "_" : withoutLetters(QString::fromStdString(wanted), forbidden);
}

QString sceneNodeName(const std::string& wanted)
{
    return sceneName(wanted, u".:@/\"%");
}

/// A property's value on a step, or nothing where it does not matter.
using PoseValue = std::function<QString(const Json& step)>;

struct PosedNode {
    QString name;
    QString type;
    QString parent;
    QString fixed;                                    ///< Lines of properties that no clip changes.
    std::vector<std::pair<QString, PoseValue>> posed; ///< By property.
    PoseValue shapeSize;                              ///< For a box.

    QString path() const { return parent + u'/' + name; }
};

/// The picture's box as the game draws it, which rounds before it mirrors.
QRectF onWholePixels(const Json& picture)
{
    const std::vector<double> box = picture.at("box");
    const auto rounded = [](double edge, double sign) { return sign * std::floor(sign * edge + 0.5); };
    const double sign = picture.at("flipped") ? -1 : 1;
    return {QPointF(rounded(box[0], sign), rounded(box[1], 1)),
            QPointF(rounded(box[0] + box[2], sign), rounded(box[1] + box[3], 1))};
}

PosedNode posedSprite(bool isPixelArt)
{
    const auto ofPicture = [](QString (*value)(const Json&)) -> PoseValue {
        return [=](const Json& step) { return step.contains("picture") ? value(step.at("picture")) : QString(); };
    };
    const auto texture = [](const Json& picture) {
        return QString("ExtResource(\"page%1\")").arg(picture.at("page").get<int>());
    };
    const auto region = [](const Json& picture) {
        return sceneNumbers("Rect2", picture.at("rect").get<std::vector<double>>());
    };
    const auto position = [](const Json& picture) {
        const QRectF box = onWholePixels(picture);
        return sceneNumbers("Vector2", {box.x(), box.y()});
    };
    const auto scale = [](const Json& picture) {
        const QRectF box = onWholePixels(picture);
        const std::vector<double> rect = picture.at("rect");
        return sceneNumbers("Vector2", {box.width() / rect[2], box.height() / rect[3]});
    };
    const auto flip = [](const Json& picture) { return sceneBool(picture.at("flipped")); };
    return {"Sprite",
            "Sprite2D",
            "Body",
            QString("texture_filter = %1\ncentered = false\nregion_enabled = true\nregion_filter_clip_enabled = true\n")
                .arg(isPixelArt ? 1 : 2),
            {{"visible", [](const Json& step) { return sceneBool(step.contains("picture")); }},
             {"texture", ofPicture(texture)},
             {"region_rect", ofPicture(region)},
             {"position", ofPicture(position)},
             {"scale", ofPicture(scale)},
             {"flip_h", ofPicture(flip)}},
            {}};
}

/// `list` is "hurt" or "hit".
PosedNode posedBox(const QString& parent, const char* list, std::size_t index, const char* colour)
{
    const auto ofBox = [=](QString (*value)(const std::vector<double>&)) -> PoseValue {
        return [=](const Json& step) {
            if (index >= step.at(list).size())
                return QString();
            const Json& entry = step.at(list).at(index);
            return value((entry.is_object() ? entry.at("box") : entry).get<std::vector<double>>());
        };
    };
    const auto centre = [](const std::vector<double>& box) {
        return sceneNumbers("Vector2", {box[0] + box[2] / 2, box[1] + box[3] / 2});
    };
    const auto size = [](const std::vector<double>& box) { return sceneNumbers("Vector2", {box[2], box[3]}); };
    const PoseValue isUsed = [=](const Json& step) { return sceneBool(index < step.at(list).size()); };
    const PoseValue isUnused = [=](const Json& step) { return sceneBool(index >= step.at(list).size()); };
    return {"Box" + QString::number(index + 1),
            "CollisionShape2D",
            parent,
            QString("debug_color = Color(%1, 0.4)\n").arg(colour),
            {{"visible", isUsed}, {"disabled", isUnused}, {"position", ofBox(centre)}},
            ofBox(size)};
}

/// It rests at the pivot in a clip that lacks the point.
PosedNode posedPoint(const QString& name, const std::string& point)
{
    const auto position = [=](const Json& step) {
        return sceneNumbers("Vector2", step.at("points").value(point, std::vector<double>{0, 0}));
    };
    return {name, "Marker2D", "Body/Points", {}, {{"position", position}}, {}};
}

std::vector<PosedNode> posedNodes(const Json& playData)
{
    std::size_t hurtBoxes = 1;
    std::size_t hitBoxes = 1;
    std::set<std::string> points;
    UniqueNames markers;
    for (const Json& clip : playData.at("clips")) {
        for (const Json& step : clip.at("steps")) {
            hurtBoxes = std::max(hurtBoxes, step.at("hurt").size());
            hitBoxes = std::max(hitBoxes, step.at("hit").size());
            for (const auto& point : step.at("points").items())
                points.insert(point.key());
        }
    }
    std::vector<PosedNode> nodes{posedSprite(playData.at("pixelArt")),
                                 {"Hurt", "Area2D", "Body", "monitoring = false\n", {}, {}}};
    for (std::size_t i = 0; i < hurtBoxes; ++i)
        nodes.push_back(posedBox("Body/Hurt", "hurt", i, "0.2, 0.6, 1"));
    nodes.push_back({"Hit", "Area2D", "Body", "collision_layer = 0\n", {}, {}});
    for (std::size_t i = 0; i < hitBoxes; ++i)
        nodes.push_back(posedBox("Body/Hit", "hit", i, "1, 0.2, 0.2"));
    nodes.push_back({"Points", "Node2D", "Body", {}, {}, {}});
    for (const std::string& point : points)
        nodes.push_back(posedPoint(markers.take(sceneNodeName(point)), point));
    return nodes;
}

/// The steps that can be seen, of which there is always one.
std::vector<const Json*> shownSteps(const Json& clip)
{
    static const Json blank{{"start", 0}, {"hurt", Json::array()}, {"hit", Json::array()}, {"points", Json::object()}};
    std::vector<const Json*> shown;
    for (const Json& step : clip.at("steps")) {
        if (step.at("duration") > 0)
            shown.push_back(&step);
    }
    if (shown.empty())
        shown.push_back(clip.at("steps").empty() ? &blank : &clip.at("steps").back());
    return shown;
}

/// Whatever matters in the clip has a key at time 0, so that nothing is left over from the clip before.
void writeSceneAnimation(QTextStream& out, const Json& clip, const std::vector<PosedNode>& nodes, double unitsPerSecond)
{
    constexpr double shortestSeconds = 0.001;
    out << "length = "
        << QString::number(std::max(clip.at("length").get<double>() / unitsPerSecond, shortestSeconds), 'f', 6)
        << "\nloop_mode = " << int(clip.at("loopStart") == 0) << "\nstep = 0.0166667\n";
    const std::vector<const Json*> steps = shownSteps(clip);
    int tracks = 0;
    const auto writeTrack = [&](const QString& path, const PoseValue& valueOn) {
        std::vector<double> times;
        QStringList values;
        for (const Json* step : steps) {
            const QString value = valueOn(*step);
            if (value.isEmpty() || (!values.isEmpty() && value == values.back()))
                continue;
            times.push_back(values.isEmpty() ? 0 : step->at("start").get<double>() / unitsPerSecond);
            values << value;
        }
        if (values.isEmpty())
            return;
        const QString track = "tracks/" + QString::number(tracks++);
        out << track << "/type = \"value\"\n"
            << track << "/path = NodePath(" << sceneString(path) << ")\n"
            << track << "/keys = {\"times\": " << sceneNumbers("PackedFloat32Array", times)
            << ", \"update\": 1, \"values\": [" << values.join(", ") << "]}\n";
    };
    for (const PosedNode& node : nodes) {
        for (const auto& [property, valueOn] : node.posed)
            writeTrack(node.path() + u':' + property, valueOn);
        if (node.shapeSize)
            writeTrack(node.path() + ":shape:size", node.shapeSize);
    }
}

void writeSceneProperty(QTextStream& out, const QString& property, const QString& value)
{
    if (!value.isEmpty())
        out << property << " = " << value << '\n';
}

/// The clip that the scene shows at first: a fighter's idle one, or else the first. Empty if there are none.
std::string firstSceneClip(const Json& playData)
{
    const Json& clips = playData.at("clips");
    const std::string idle = playData.value(Json::json_pointer("/fighter/states/idle"), "");
    return clips.contains(idle) || clips.empty() ? idle : clips.begin().key();
}

} // namespace

QByteArray godotScene(const Json& playData, const QString& stem)
{
    QString text;
    QTextStream out(&text);
    out << "[gd_scene format=3]\n\n[ext_resource type=\"Script\" path=" << sceneString(stem + ".gd")
        << " id=\"script\"]\n";
    for (int page = 0; const Json& file : playData.at("pages"))
        out << "[ext_resource type=\"Texture2D\" path=" << QString::fromStdString(file.dump()) << " id=\"page" << page++
            << "\"]\n";

    const std::vector<PosedNode> nodes = posedNodes(playData);
    const std::string firstName = firstSceneClip(playData);
    const Json firstClip = playData.at("clips").value(firstName, Json{{"steps", Json::array()}});
    const Json& firstStep = *shownSteps(firstClip).front();
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (!nodes[i].shapeSize)
            continue;
        out << "\n[sub_resource type=\"RectangleShape2D\" id=\"shape" << i << "\"]\nresource_local_to_scene = true\n";
        writeSceneProperty(out, "size", nodes[i].shapeSize(firstStep));
    }

    Json data = playData;
    QStringList library;
    UniqueNames animations;
    animations.take("RESET"); // Godot applies an animation of this name whenever it saves the scene.
    for (const auto& clip : data.at("clips").items()) {
        const QString name = animations.take(sceneName(clip.key(), u"/:,["));
        const QString id = "\"clip" + QString::number(library.size()) + u'"';
        clip.value()["animation"] = name.toStdString();
        library << sceneString(name) + ": SubResource(" + id + u')';
        out << "\n[sub_resource type=\"Animation\" id=" << id << "]\n";
        writeSceneAnimation(out, clip.value(), nodes, 60 * playData.at("unitsPerTick").get<double>());
    }
    out << "\n[sub_resource type=\"AnimationLibrary\" id=\"clips\"]\n_data = {\n"
        << library.join(",\n")
        << "\n}\n\n[sub_resource type=\"JSON\" id=\"data\"]\ndata = " << QString::fromUtf8(formatJson(data).trimmed())
        << "\n\n[node name=" << sceneString(sceneNodeName(stem.toStdString()))
        << " type=\"Node2D\"]\nscript = ExtResource(\"script\")\nautoplay = "
        << sceneString(QString::fromStdString(firstName))
        << "\nplay_data = SubResource(\"data\")\n\n[node name=\"Body\" type=\"Node2D\" parent=\".\"]\n";

    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const PosedNode& node = nodes[i];
        out << "\n[node name=" << sceneString(node.name) << " type=" << sceneString(node.type)
            << " parent=" << sceneString(node.parent) << "]\n"
            << node.fixed;
        if (node.shapeSize)
            out << "shape = SubResource(\"shape" << i << "\")\n";
        for (const auto& [property, valueOn] : node.posed)
            writeSceneProperty(out, property, valueOn(firstStep));
    }
    out << "\n[node name=\"AnimationPlayer\" type=\"AnimationPlayer\" parent=\".\"]\n"
           "libraries = {\"\": SubResource(\"clips\")}\n";
    return text.toUtf8();
}

} // namespace sprout
