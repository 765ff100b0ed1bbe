#include "editor/transport/Follower.h"

#include "gamecore/base/Assign.h"
#include "gamecore/sim/world/Pose.h"

namespace sprout {
namespace {

std::optional<Duration> timeInClip(const World& world, ClipRef clip)
{
    const auto actor = std::ranges::find(world.actors, clip, [](const Actor& each) { return each.action.clip; });
    if (actor == world.actors.end())
        return std::nullopt;
    return std::max(actor->action.clipTime - Duration(1), Duration()); // As poseOf() shows it.
}

std::optional<Duration> timeInShake(const Session& session, Id id)
{
    const Shake* shake = session.shown().content->shakes.find(id);
    const History& track = session.track();
    for (int age = 0; shake && Ticks(age) < shake->duration && session.position() - age >= track.first(); ++age) {
        if (std::ranges::count(track.at(session.position() - age).cues.shakes, id, &ShakeCue::shake) > 0)
            return Ticks(age);
    }
    return std::nullopt;
}

} // namespace

void Follower::pick(const Origin& origin, const Session* session)
{
    if (origin.actor != 0)
        m_actor = origin.actor;
    select(origin, session);
}

void Follower::updateTimes(const Session* session)
{
    if (!session || session->isLive()) {
        m_selection.setFightTimes({});
        return;
    }
    const Selection::Items& items = m_selection.items();
    m_selection.setFightTimes(
        {timeInClip(session->shown().moment.world, items.clip), timeInShake(*session, items.shake)});
}

void Follower::follow(const Session* session)
{
    if (!session)
        return;
    const Record& record = session->shown();
    const Actor* clicked = record.moment.world.findActor(m_actor);
    const Actor& actor = clicked ? *clicked : record.moment.world.actors.front();
    const Pose pose = poseOf(actor, *record.content);
    if (!pose)
        return;
    // Only a change is passed on, so while the game is paused the user can select other frames.
    if (assignIfChanged(m_followed, {actor.action.clip, pose.step->id}))
        select({actor.action.clip, pose.step->id, pose.step->frame, actor.identity.serial}, session);
}

void Follower::select(const Origin& origin, const Session* session)
{
    Selection::Items items = m_selection.items();
    items.clip = origin.clip;
    items.steps = {origin.step};
    items.frames = {origin.frame};
    if (const Actor* actor = session ? session->shown().moment.world.findActor(origin.actor) : nullptr)
        (actor->isFighter() ? items.fighter : items.shot) = actor->identity.type;
    m_selection.select(items);
}

} // namespace sprout
