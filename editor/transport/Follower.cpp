#include "editor/transport/Follower.h"

#include "gamecore/scenes/Game.h"

namespace sprout {
namespace {

std::optional<Duration> timeInClip(const World& world, ClipRef clip)
{
    const auto actor = std::ranges::find(world.actors, clip, &Actor::clip);
    if (actor == world.actors.end())
        return std::nullopt;
    return std::max(actor->clipTime - Duration(1), Duration()); // As poseOf() shows it.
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

void Follower::pick(const Origin& origin)
{
    if (origin.actor != 0)
        m_actor = origin.actor;
    select(origin);
}

void Follower::show(const HitCue& hit)
{
    const Clip* clip = m_game.content().findClip(hit.source.clip);
    if (!clip)
        return;
    const auto step = std::ranges::find(clip->steps, hit.source.step, &Step::id);
    if (step == clip->steps.end())
        return;
    const auto box = std::ranges::find(step->hitBoxes, hit.damage, &HitBox::damage);
    m_selection.selectHitBox(hit.source.clip, step->id,
                             box == step->hitBoxes.end() ? 0 : int(box - step->hitBoxes.begin()));
}

void Follower::updateTimes()
{
    const Session* session = m_game.session();
    if (!session || session->isLive()) {
        m_selection.setFightTimes({});
        return;
    }
    const Selection::Items& items = m_selection.items();
    m_selection.setFightTimes(
        {timeInClip(session->shown().moment.world, items.clip), timeInShake(*session, items.shake)});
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
