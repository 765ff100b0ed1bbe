#include "gamecore/sim/actors/Grab.h"

#include "gamecore/sim/actors/Motion.h"
#include "gamecore/sim/world/Pose.h"

#include <algorithm>

namespace sprout {
namespace {

QString pointOf(const HitBoxRef& box, const Content& content)
{
    const Clip* clip = content.findClip(box.clip);
    if (!clip)
        return {};
    const auto step = std::ranges::find(clip->steps, box.step, &Step::id);
    return step != clip->steps.end() && box.index < std::ssize(step->hitBoxes) ? step->hitBoxes[box.index].point
                                                                               : QString();
}

void carry(Tick& tick, Actor& holder, Actor& target, const Fighter& fighter)
{
    Grab& grab = holder.action.grab;
    grab.offset = poseOf(holder, tick.content).offsetOf(pointOf(grab.box, tick.content)).value_or(grab.offset);
    const Vector2 middle = holder.body.position + turned(grab.offset, holder.body.facing);
    target.body.platform = noPlatform;
    moveFighter(target, fighter, middle - bodyAt(target.body.position, fighter).centre(), tick.level, tick.time());
}

} // namespace

void carryTheGrabbed(Tick& tick)
{
    std::vector<Actor>& actors = tick.world.actors;
    for (Actor& target : actors) {
        const Fighter* fighter = target.action.state == State::Grabbed ? fighterOf(target, tick.content) : nullptr;
        if (!fighter)
            continue;
        const auto holder = std::ranges::find(actors, target.identity.serial,
                                              [](const Actor& each) { return each.action.grab.target; });
        if (holder != actors.end())
            carry(tick, *holder, target, *fighter);
        else
            target.status.stunTicks = 0;
    }
    for (Actor& holder : actors) {
        const Actor* target =
            holder.action.grab.target != 0 ? tick.world.findActor(holder.action.grab.target) : nullptr;
        if (!target || target->action.state != State::Grabbed)
            holder.action.grab.target = 0;
    }
}

} // namespace sprout
