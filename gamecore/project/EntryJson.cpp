#include "gamecore/project/EntryJson.h"

#include "gamecore/base/Tr.h"
#include "gamecore/content/ClipJson.h"
#include "gamecore/content/FieldJson.h"
#include "gamecore/content/SpriteJson.h"
#include "gamecore/project/PackingFields.h"
#include "gamecore/repaint/Rematch.h"

#include <QDir>

namespace sprout {
namespace {

constexpr const char* projectFormat = "sproutbrawl-project";
constexpr int projectVersion = 2;

/// What an entry has beside its id, its name and its fields.
template <class T>
void writeParts(Json& /*json*/, const T& /*entry*/, const QString& /*folder*/)
{}
template <class T>
void readParts(const JsonNode& /*node*/, T& /*entry*/, const QString& /*folder*/)
{}

void writeParts(Json& json, const Sprite& sprite, const QString& folder)
{
    for (const QString& path : sprite.source.paths)
        json["source"]["paths"].push_back(pathToJson(path, folder));
    if (const std::optional<ExportPlan>& plan = sprite.exportOnSave) {
        json["exportOnSave"] = {{"format", plan->format.toStdString()}, {"folder", pathToJson(plan->folder, folder)}};
        writeFields(json["exportOnSave"], plan->packing, {}, packingFields());
    }
    writeSprite(json, sprite);
    for (const Sprite& earlier : earlierTunings(sprite))
        writeTuning(json["earlierArt"].emplace_back(Json::object()), earlier);
}

void readParts(const JsonNode& node, Sprite& sprite, const QString& folder)
{
    for (const JsonNode& path : node["source"]["paths"].items())
        sprite.source.paths.append(pathFromJson(path, folder));
    if (const auto plan = node.find("exportOnSave")) {
        sprite.exportOnSave = {(*plan)["format"].toString(), pathFromJson((*plan)["folder"], folder)};
        readFields(*plan, sprite.exportOnSave->packing, packingFields());
    }
    readSprite(node, sprite);
    std::vector<Sprite> earlier;
    for (const JsonNode& tuning : node.items("earlierArt"))
        readTuning(tuning, earlier.emplace_back());
    setEarlierTunings(sprite, earlier);
}

void writeParts(Json& json, const Fighter& fighter, const QString& /*folder*/)
{
    writeFields(json["states"] = Json::object(), fighter, {}, stateFields());
    Json& moves = json["moves"] = Json::array();
    for (const Move& move : fighter.moves)
        writeFields(moves.emplace_back(Json{{"id", move.id.toString().toStdString()}}), move);
}

void readParts(const JsonNode& node, Fighter& fighter, const QString& /*folder*/)
{
    if (const auto states = node.find("states"))
        readFields(*states, fighter, stateFields());
    for (const JsonNode& move : node.items("moves")) {
        const Id id = move["id"].toId();
        if (!id || fighter.findMove(id))
            move["id"].fail(tr("each move needs an id of its own"));
        readFields(move, fighter.moves.emplace_back(Move{.id = id}));
    }
}

void writeParts(Json& json, const Stage& stage, const QString& /*folder*/)
{
    for (const Platform& platform : stage.platforms)
        writeFields(json["platforms"].emplace_back(Json{{"box", boxToJson(platform.box)}}), platform);
}

void readParts(const JsonNode& node, Stage& stage, const QString& /*folder*/)
{
    for (const JsonNode& platform : node.items("platforms"))
        readFields(platform, stage.platforms.emplace_back(
                                 Platform{.id = int(stage.platforms.size()), .box = boxFromJson(platform["box"])}));
}

void writeParts(Json& json, const Sound& sound, const QString& folder)
{
    json["path"] = pathToJson(sound.path, folder);
}

void readParts(const JsonNode& node, Sound& sound, const QString& folder)
{
    sound.path = pathFromJson(node["path"], folder);
}

} // namespace

Json pathToJson(const QString& path, const QString& folder)
{
    const bool staysAbsolute = folder.isEmpty() || path.startsWith(u':');
    const QString written = staysAbsolute ? path : QDir(folder).relativeFilePath(path);
    return written.isEmpty() ? "." : written.toStdString();
}

QString pathFromJson(const JsonNode& node, const QString& folder)
{
    if (node.toString().isEmpty())
        node.fail(tr("expected a path"));
    return QDir::cleanPath(QDir(folder).absoluteFilePath(node.toString()));
}

template <class T>
Json entryToJson(const T& entry, const QString& folder)
{
    Json json{{"id", entry.id.toString().toStdString()}, {"name", entry.name.toStdString()}};
    writeFields(json, entry);
    writeParts(json, entry, folder);
    return json;
}

template <class T>
T entryFromJson(const JsonNode& node, const QString& folder)
{
    T entry{.id = node["id"].toId(), .name = node["name"].toString()};
    if (!entry.id)
        node["id"].fail(tr("an id cannot be empty"));
    readFields(node, entry);
    readParts(node, entry, folder);
    return entry;
}

template Json entryToJson(const Sprite&, const QString&);
template Json entryToJson(const Fighter&, const QString&);
template Json entryToJson(const Shot&, const QString&);
template Json entryToJson(const Stage&, const QString&);
template Json entryToJson(const Shake&, const QString&);
template Json entryToJson(const Sound&, const QString&);
template Sprite entryFromJson(const JsonNode&, const QString&);
template Fighter entryFromJson(const JsonNode&, const QString&);
template Shot entryFromJson(const JsonNode&, const QString&);
template Stage entryFromJson(const JsonNode&, const QString&);
template Shake entryFromJson(const JsonNode&, const QString&);
template Sound entryFromJson(const JsonNode&, const QString&);

Json emptyProjectJson()
{
    return {{"format", projectFormat}, {"version", projectVersion}};
}

Json parseProjectJson(const QByteArray& bytes)
{
    Json json = parseJson(bytes);
    if (!json.is_object() || !json.contains("format") || json["format"] != projectFormat)
        fail(tr("is not a Sprout Brawl project"));
    if (const int version = JsonNode(json)["version"].toInt(1, INT_MAX); version > projectVersion)
        fail(tr("was saved by a newer Sprout Brawl: it is version %1, and this program reads up to version %2")
                 .arg(version)
                 .arg(projectVersion));
    return json;
}

} // namespace sprout
