#pragma once

#include "gamecore/sim/modes/BurrowRules.h"
#include "tests/gamecore/burrow/Routes.h"

namespace sprout {

/// A scripted player for one floor. It knows the way, fights what it meets and fetches berries when hurt, but it never
/// dodges. It has only the buttons.
class Digger {
public:
    Digger(const Cave& cave, const Fighter& fighter, const Content& content)
        : m_cave(cave), m_fighter(fighter), m_content(content), m_leaps(leapsOf(fighter, content)),
          m_routes(cave.tiles, fighter, m_leaps)
    {}

    Input play(const World& world) { return m_input = m_input.then(choose(world)); }

private:
    static Buttons towards(double x) { return {x < 0 ? Button::Left : Button::Right}; }

    Buttons choose(const World& world)
    {
        const Actor& hero = world.actors.front();
        if (m_leap && hero.action.state != State::Hurt && (m_leapTick < 12 || !hero.isGrounded()))
            return m_leap->buttonsAt(m_leapTick++);
        m_leap = nullptr;
        if (!hero.isGrounded()) // Knocked into the air, it drifts on, which also gets it out of thorns.
            return hero.isFree() && hero.status.safeTicks > 0 ? towards(m_heading) : Buttons();

        const bool isInLastRoom = m_cave.lastRoom.grown(1).contains(hero.body.position);
        const Actor* pest = nearestPest(world, isInLastRoom);
        const Vector2 gap = pest ? pest->body.position - hero.body.position : Vector2{};
        const bool isNear = pest && std::abs(gap.x) < 330 && gap.y > -70 && gap.y < 30;
        const int dealt = world.scores[0].damageDealt;
        if (std::exchange(m_dealt, dealt) != dealt || !isNear)
            m_lastSuccess = world.tick;
        // Shots that keep missing, over a head or into a step, are given up for blows.
        const bool keepsAway = shoots() && Ticks(world.tick - m_lastSuccess) < 2s;
        if (isNear && std::abs(gap.x) < (keepsAway ? 330 : 110)) {
            if (gap.x * sign(hero.body.facing) < 0)
                return towards(gap.x);
            if (world.tick % 12 != 0)
                return {};
            if (hero.energy >= fullEnergy)
                return {Button::Special};
            return std::abs(gap.x) < 110 && shoots() ? Buttons{Button::Down, Button::Attack} : Buttons{Button::Attack};
        }
        return goTo(hero, isNear || (pest && isInLastRoom) ? pest->body.position : nextStop(world));
    }

    bool shoots() const
    {
        const Clip* clip = m_content.findClip({m_fighter.sprite, m_fighter.moves.front().clip});
        return std::ranges::any_of(clip->steps, [](const Step& step) {
            return std::ranges::count(step.events, EventKind::Spawn, &Event::kind) > 0;
        });
    }

    const Actor* nearestPest(const World& world, bool isInLastRoom) const
    {
        const Vector2 hero = world.actors.front().body.position;
        const Actor* nearest = nullptr;
        for (const Actor& actor : world.actors) {
            const bool matters =
                isInLastRoom ? m_cave.lastRoom.grown(1).contains(actor.body.position)
                             : m_cave.tiles.isInSight(hero - Vector2{0, 40}, actor.body.position - Vector2{0, 40});
            if (actor.isPest() && actor.isAlive() && matters &&
                (!nearest || (actor.body.position - hero).length() < (nearest->body.position - hero).length()))
                nearest = &actor;
        }
        return nearest;
    }

    Vector2 nextStop(const World& world)
    {
        const Actor& hero = world.actors.front();
        if (m_berry && (world.run().taken[*m_berry] || hero.health == m_fighter.health))
            m_berry.reset();
        for (std::size_t index = 0; index < m_cave.pickups.size() && !m_berry; ++index) {
            const Pickup& pickup = m_cave.pickups[index];
            const Vector2 gap = pickup.foot - hero.body.position;
            if (pickup.kind == PickupKind::Berry && !world.run().taken[index] &&
                hero.health * 4 <= m_fighter.health * 3 && gap.length() < 1100 &&
                m_routes.placeAt(pickup.foot) != Routes::nowhere)
                m_berry = index;
        }
        return m_berry ? m_cave.pickups[*m_berry].foot : m_cave.goal;
    }

    Buttons goTo(const Actor& hero, Vector2 target)
    {
        target.y = std::ceil(target.y / tileSide) * tileSide;
        for (int fallen = 0; fallen < 16 && m_routes.placeAt(target) == Routes::nowhere; ++fallen)
            target.y += tileSide;
        if (const int goal = m_routes.placeAt(target); std::exchange(m_goal, goal) != goal || m_ticks.empty())
            m_ticks = m_routes.ticksTo(goal);
        const int here = m_routes.placeAt(hero.body.position);
        if (here == m_goal || here == Routes::nowhere || m_routes.movesFrom(here).empty())
            return towards(target.x - hero.body.position.x);

        const Routes::Move move = std::ranges::min(m_routes.movesFrom(here), {}, [this](const Routes::Move& each) {
            return each.ticks + m_ticks[std::size_t(each.to)];
        });
        m_heading = m_routes.feetAt(move.to).x - hero.body.position.x;
        if (!move.leap)
            return towards(m_heading);
        const double brakes = hero.body.velocity.x * std::abs(hero.body.velocity.x) / (2 * m_fighter.acceleration);
        const double error = m_routes.feetAt(here).x - hero.body.position.x - brakes;
        if (std::abs(error) > 5)
            return towards(error);
        if (hero.body.velocity.x == 0 && hero.isFree()) {
            m_leap = move.leap;
            m_leapTick = 0;
        }
        return {};
    }

    const Cave& m_cave;
    const Fighter& m_fighter;
    const Content& m_content;
    std::vector<Leap> m_leaps;
    Routes m_routes;
    int m_goal = Routes::nowhere;
    std::vector<int> m_ticks; ///< To the goal, from each place.
    std::optional<std::size_t> m_berry;
    int m_dealt = 0;
    int m_lastSuccess = 0;
    double m_heading = 1;
    const Leap* m_leap = nullptr;
    int m_leapTick = 0;
    Input m_input;
};

} // namespace sprout
