#include "gamecore/formats/read/AsepriteTags.h"

#include "gamecore/base/Lists.h"
#include "gamecore/base/Tr.h"
#include "gamecore/sprite/Sampler.h"

#include <QRegularExpression>
#include <map>
#include <ranges>

namespace sprout {
namespace {

void appendAsPlayed(std::vector<int>& frames, const Tag& tag)
{
    const Clip clip{.steps = std::vector<Step>(tag.frames.size(), {.duration = oneTick}),
                    .direction = tag.direction,
                    .repeat = tag.repeat};
    for (const auto& visit : Sampler(clip).onePass())
        frames.push_back(tag.frames[std::size_t(visit.step)]);
}

/// Takes tags that each hold a plain run of frames.
void playOutNestedTags(AtlasBuilder& builder, std::span<Tag> tags)
{
    // By their first frames, and the longest first, so that a tag comes before those inside it.
    std::multimap<std::pair<int, int>, Tag*> byRange;
    for (Tag& tag : tags)
        byRange.emplace(std::pair(tag.frames.front(), -tag.frames.back()), &tag);

    auto counted = byRange;
    std::erase_if(counted, [](const auto& entry) { return entry.second->repeat == 0; });

    std::int64_t spareFrames = limits::frames;
    for (const auto& [range, outer] : byRange | std::views::reverse) {
        const int last = -range.second;
        std::vector<int> frames;
        for (int frame = range.first; frame <= last; ++frame) {
            // Tags of the very same frames do not hold each other.
            const auto inner = counted.lower_bound({frame, frame == range.first ? 1 - last : -last});
            if (inner == counted.end() || inner->first.first != frame) {
                frames.push_back(frame);
                continue;
            }
            const Tag& tag = *inner->second;
            const int innerLast = -inner->first.second;
            const std::int64_t added = std::ssize(tag.frames) * tag.repeat - (innerLast - frame + 1);
            if (added > spareFrames) {
                builder.warn(tr("the tags inside it repeat too often to be played out"), tr("tag %1").arg(outer->name));
                frames = outer->frames;
                break;
            }
            spareFrames -= added;
            appendAsPlayed(frames, tag);
            frame = innerLast;
        }
        outer->frames = std::move(frames);
    }
}

/// A frame's name in a sheet, like "hero #run 3.aseprite".
struct SheetName {
    QString before;
    int number = -1;
    QString after;

    explicit SheetName(const QString& name)
    {
        static const QRegularExpression lastNumber(QStringLiteral(R"((?<!\d)(\d{1,5})(\.\w+)?$)"));
        if (const QRegularExpressionMatch found = lastNumber.match(name); found.hasMatch()) {
            before = name.first(found.capturedStart());
            number = found.captured(1).toInt();
            after = found.captured(2);
        }
    }
    /// Only a name format of the user's own can count from anything but 0.
    bool isDefault() const { return before.endsWith(u' ') && !after.isEmpty(); }
    /// "hero (Body)" for a frame of Split Layers, or else empty.
    QString layer() const
    {
        static const QRegularExpression titleAndLayer(QStringLiteral(R"(^(.* \(.*\)) (#.* )?$)"));
        return titleAndLayer.match(before).captured(1);
    }
};

/// The places on the timeline of frames that are numbered through it.
std::vector<int> placesByFrameNumber(const std::vector<SheetName>& names, const std::vector<TagRange>& ranges)
{
    int lastTagged = -1;
    for (const TagRange& range : ranges)
        lastTagged = std::max(lastTagged, range.last);
    const int first = names.front().number;
    const int last = names.back().number;
    const bool looksWhole = last - first + 1 == std::ssize(names) && lastTagged < std::ssize(names);
    const int base = names[0].isDefault() ? 0 : looksWhole ? first : int(first > 0 && lastTagged < last);
    return listOf(names, [&](const SheetName& name) { return name.number - base; });
}

/// The same for frames that are named after their tags, and numbered from 0 in each. Empty if they are not.
std::vector<int> placesByTagName(const std::vector<SheetName>& names, const std::vector<TagRange>& ranges)
{
    std::vector<int> places;
    auto range = ranges.begin();
    for (const SheetName& name : names) {
        const QStringView stem = QStringView(name.before).left(std::max<qsizetype>(name.before.size() - 1, 0));
        range = std::find_if(range, ranges.end(), [&](const TagRange& candidate) {
            const QString& tag = candidate.tag.name;
            return stem == tag || (stem.endsWith(tag) && stem.chopped(tag.size()).endsWith(u'#'));
        });
        if (range == ranges.end() || name.number > range->last - range->first)
            return {};
        places.push_back(range->first + name.number);
    }
    return places;
}

/// The frames that a sheet has of one layer, or of the whole sprite.
struct SheetTrack {
    std::vector<Cut> cuts;
    std::vector<SheetName> names;
    std::vector<int> places; ///< On the timeline.

