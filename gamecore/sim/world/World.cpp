#include "gamecore/sim/world/World.h"

#include "gamecore/sim/world/Pose.h"

namespace sprout {

bool World::isWonBy(const Actor& actor) const
{
    return std::visit([&](const auto& played) { return played.isWonBy(actor.identity.team); }, mode);
}

bool World::isGameOver() const
{
    return phase == Phase::Over && !std::visit([](const auto& played) { return played.goesOn(); }, mode);
}

const Actor* World::findActor(int serial) const
{
    const auto found = std::ranges::find(actors, serial, [](const Actor& actor) { return actor.identity.serial; });
    return found == actors.end() ? nullptr : &*found;
}

const Actor* World::opponentOf(const Actor& actor) const
{
    const Actor* nearest = nullptr;
    const auto distance = [&](const Actor& other) { return (other.body.position - actor.body.position).length(); };
    for (const Actor& other : actors) {
        const bool isOpponent = other.isFighter() && other.identity.team != actor.identity.team && other.isAlive();
        if (isOpponent && (!nearest || distance(other) < distance(*nearest)))
            nearest = &other;
    }
    return nearest;
}

void World::add(Actor actor)
{
    if (actors.size() >= maxActors)
        return;
    actor.identity.serial = ++lastSerial;
    actors.push_back(actor);
}

Actor makeFighter(const Fighter& fighter, Vector2 feet, const Content& content)
{
    return {.identity = {.type = fighter.id},
            .health = fighter.health,
            .body = {.position = feet},
            .action = {.clip = clipOfState(fighter, State::Idle, content)}};
}

} // namespace sprout
