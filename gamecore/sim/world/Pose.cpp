#include "gamecore/sim/world/Pose.h"

#include "gamecore/sprite/Sampler.h"

namespace sprout {

Pose poseAt(ClipRef clip, Duration time, const Content& content)
{
    const Sprite* sprite = content.sprites.find(clip.sprite);
    const Clip* found = sprite ? sprite->findClip(clip.clip) : nullptr;
    const std::optional<Showing> showing = found ? Sampler(*found).at(time) : std::nullopt;
    return showing ? Pose{sprite, found, &found->steps[std::size_t(showing->step)]} : Pose{};
}

Pose poseOf(const Actor& actor, const Content& content)
{
    return poseAt(actor.action.clip, actor.action.clipTime - Duration(1), content); // The last instant that has played.
}

ClipRef clipOfState(const Fighter& fighter, State state, const Content& content)
{
    const Sprite* sprite = content.sprites.find(fighter.sprite);
    const Clip* clip = sprite ? clipFor(fighter, *sprite, state) : nullptr;
    return {fighter.sprite, clip ? clip->id : Id()};
}

std::vector<Box> hurtBoxesOf(const Actor& actor, const Fighter& fighter, const Pose& pose)
{
    if (!pose || pose.step->hurtBoxes.empty())
        return {bodyAt(actor.body.position, fighter)};
    std::vector<Box> boxes = pose.step->hurtBoxes;
    for (Box& box : boxes)
        box = pose.sprite->fromPivot(*pose.step, box, actor.body.facing).translated(actor.body.position);
    return boxes;
}

} // namespace sprout
