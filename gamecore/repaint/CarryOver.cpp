#include "gamecore/repaint/CarryOver.h"

#include "gamecore/base/Tr.h"
#include "gamecore/repaint/ArtShift.h"
#include "gamecore/repaint/ClipMerge.h"

#include <map>
#include <span>

namespace sprout {
namespace {

/// One warning about all the steps of `clip` that `isMeant`, if there are any. `text` takes their frames' names.
template <class Predicate>
void warnOfSteps(Problems& problems, const Sprite& sprite, const Clip& clip, const QString& text,
                 const Predicate& isMeant)
{
    constexpr int namesShown = 4;
    QStringList names;
    for (const Step& step : clip.steps) {
        if (isMeant(step) && names.size() <= namesShown)
            names.append(names.size() < namesShown ? sprite.frameOf(step).name : QStringLiteral("…"));
    }
    if (!names.isEmpty())
        problems.push_back({.severity = Severity::Warning,
                            .cause = text.arg(names.join(u", ")),
                            .place = tr("clip %1").arg(clip.name),
                            .sprite = sprite.id,
                            .clip = clip.id,
                            .frame = std::ranges::find_if(clip.steps, isMeant)->frame});
}

bool hasPlacedSteps(const Sprite& sprite)
{
    return std::ranges::any_of(sprite.clips, [&](const Clip& clip) {
        return std::ranges::any_of(clip.steps, [&](const Step& step) {
            const Step untuned = makeStep(*sprite.atlas, step.frame, step.id);
            return step.pivot != untuned.pivot || step.hurtBoxes != untuned.hurtBoxes ||
                   step.hitBoxes != untuned.hitBoxes || !step.points.empty() ||
                   std::ranges::count(step.events, Anchor::Art, &Event::from) > 0;
        });
    });
}

/// A clip that was only its tag goes when the tag and all its frames have gone.
bool leavesWithItsTag(const Clip& clip, const ArtChange& change)
{
    return std::ranges::all_of(clip.steps, [&](const Step& step) {
        return change.frames[step.frame].index == Match::gone && !isTuned(step, change.before);
    });
}

Frame asMissing(Frame frame)
{
    frame.missing = true;
    frame.pixels = {};
    frame.region.reset();
    frame.prepared.reset();
    return frame;
}

/// Gives the steps that point past the end of the new art a missing frame to point at.
void keepLostFrames(Sprite& sprite, const ArtChange& change)
{
    const int count = int(change.after.frames.size());
    std::map<int, std::vector<Step*>> stepsOfLostFrame;
    for (Clip& clip : sprite.clips) {
        for (Step& step : clip.steps) {
            if (step.frame >= count)
                stepsOfLostFrame[step.frame - count].push_back(&step);
        }
    }
    // Those that were missing already stay, used or not, so that matching the same art again changes nothing.
    for (int frame = sourceFrameCount(change.before); frame < std::ssize(change.frames); ++frame) {
        if (change.frames[frame].index == Match::gone)
            stepsOfLostFrame.try_emplace(frame);
    }
    if (stepsOfLostFrame.empty())
        return;

    auto atlas = std::make_shared<Atlas>(change.after);
    for (const auto& [index, steps] : stepsOfLostFrame) {
        for (Step* step : steps)
            step->frame = int(atlas->frames.size());
        atlas->frames.push_back(asMissing(change.before.frames[index]));
    }
    sprite.atlas = std::move(atlas);
}

void listGuesses(const Sprite& before, Sprite& after, const ArtChange& change)
{
    std::vector<bool> isGuess(after.atlas->frames.size());
    for (const Clip& clip : before.clips) {
        for (const Step& step : clip.steps) {
            if (change.frames[step.frame].isGuess && isTuned(step, change.before))
                isGuess[change.frames[step.frame].index] = true;
        }
    }
    Problems doubts;
    for (const Clip& clip : after.clips)
        warnOfSteps(doubts, after, clip, tr("the frames changed too much to be sure that the tuning belongs on %1"),
                    [&](const Step& step) -> bool { return isGuess[step.frame]; });
    if (!doubts.empty()) {
        auto atlas = std::make_shared<Atlas>(*after.atlas);
        std::ranges::move(doubts, std::back_inserter(atlas->problems));
        after.atlas = std::move(atlas);
    }
}

} // namespace

Sprite carryOver(const Sprite& sprite, const std::shared_ptr<const Atlas>& art, const std::vector<Match>& frames)
{
    const ArtChange change{*sprite.atlas, *art, frames, shiftsOfArt(*sprite.atlas, *art, frames),
                           hasPlacedSteps(sprite)};
    const std::vector<Match> tags = matchTags(change.before, change.after, frames);

    Sprite result = sprite;
    result.atlas = art;
    result.clips.clear();
    for (const Clip& clip : sprite.clips) {
        const int tag = clip.tag < 0 ? Match::gone : tags[clip.tag].index;
        if (clip.tag < 0 || tag != Match::gone || !leavesWithItsTag(clip, change))
            result.clips.push_back(mergeClip(clip, tag, change));
    }
    addClipsForNewTags(result, tags);
    keepLostFrames(result, change);
    listGuesses(sprite, result, change);
    return result;
}

void addClipsForNewTags(Sprite& sprite, const std::vector<Match>& tags)
{
    std::vector<bool> isKnown(sprite.atlas->tags.size());
    for (const Match& tag : tags) {
        if (tag.index != Match::gone)
            isKnown[tag.index] = true;
    }
    for (Clip& clip : sprite.clips) {
        for (int tag = 0; clip.tag < 0 && tag < std::ssize(isKnown); ++tag) {
            if (!isKnown[tag] && clip.name == sprite.atlas->tags[tag].name) {
                clip.tag = tag;
                isKnown[tag] = true;
            }
        }
    }
    addClipsOfTags(sprite, [&](int tag) { return !isKnown[tag]; });
}

int addLostFrame(Sprite& sprite, const Frame& lost)
{
    const std::vector<Frame>& frames = sprite.atlas->frames;
    const auto known =
        std::find_if(frames.begin() + sourceFrameCount(*sprite.atlas), frames.end(),
                     [&](const Frame& frame) { return frame.hash == lost.hash && frame.name == lost.name; });
    const int index = int(known - frames.begin());
    if (known == frames.end()) {
        auto atlas = std::make_shared<Atlas>(*sprite.atlas);
        atlas->frames.push_back(asMissing(lost));
        sprite.atlas = std::move(atlas);
    }
    return index;
}

Problems lostFrames(const Sprite& sprite)
{
    Problems problems;
    if (std::ranges::all_of(sprite.atlas->frames, &Frame::missing))
        return problems; // The atlas's own problem says why.
    for (const Clip& clip : sprite.clips)
        warnOfSteps(problems, sprite, clip, tr("the art no longer has %1; the tuning is kept for its return"),
                    [&](const Step& step) { return sprite.frameOf(step).missing; });
    return problems;
}

} // namespace sprout
