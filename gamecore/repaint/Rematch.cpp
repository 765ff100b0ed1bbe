#include "gamecore/repaint/Rematch.h"

#include "gamecore/repaint/ReplayEdits.h"

#include <QSet>
#include <ranges>
#include <set>
#include <span>

namespace sprout {

/// The stretches of time in which a sprite's art kept its shape: the same frames and tags, however they were painted.
struct ArtHistory {
    struct Period {
        std::shared_ptr<const Atlas> art;      ///< A record of its last version.
        QSet<std::size_t> versions;            ///< The fingerprint of each.
        std::vector<Clip> arrived;             ///< As they were carried over to it.
        std::vector<Clip> departed;            ///< As the user left them; in the present period, at the last repaint.
        std::shared_ptr<const Atlas> tunedFor; ///< The version that was last tuned on. Null if the art only passed by.
    };

    std::vector<std::shared_ptr<const Period>> past; ///< Oldest first.
    Period present;
};

namespace {

using Period = ArtHistory::Period;
using Periods = std::vector<std::shared_ptr<const Period>>;

constexpr std::size_t periodsRemembered = 24;
constexpr std::size_t periodsStored = 3;

std::span<const Frame> sourceFramesOf(const Atlas& art)
{
    return std::span(art.frames).first(std::size_t(sourceFrameCount(art)));
}

std::size_t fingerprintOf(const Atlas& art)
{
    std::size_t hash = 0;
    const auto add = [&hash](const auto&... values) { hash = qHashMulti(hash, values...); };
    for (const Frame& frame : sourceFramesOf(art)) {
        add(quint64(frame.hash), frame.name, frame.duration.count(), frame.pivotOrDefault().x,
            frame.pivotOrDefault().y);
        for (const auto* boxes : {&frame.hurtBoxes, &frame.hitBoxes}) {
            for (const Box& box : *boxes)
                add(boxes == &frame.hitBoxes, box.x, box.y, box.width, box.height);
        }
    }
    for (const Tag& tag : art.tags)
        add(tag.name, qHashRange(tag.frames.begin(), tag.frames.end()), int(tag.direction), tag.repeat);
    return hash;
}

/// Each frame of the source stays where it is.
std::vector<Match> unmovedFrames(const Atlas& art)
{
    std::vector<Match> frames(art.frames.size());
    for (int frame = 0, count = sourceFrameCount(art); frame < count; ++frame)
        frames[std::size_t(frame)].index = frame;
    return frames;
}

bool isSameShape(const Atlas& before, const Atlas& after, const std::vector<Match>& frames)
{
    const auto shape = [](const Frame& frame) {
        return std::tie(frame.name, frame.size, frame.duration, frame.pivot, frame.hurtBoxes, frame.hitBoxes);
    };
    return before.tags == after.tags && std::ranges::equal(sourceFramesOf(before), after.frames, {}, shape, shape) &&
           std::ranges::equal(frames, unmovedFrames(before), {}, &Match::index, &Match::index);
}

/// How many frames of `art` the `earlier` art knows, and how many of those by their pixels.
std::pair<int, int> likenessOf(const Atlas& earlier, const Atlas& art)
{
    QSet<quint64> hashes;
    QSet<QString> names;
    const bool areNamesTelling = !namesOnlyCount(earlier);
    for (const Frame& frame : sourceFramesOf(earlier)) {
        hashes.insert(frame.hash);
        if (areNamesTelling)
            names.insert(frame.name);
    }
    std::pair<int, int> known;
    for (const Frame& frame : art.frames) {
        known.first += int(hashes.contains(frame.hash) || names.contains(frame.name));
        known.second += int(hashes.contains(frame.hash));
    }
    return known;
}

/// The past, and then the present as it would be if it ended now.
Periods periodsOf(const Sprite& sprite)
{
    ArtHistory history = sprite.history ? *sprite.history : ArtHistory{.present = {.arrived = sprite.clips}};
    Period& last = history.present;
    last.art = recordOf(*sprite.atlas);
    if (!sprite.history || last.departed != sprite.clips)
        last.tunedFor = last.art;
    last.versions.insert(fingerprintOf(*sprite.atlas));
    last.departed = sprite.clips;
    history.past.push_back(std::make_shared<const Period>(std::move(last)));
    return history.past;
}

/// The tuning as it was left in the first of `periods`, with the edits of the others.
Sprite recall(std::span<const std::shared_ptr<const Period>> periods)
{
    Sprite sprite{.atlas = periods[0]->art, .clips = periods[0]->departed};
    for (const auto& later : periods.subspan(1)) {
        if (later->arrived != later->departed)
            replayEdits({.atlas = later->art, .clips = later->arrived}, {.atlas = later->art, .clips = later->departed},
                        periods[0]->art, sprite);
    }
    return sprite;
}

/// The latest period that had this very art, or else of those that are most like it.
std::size_t closestPeriod(const Periods& periods, const Atlas& art, std::size_t fingerprint)
{
    std::pair<std::tuple<bool, std::pair<int, int>>, std::size_t> best;
    for (std::size_t i = 0; periods.size() > 1 && i < periods.size(); ++i)
        best = std::max(best, {{periods[i]->versions.contains(fingerprint), likenessOf(*periods[i]->art, art)}, i});
    return best.second;
}

void forgetOldPeriods(Periods& periods)
{
    while (periods.size() > periodsRemembered) {
        const auto passing = std::ranges::find(periods, nullptr, &Period::tunedFor);
        periods.erase(passing == periods.end() ? periods.begin() : passing);
    }
}

/// Whether the art is as it was, and only the guess at its tags has changed, as it may between versions of the game.
bool isOnlyRetagged(const Atlas& before, const Atlas& after)
{
    // A picture of one cell was once numbered like a sheet.
    const auto isSame = [](const Frame& a, const Frame& b) {
        return a.hash == b.hash && (a.name == b.name || a.name == b.name + "_0");
    };
    return after.hasGuessedTags && before.tags != after.tags && !before.tags.empty() &&
           std::ranges::equal(sourceFramesOf(before), after.frames, isSame);
}

/// The clips stay as they are. Each follows the new tag of the same frames as its old one, if there is one.
Sprite withTagsOf(Sprite sprite, const Atlas& art)
{
    for (Clip& clip : sprite.clips) {
        const auto same = clip.tag < 0 ? art.tags.end()
                                       : std::ranges::find(art.tags, sprite.atlas->tags[clip.tag].frames, &Tag::frames);
        clip.tag = same == art.tags.end() ? -1 : int(same - art.tags.begin());
    }
    auto atlas = std::make_shared<Atlas>(*sprite.atlas);
    atlas->tags = art.tags;
    sprite.atlas = std::move(atlas);
    return sprite;
}

} // namespace

Sprite rematch(const Sprite& sprite, const std::shared_ptr<const Atlas>& art)
{
    if (sprite.atlas == art)
        return sprite;
    if (isOnlyRetagged(*sprite.atlas, *art))
        return rematch(withTagsOf(sprite, *art), art);
    const std::size_t fingerprint = fingerprintOf(*art);
    if (fingerprint == fingerprintOf(*sprite.atlas))
        return carryOver(sprite, art, unmovedFrames(*sprite.atlas));
    if (sprite.atlas->frames.empty())
        return carryOver(sprite, art, {});

    Periods periods = periodsOf(sprite);
    const std::size_t closest = closestPeriod(periods, *art, fingerprint);
    const Period& from = *periods[closest];
    const Sprite recalled = recall(std::span(periods).subspan(closest));
    Sprite result = sprite;
    result.atlas = recalled.atlas;
    result.clips = recalled.clips;
    const std::vector<Match> frames =
        from.versions.contains(fingerprint) ? unmovedFrames(*result.atlas) : matchFrames(*result.atlas, *art);
    const bool keepsShape = isSameShape(*result.atlas, *art, frames);
    result = carryOver(result, art, frames);

    Period present{.arrived = result.clips, .departed = result.clips};
    if (keepsShape) {
        present.versions = from.versions;
        present.tunedFor = from.tunedFor;
    }
    if (keepsShape && closest + 1 == periods.size()) {
        present.arrived = from.arrived;
        periods.pop_back();
    }
    forgetOldPeriods(periods);
    result.history = std::make_shared<const ArtHistory>(ArtHistory{std::move(periods), std::move(present)});
    return result;
}

Sprite withSource(const Sprite& sprite, const Source& source, const std::shared_ptr<const Atlas>& art)
{
    Sprite result = rematch(sprite, art);
    result.source = source;
    return result;
}

std::vector<Sprite> earlierTunings(const Sprite& sprite)
{
    if (!sprite.history)
        return {};
    const Periods periods = periodsOf(sprite);
    std::set<std::size_t> covered{fingerprintOf(*sprite.atlas)};
    std::vector<Sprite> earlier;
    for (std::size_t i = periods.size(); i-- > 0 && earlier.size() < periodsStored;) {
        const std::shared_ptr<const Atlas>& art = periods[i]->tunedFor;
        if (!art || !covered.insert(fingerprintOf(*art)).second)
            continue;
        Sprite then = recall(std::span(periods).subspan(i));
        auto withLostFrames = std::make_shared<Atlas>(*then.atlas);
        std::ranges::copy(sourceFramesOf(*art).first(std::min(sourceFramesOf(*art).size(), then.atlas->frames.size())),
                          withLostFrames->frames.begin());
        then.atlas = std::move(withLostFrames);
        if (!playsAlike(then, carriedTo(sprite, art)))
            earlier.insert(earlier.begin(), std::move(then));
    }
    return earlier;
}

void setEarlierTunings(Sprite& sprite, const std::vector<Sprite>& earlier)
{
    if (earlier.empty())
        return;
    ArtHistory history{.present = {.arrived = sprite.clips}};
    for (const Sprite& then : earlier)
        history.past.push_back(periodsOf(then).back());
    forgetOldPeriods(history.past);
    sprite.history = std::make_shared<const ArtHistory>(std::move(history));
}

std::shared_ptr<const Atlas> recordOf(const Atlas& art)
{
    auto record = std::make_shared<Atlas>(art);
    record->pages.clear();
    record->read.reset();
    for (Frame& frame : record->frames) {
        frame.pixels = {};
        frame.prepared.reset();
    }
    return record;
}

} // namespace sprout
