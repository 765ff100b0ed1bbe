#include "gamecore/project/JsonMerge.h"

namespace sprout {

namespace {

/// A list as an object: by the items' ids, or for steps by place and frame. Nothing if its items are not told apart.
std::optional<Json> itemsByKey(const Json& list)
{
    Json object = Json::object();
    for (const Json& item : list) {
        if (!item.is_object())
            return std::nullopt;
        const bool hasId = item.value("id", Json()).is_string();
        object[hasId ? item["id"].dump() : std::to_string(object.size()) + ' ' + item.value("frame", Json()).dump()] =
            item;
    }
    return object;
}

bool haveSameKeys(const Json& one, const Json& other)
{
    const auto key = [](const auto& member) { return member.first; };
    return std::ranges::equal(one.get_ref<const Json::object_t&>(), other.get_ref<const Json::object_t&>(), {}, key,
                              key);
}

Json mergeObjects(const Json& base, const Json& ours, const Json& theirs)
{
    Json merged = ours;
    for (const auto& member : theirs.items())
        merged.emplace(member.key(), Json());
    for (const auto& member : merged.items()) {
        const auto in = [&](const Json& object) { return object.value(member.key(), Json()); };
        member.value() = mergeJson(in(base), in(ours), in(theirs));
    }
    for (auto member = merged.begin(); member != merged.end();)
        member = member->is_null() ? merged.erase(member) : std::next(member);
    return merged;
}

} // namespace

Json mergeJson(const Json& base, const Json& ours, const Json& theirs)
{
    if (ours == base || theirs == base)
        return ours == base ? theirs : ours;
    if (base.is_object() && ours.is_object() && theirs.is_object())
        return mergeObjects(base, ours, theirs);
    if (!base.is_array() || !ours.is_array() || !theirs.is_array() || base.empty())
        return ours;
    const std::array lists{itemsByKey(base), itemsByKey(ours), itemsByKey(theirs)};
    if (!lists[0] || !lists[1] || !lists[2])
        return ours;
    const bool haveIds = base[0].value("id", Json()).is_string();
    if (!haveIds && !(haveSameKeys(*lists[0], *lists[1]) && haveSameKeys(*lists[0], *lists[2])))
        return ours;
    const Json merged = mergeObjects(*lists[0], *lists[1], *lists[2]);
    return Json::array_t(merged.begin(), merged.end());
}

} // namespace sprout
