#include "gamecore/repaint/ClipMerge.h"

#include "gamecore/base/Lists.h"
#include "gamecore/repaint/ArtShift.h"
#include "gamecore/repaint/ReplayEdits.h"
#include "gamecore/sprite/Sprite.h"

#include <QHash>
#include <span>

namespace sprout {
namespace {

int frameAfter(int frame, const ArtChange& change)
{
    const int index = change.frames[frame].index;
    return index == Match::gone ? int(change.after.frames.size()) + frame : index;
}

Step carriedOver(Step step, const ArtChange& change)
{
    const Step before = makeStep(change.before, step.frame, step.id);
    step.frame = frameAfter(step.frame, change);
    if (step.frame >= std::ssize(change.after.frames))
        return step;

    const Step after = makeStep(change.after, step.frame, step.id);
    followSource(step.duration, before.duration, after.duration);

    const std::optional<Vector2>& resized = change.shifts[before.frame];
    const Vector2 shift = resized.value_or(Vector2());
    const QSize stretch = stretchOfArt(change.before.frames[before.frame], change.after.frames[step.frame]);
    const auto moved = [&](Vector2 at) { return Vector2{at.x * stretch.width(), at.y * stretch.height()} + shift; };
    const auto movedBox = [&](const Box& box) {
        const Vector2 corner = moved(box.topLeft());
        return Box{corner.x, corner.y, box.width * stretch.width(), box.height * stretch.height()};
    };
    const bool isStated = change.before.frames[before.frame].pivot || change.after.frames[step.frame].pivot;
    const bool goesWithArt = step.pivot != before.pivot || (resized && change.isPlaced && !isStated);
    step.pivot = goesWithArt ? moved(step.pivot) : after.pivot;

    step.hurtBoxes = step.hurtBoxes == before.hurtBoxes ? after.hurtBoxes : listOf(step.hurtBoxes, movedBox);
    if (step.hitBoxes == before.hitBoxes) {
        step.hitBoxes = after.hitBoxes;
    } else {
        for (HitBox& hit : step.hitBoxes)
            hit.box = movedBox(hit.box);
    }
    for (Point& point : step.points)
        point.place = moved(point.place);
    for (Event& event : step.events)
        event.offset = event.from == Anchor::Art ? moved(event.offset) : event.offset;
    return step;
}

/// `step` with the pivot and hurt boxes that were set on its neighbour, so that a new frame does not jump.
Step inLineWith(Step step, const Step& neighbour, const Atlas& neighboursAtlas)
{
    const Step untuned = makeStep(neighboursAtlas, neighbour.frame, neighbour.id);
    if (neighbour.pivot != untuned.pivot)
        step.pivot = neighbour.pivot;
    if (neighbour.hurtBoxes != untuned.hurtBoxes)
        step.hurtBoxes = neighbour.hurtBoxes;
    return step;
}

/// The places in a list of frames, each of which can be claimed once.
class Places {
public:
    static constexpr int none = -1;

