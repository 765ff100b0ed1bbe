#include "editor/transport/Follower.h"

#include "gamecore/scenes/Game.h"

namespace sprout {

void Follower::pick(const Origin& origin)
{
    if (origin.actor != 0)
        m_actor = origin.actor;
    select(origin);
}

void Follower::follow()
{
    if (!m_game.session())
        return;
    const Record& record = m_game.session()->shown();
    const Actor* clicked = record.moment.world.findActor(m_actor);
    const Actor& actor = clicked ? *clicked : record.moment.world.actors.front();
    const Pose pose = poseOf(actor, *record.content);
    if (!pose)
        return;
    // Only a change is passed on, so while the game is paused the user can select other frames.
    if (const std::pair now(actor.clip, pose.step->id); std::exchange(m_followed, now) != now)
        select({actor.clip, pose.step->id, pose.step->frame, actor.serial});
}

void Follower::select(const Origin& origin)
{
    Selection::Items items = m_selection.items();
    items.clip = origin.clip;
    items.steps = {origin.step};
    items.frames = {origin.frame};
    if (const Actor* actor =
            m_game.session() ? m_game.session()->shown().moment.world.findActor(origin.actor) : nullptr)
        (actor->kind == ActorKind::Fighter ? items.fighter : items.shot) = actor->type;
    m_selection.select(items);
}

} // namespace sprout
