#include "gamecore/repaint/ReplayEdits.h"

#include "gamecore/repaint/CarryOver.h"

namespace sprout {

namespace {

bool clipsPlayAlike(const Clip* one, const Clip* other)
{
    const auto plain = [](Clip clip) {
        for (Step& step : clip.steps)
            step.id = 0;
        return clip;
    };
    return one && other && plain(*one) == plain(*other);
}

/// `before` and `after` have the same steps. `carried` is `after` on the art of `clip`, and so has its places right.
void replayValues(const Clip& before, const Clip& after, const Clip& carried, Clip& clip)
{
    replayFields(before, after, after, clip);
    if (before.name != after.name)
        clip.name = after.name;
    for (std::size_t i = 0; i < after.steps.size(); ++i) {
        const Step& was = before.steps[i];
        const Step& now = after.steps[i];
        const auto step = was == now ? clip.steps.end() : std::ranges::find(clip.steps, now.id, &Step::id);
        if (step == clip.steps.end())
            continue;
        const auto moved = std::ranges::find(carried.steps, now.id, &Step::id);
        const Step& edited = moved != carried.steps.end() && moved->frame == step->frame ? *moved : now;
        replayFields(was, now, edited, *step);
        const auto replayList = [&](auto list) {
            if (was.*list != now.*list)
                *step.*list = edited.*list;
        };
        replayList(&Step::hurtBoxes);
        replayList(&Step::hitBoxes);
        replayList(&Step::events);
        replayList(&Step::points);
        replayList(&Step::branches);
    }
}

/// Whether each step that was edited is in `clip` too, and no step was added, removed or moved.
bool canReplayValues(const Clip& before, const Clip& after, const Clip& clip)
{
    return std::ranges::equal(before.steps, after.steps, [&](const Step& was, const Step& now) {
        return was == now ||
               (was.id == now.id && was.frame == now.frame && std::ranges::count(clip.steps, now.id, &Step::id) > 0);
    });
}

/// Puts a clip of `from` into `sprite`, which is on the same art, along with the lost frames that it shows.
void adoptClip(Clip clip, const Sprite& from, Sprite& sprite)
{
    const int count = sourceFrameCount(*sprite.atlas);
    for (Step& step : clip.steps) {
        if (step.frame >= count)
            step.frame = addLostFrame(sprite, from.frameOf(step));
    }
    Clip* present = sprite.findClip(clip.id);
    (present ? *present : sprite.clips.emplace_back()) = std::move(clip);
}

} // namespace

void replayEdits(const Sprite& before, const Sprite& after, const std::shared_ptr<const Atlas>& art, Sprite& sprite)
{
    std::erase_if(sprite.clips, [&](const Clip& clip) { return before.findClip(clip.id) && !after.findClip(clip.id); });
    const Sprite carriedBefore = carriedTo(before, art);
    const Sprite carriedAfter = carriedTo(after, art);
    for (const Clip& now : after.clips) {
        const Clip* was = before.findClip(now.id);
        const Clip* carried = carriedAfter.findClip(now.id);
        if (was && *was == now)
            continue;
        // A clip that the other art had bent out of shape keeps its own, and takes only the values.
        if (Clip* clip = sprite.findClip(now.id);
            was && clip && !clipsPlayAlike(clip, carriedBefore.findClip(now.id)) && canReplayValues(*was, now, *clip))
            replayValues(*was, now, carried ? *carried : now, *clip);
        else if (carried)
            adoptClip(*carried, carriedAfter, sprite);
    }
}

Sprite carriedTo(const Sprite& sprite, const std::shared_ptr<const Atlas>& art)
{
    auto source = std::make_shared<Atlas>(*art);
    source->frames.resize(std::size_t(sourceFrameCount(*art)));
    return carryOver(sprite, source, matchFrames(*sprite.atlas, *source));
}

bool playsAlike(const Sprite& one, const Sprite& other)
{
    return one.clips.size() == other.clips.size() && std::ranges::all_of(one.clips, [&](const Clip& clip) {
               return clipsPlayAlike(&clip, other.findClip(clip.id));
           });
}

} // namespace sprout