    explicit Places(const std::vector<int>& frames)
    {
        for (int place = int(frames.size()) - 1; place >= 0; --place)
            m_unclaimed[frames[place]].push_back(place);
    }
    bool holds(int frame) const { return m_unclaimed.contains(frame); }
    int claim(int frame)
    {
        const auto places = m_unclaimed.find(frame);
        return places == m_unclaimed.end() || places->isEmpty() ? none : places->takeLast();
    }

private:
    QHash<int, QList<int>> m_unclaimed;
};

/// A step that stands for a place in the new tag, and the steps after it that stand for none.
struct StepRun {
    int place = Places::none;
    std::vector<Step> steps;
};

/// Parts the steps into runs, less those that only showed a frame that has left the tag. They are in the new tag's
/// order, unless they had been put in another order than the old tag's.
std::vector<StepRun> runsOf(const Clip& clip, const Tag& before, Places& newPlaces, const ArtChange& change)
{
    Places oldPlaces(before.frames);
    QHash<int, int> newPlaceOf;
    for (int place = 0; place < std::ssize(before.frames); ++place)
        newPlaceOf.insert(place, newPlaces.claim(frameAfter(before.frames[place], change)));
    const auto stays = [&](const Step& step) { return newPlaces.holds(frameAfter(step.frame, change)); };
    const auto firstToStay = std::ranges::find_if(clip.steps, stays);
    const Step* neighbour = firstToStay == clip.steps.end() ? nullptr : &*firstToStay;

    std::vector<StepRun> runs(1);
    bool isInTagOrder = true;
    int lastOldPlace = Places::none;
    for (const Step& step : clip.steps) {
        if (stays(step))
            neighbour = &step;
        const int oldPlace = oldPlaces.claim(step.frame);
        if (oldPlace != Places::none)
            isInTagOrder &= std::exchange(lastOldPlace, oldPlace) < oldPlace;
        const int place =
            oldPlace != Places::none ? newPlaceOf[oldPlace] : newPlaces.claim(frameAfter(step.frame, change));
        const Step untuned = makeStep(change.before, step.frame, step.id);
        const bool addsNothing =
            step == untuned || (neighbour && step == inLineWith(untuned, *neighbour, change.before));
        if (place != Places::none)
            runs.push_back({.place = place});
        else if (addsNothing && (oldPlace != Places::none || (oldPlaces.holds(step.frame) && !stays(step))))
            continue;
        runs.back().steps.push_back(carriedOver(step, change));
    }
    if (isInTagOrder)
        std::ranges::sort(runs, {}, &StepRun::place);
    return runs;
}

std::vector<Step> stepsFollowingTag(const Clip& clip, const Tag& before, const Tag& after, const ArtChange& change)
{
    Places newPlaces(after.frames);
    std::vector<StepRun> runs = runsOf(clip, before, newPlaces, change);

    std::vector<StepRun*> runAt(after.frames.size());
    for (StepRun& run : std::span(runs).subspan(1))
        runAt[run.place] = &run;
    std::vector<bool> isNew(after.frames.size());
    for (const int frame : after.frames) {
        if (const int place = newPlaces.claim(frame); place != Places::none)
            isNew[place] = true;
    }

    int id = clip.freeStepId();
    StepRun* previous = &runs.front();
    const StepRun* neighbour = runs.size() > 1 ? &runs[1] : nullptr;
    for (std::size_t place = 0; place < after.frames.size(); ++place) {
        if (runAt[place]) {
            neighbour = previous = runAt[place];
        } else if (isNew[place]) {
            const Step step = makeStep(change.after, after.frames[place], id++);
            previous->steps.push_back(neighbour ? inLineWith(step, neighbour->steps.front(), change.after) : step);
        }
    }

    std::vector<Step> steps;
    for (StepRun& run : runs)
        std::ranges::move(run.steps, std::back_inserter(steps));
    return steps;
}

/// Keeps the loop beginning at the same step.
int introAfter(const Clip& before, const Clip& after)
{
    if (before.introSteps == 0 || before.introSteps >= std::ssize(before.steps))
        return before.introSteps;
    const auto loopStart = std::ranges::find(after.steps, before.steps[before.introSteps].id, &Step::id);
    return loopStart == after.steps.end() ? before.introSteps : int(loopStart - after.steps.begin());
}

} // namespace

bool isTuned(const Step& step, const Atlas& atlas)
{
    return step != makeStep(atlas, step.frame, step.id);
}

Clip mergeClip(const Clip& clip, int tag, const ArtChange& change)
{
    Clip merged = clip;
    merged.tag = tag;
    for (Step& step : merged.steps)
        step = carriedOver(step, change);
    if (clip.tag < 0 || tag < 0)
        return merged;

    const Tag& before = change.before.tags[clip.tag];
    const Tag& after = change.after.tags[tag];
    followSource(merged.name, before.name, after.name);
    followSource(merged.direction, before.direction, after.direction);
    followSource(merged.repeat, before.repeat, after.repeat);
    if (!std::ranges::equal(before.frames, after.frames, {}, [&](int frame) { return frameAfter(frame, change); })) {
        merged.steps = stepsFollowingTag(clip, before, after, change);
        merged.introSteps = introAfter(clip, merged);
    }
    return merged;
}

} // namespace sprout
