#include "gamecore/base/Json.h"
#include "gamecore/base/Lists.h"
#include "gamecore/content/Field.h"
#include "gamecore/formats/write/Naming.h"
#include "gamecore/formats/write/Sheets.h"

#include <map>
#include <ranges>

namespace sprout {
namespace {

Json sizeJson(QSize size)
{
    return {{"w", size.width()}, {"h", size.height()}};
}

Json rectJson(const QRect& rect)
{
    return {{"x", rect.x()}, {"y", rect.y()}, {"w", rect.width()}, {"h", rect.height()}};
}

Json vectorJson(Vector2 vector)
{
    return {{"x", jsonNumber(vector.x)}, {"y", jsonNumber(vector.y)}};
}

/// Json's own operator[] searches all the keys first.
void appendMember(Json& object, const QString& key, Json value)
{
    object.get_ref<Json::object_t&>().emplace_back(key.toStdString(), std::move(value));
}

Json newObject(std::size_t members)
{
    Json object = Json::object();
    object.get_ref<Json::object_t&>().reserve(members);
    return object;
}

void describeFrame(Json& json, const Sheets& sheets, int frame, Duration duration)
{
    const Placement& placement = sheets.placement(frame);
    json["frame"] = rectJson(placement.rect);
    json["rotated"] = false;
    json["trimmed"] = sheets.isTrimmed(frame);
    json["spriteSourceSize"] = rectJson({placement.offset, placement.rect.size()});
    json["sourceSize"] = sizeJson(sheets.frame(frame).size);
    json["duration"] = std::llround(toMs(duration));
}

Json metaJson(const Sheets& sheets, int page)
{
    Json meta{{"app", "Sprout Brawl"},
              {"version", "1.0"},
              {"image", sheets.layout.pageFiles[page].toStdString()},
              {"format", "RGBA8888"},
              {"size", sizeJson(sheets.pageSizes[std::size_t(page)])},
              {"scale", "1"}};
    // The first names all the others, and each of those the first.
    for (const QString& file : page == 0 ? sheets.layout.dataFiles.mid(1) : sheets.layout.dataFiles.first(1))
        meta["related_multi_packs"].push_back(file.toStdString());
    return meta;
}

/// Where the clip's run begins among `entries`, of which the first are the page's `frames`. A tag is a run of entries,
/// each with its own time, so a clip that no run shows gets copies of its frames.
std::size_t findOrAddRun(std::vector<FrameUse>& entries, const std::vector<int>& frames, const Clip& clip)
{
    const auto first = std::size_t(std::ranges::lower_bound(frames, clip.steps[0].frame) - frames.begin());
    if (std::ranges::equal(clip.steps, entries | std::views::drop(first) | std::views::take(clip.steps.size()), {},
                           FrameUse::of))
        return first;
    std::ranges::transform(clip.steps, std::back_inserter(entries), FrameUse::of);
    return entries.size() - clip.steps.size();
}

Json pivotSlice(const std::vector<FrameUse>& entries)
{
    Json keys = Json::array();
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Vector2 pivot = entries[i].pivot;
        if (i == 0 || pivot != entries[i - 1].pivot)
            keys.push_back({{"frame", i},
                            {"bounds", rectJson({qRound(pivot.x), qRound(pivot.y), 1, 1})},
                            {"pivot", vectorJson({})}});
    }
    return {{"name", "pivot"}, {"color", "#0000ffff"}, {"keys", std::move(keys)}};
}

} // namespace

QByteArray asepriteJson(const Sheets& sheets, int page)
{
    const std::vector<int>& onPage = sheets.framesOnPage[std::size_t(page)];
    std::vector<FrameUse> entries = listOf(onPage, [&](int frame) { return sheets.firstUses[std::size_t(frame)]; });
    Json meta = metaJson(sheets, page);
    meta["frameTags"] = Json::array();
    for (const std::size_t index : sheets.clipsOnPage[std::size_t(page)]) {
        const Clip& clip = sheets.sprite.clips[index];
        const std::size_t first = findOrAddRun(entries, onPage, clip);
        Json& tag = meta["frameTags"].emplace_back(
            Json{{"name", sheets.clipNames[qsizetype(index)].toStdString()},
                 {"from", first},
                 {"to", first + clip.steps.size() - 1},
                 {"direction",
                  QString(directionChoices()[std::size_t(clip.direction)].key).replace(u'-', u'_').toStdString()}});
        if (clip.repeat > 0)
            tag["repeat"] = std::to_string(clip.repeat);
    }
    meta["slices"] = sheets.hasPivots ? Json::array({pivotSlice(entries)}) : Json::array();

    Json frames = Json::array();
    for (const FrameUse& entry : entries) {
        // Phaser finds a tag's frames only if their file names are their numbers.
        Json json{{"filename", std::to_string(frames.size())},
                  {"name", sheets.layout.frameNames[entry.frame].toStdString()}};
        describeFrame(json, sheets, entry.frame, entry.duration);
        frames.push_back(std::move(json));
    }
    Json root = newObject(2);
    appendMember(root, "frames", std::move(frames));
    appendMember(root, "meta", std::move(meta));
    return formatJson(root);
}

QByteArray texturePackerJson(const Sheets& sheets, int page)
{
    // Time and anchor belong to a name, so a frame gets another name for each other way in which it is shown.
    UniqueNames unique;
    for (const QString& name : sheets.layout.frameNames)
        unique.take(name);
    Json frames = newObject(sheets.framesOnPage[std::size_t(page)].size());
    std::map<std::tuple<int, Duration, double, double>, QString> names;
    const auto nameOf = [&](const FrameUse& use) {
        const auto [known, isNew] = names.try_emplace({use.frame, use.duration, use.pivot.x, use.pivot.y});
        if (isNew) {
            const QString& own = sheets.layout.frameNames[use.frame];
            known->second = use == sheets.firstUses[std::size_t(use.frame)] ? own : unique.take(own);
            Json json = newObject(8);
            describeFrame(json, sheets, use.frame, use.duration);
            if (const QSize size = sheets.frame(use.frame).size; sheets.hasPivots)
                json["anchor"] = vectorJson({use.pivot.x / size.width(), use.pivot.y / size.height()});
            appendMember(frames, known->second, std::move(json));
        }
        return known->second.toStdString();
    };
    for (const int frame : sheets.framesOnPage[std::size_t(page)])
        nameOf(sheets.firstUses[std::size_t(frame)]);
    Json animations = newObject(sheets.clipsOnPage[std::size_t(page)].size());
    for (const std::size_t index : sheets.clipsOnPage[std::size_t(page)]) {
        Json shown = Json::array();
        for (const Step* step : stepsAsListed(sheets.sprite.clips[index], ExportFormat::TexturePacker))
            shown.push_back(nameOf(FrameUse::of(*step)));
        appendMember(animations, sheets.clipNames[qsizetype(index)], std::move(shown));
    }
    Json root = newObject(3);
    appendMember(root, "frames", std::move(frames));
    appendMember(root, "animations", std::move(animations));
    appendMember(root, "meta", metaJson(sheets, page));
    return formatJson(root);
}

} // namespace sprout
