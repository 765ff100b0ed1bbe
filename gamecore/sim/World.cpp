#include "gamecore/sim/World.h"

#include "gamecore/sim/Motion.h"
#include "gamecore/sim/Pose.h"

#include <bit>

namespace sprout {

const Actor* World::findActor(int serial) const
{
    const auto found = std::ranges::find(actors, serial, &Actor::serial);
    return found == actors.end() ? nullptr : &*found;
}

const Actor* World::opponentOf(const Actor& actor) const
{
    const Actor* nearest = nullptr;
    const auto distance = [&](const Actor& other) { return (other.position - actor.position).length(); };
    for (const Actor& other : actors) {
        const bool isOpponent = other.kind == ActorKind::Fighter && other.team != actor.team && other.isAlive();
        if (isOpponent && (!nearest || distance(other) < distance(*nearest)))
            nearest = &other;
    }
    return nearest;
}

void World::add(Actor actor)
{
    if (actors.size() >= maxActors)
        return;
    actor.serial = ++lastSerial;
    actors.push_back(actor);
}

Actor makeFighter(const Fighter& fighter, Vector2 feet, const Content& content)
{
    return {.type = fighter.id,
            .position = feet,
            .clip = clipOfState(fighter, State::Idle, content),
            .health = fighter.health};
}

World makeWorld(const std::vector<Id>& fighters, const Rules& rules, const Level& level, const Content& content,
                std::uint64_t seed)
{
    World world{.rules = rules, .phase = rules.countdown ? Phase::Countdown : Phase::Fighting, .random = Random(seed)};
    for (std::size_t player = 0; player < fighters.size(); ++player) {
        const Fighter& fighter = *content.fighters.find(fighters[player]);
        Actor actor = makeFighter(fighter, level.starts[player], content);
        actor.player = actor.team = int(player);
        actor.facing = actor.position.x <= level.bounds.centre().x ? Facing::Right : Facing::Left;
        actor.secondPalette = player > 0 && fighter.sprite == world.actors.front().clip.sprite;
        moveFighter(actor, fighter, {}, level, {}); // Finds what it stands on.
        world.add(actor);
        world.scores[player].lives = rules.lives;
    }
    return world;
}

std::uint64_t hashOf(const World& world)
{
    std::uint64_t hash = Random(world.random).next();
    const auto add = [&hash](auto... numbers) {
        ((hash = Random(hash, std::bit_cast<std::uint64_t>(double(numbers))).next()), ...);
    };
    add(world.tick, int(world.phase), world.winner, world.lastSerial);
    for (const Score& score : world.scores)
        add(score.lives, score.damageDealt, score.hitsLanded, score.bestCombo, score.falls);
    for (const Actor& actor : world.actors) {
        add(actor.serial, actor.position.x, actor.position.y, actor.velocity.x, actor.velocity.y, int(actor.facing),
            int(actor.state), actor.clipTime.count(), actor.health, actor.energy);
    }
    return hash;
}

} // namespace sprout
