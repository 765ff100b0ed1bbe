#include "gamecore/project/StrayKeys.h"

#include "gamecore/base/Tr.h"

#include <set>

namespace sprout {

namespace {

/// It outlasts a change of order. A step without an id has its index for one.
QString nameOfItem(const Json& item, std::size_t index)
{
    if (!item.is_object() || !item.contains("id"))
        return QString::number(index);
    return QString::fromStdString(item["id"].is_string() ? item["id"].get<std::string>() : item["id"].dump());
}

void collectStrayKeys(const Json& json, const JsonNode::Seen& seen, const StrayKey& at, QList<StrayKey>& found)
{
    std::set<std::string_view> keys;
    std::size_t index = 0;
    for (auto item = json.begin(); item != json.end(); ++item, ++index) {
        const bool isRepeat = json.is_object() && !keys.insert(item.key()).second;
        if (json.is_object() && !seen.contains(&*item)) {
            found.append({at.owner, at.place, QString::fromStdString(item.key()), formatJson(*item), isRepeat});
        } else if (item->is_object() || (item->is_array() && !item->empty() && item->front().is_object())) {
            const QString name = json.is_object() ? QString::fromStdString(item.key()) : nameOfItem(*item, index);
            const QString place = json.is_array()      ? QStringLiteral("%1[%2]").arg(at.place, QString::number(index))
                                  : at.place.isEmpty() ? name
                                                       : at.place + u'.' + name;
            collectStrayKeys(*item, seen, {at.owner + QStringList{name}, place}, found);
        }
    }
}

Json* findOwner(Json& project, const QStringList& way)
{
    if (way == QStringList{"deleted"} && !project.contains("deleted"))
        project["deleted"] = Json::object();
    Json* json = &project;
    for (const QString& name : way) {
        Json* inner = nullptr;
        if (json->is_object() && json->contains(name.toStdString()))
            inner = &(*json)[name.toStdString()];
        for (std::size_t i = 0; !inner && json->is_array() && i < json->size(); ++i)
            inner = nameOfItem((*json)[i], i) == name ? &(*json)[i] : nullptr;
        if (!inner)
            return nullptr;
        json = inner;
    }
    return json->is_object() ? json : nullptr;
}

} // namespace

QList<StrayKey> findStrayKeys(const Json& project, const JsonNode::Seen& seen)
{
    QList<StrayKey> found;
    collectStrayKeys(project, seen, {}, found);
    return found;
}

void restoreStrayKeys(Json& project, const QList<StrayKey>& keys)
{
    for (const StrayKey& stray : keys) {
        Json* owner = findOwner(project, stray.owner);
        std::string key = stray.key.toStdString();
        while (owner && stray.isRepeat && (key == stray.key.toStdString() || owner->contains(key)))
            key += " (repeated)";
        if (owner)
            owner->emplace(key, parseJson(stray.json));
    }
}

Problem problemOf(const StrayKey& stray)
{
    const QString cause = stray.isRepeat ? tr("\"%1\" is given twice, and only the first counts")
                                         : tr("\"%1\" is not a known key, so it has no effect");
    return {.severity = Severity::Warning, .cause = cause.arg(stray.key), .file = "project.json", .place = stray.place};
}

} // namespace sprout