    /// Says whether the names tell them.
    bool findPlaces(const std::vector<TagRange>& ranges)
    {
        const bool isOneRun = std::ranges::count(names, names[0].before, &SheetName::before) == std::ssize(names);
        // A layer may show in one tag only.
        if (!isOneRun || names[0].before.contains(u" #"))
            places = placesByTagName(names, ranges);
        if (isOneRun && places.empty())
            places = placesByFrameNumber(names, ranges);
        return !places.empty() && places.front() >= 0 &&
               std::ranges::adjacent_find(places, std::greater_equal()) == places.end();
    }

    void appendTo(std::vector<Cut>& timeline, int length) const
    {
        // A blank frame takes after the one before it.
        std::size_t model = 0;
        for (int place = 0; place < length; ++place) {
            if (model + 1 < places.size() && places[model + 1] == place)
                ++model;
            const SheetName& name = names[model];
            timeline.push_back(
                places[model] == place
                    ? cuts[model]
                    : Cut{.name = name.before + QString::number(name.number + place - places[model]) + name.after,
                          .canvas = cuts[model].canvas,
                          .duration = cuts[model].duration});
        }
    }
};

/// Only a tag tells of empty frames at the end. One that would be mostly empty is taken to be wrong, or to belong to a
/// part of the timeline that was not exported.
int timelineLength(const std::vector<SheetTrack>& tracks, const std::vector<TagRange>& ranges)
{
    int seen = 0;
    for (const SheetTrack& track : tracks)
        seen = std::max(seen, track.places.back() + 1);
    int length = seen;
    for (const TagRange& range : ranges) {
        if (range.last + 1 - seen > seen - range.first)
            return seen;
        length = std::max(length, range.last + 1);
    }
    return length;
}

} // namespace

void addAsepriteTags(AtlasBuilder& builder, const std::vector<TagRange>& ranges, int firstFrame)
{
    const std::size_t firstTag = builder.atlas.tags.size();
    for (const TagRange& range : ranges)
        builder.addTag(range.tag, firstFrame + range.first, firstFrame + range.last);
    playOutNestedTags(builder, std::span(builder.atlas.tags).subspan(firstTag));
}

std::vector<Cut> withEmptyFrames(const std::vector<Cut>& cuts, const std::vector<TagRange>& ranges)
{
    std::vector<SheetTrack> tracks;
    std::map<QString, std::size_t> trackOf;
    for (const Cut& cut : cuts) {
        const SheetName name(cut.name);
        if (name.number < 0)
            return cuts;
        const std::size_t index = trackOf.try_emplace(name.layer(), tracks.size()).first->second;
        SheetTrack& track = index < tracks.size() ? tracks[index] : tracks.emplace_back();
        track.cuts.push_back(cut);
        track.names.push_back(name);
    }
    if (!std::ranges::all_of(tracks, [&](SheetTrack& track) { return track.findPlaces(ranges); }))
        return cuts;
    const int length = timelineLength(tracks, ranges);
    if (const std::int64_t count = length * std::ssize(tracks); count == std::ssize(cuts) || count > limits::frames)
        return cuts;
    std::vector<Cut> timeline;
    for (const SheetTrack& track : tracks)
        track.appendTo(timeline, length);
    return timeline;
}

} // namespace sprout
