#include "gamecore/sim/modes/Pests.h"

#include "gamecore/sim/actors/FighterUpdate.h"

#include <span>

namespace sprout {
namespace {

/// No pest attacks from farther than this, so every warning is on screen.
constexpr Vector2 sightRange{540, 300};
constexpr double chestHeight = 44;

enum class BossMove { Swipe, Rush, CaveIn };

class PestMind {
public:
    PestMind(Tick& tick, Actor& actor, Mind& mind, const Fighter& fighter)
        : m_world(tick.world), m_cave(*tick.level.cave), m_actor(actor), m_mind(mind), m_fighter(fighter),
          m_hero(tick.world.actors.front()), m_gap(m_hero.body.position - actor.body.position)
    {}

    Buttons think()
    {
        if (!m_actor.isInMove())
            m_mind.restTicks -= int(m_mind.restTicks > 0);
        if (!m_actor.isFree() || m_actor.status.hitStopTicks > 0)
            return {};
        switch (m_fighter.role) {
        case Role::Walker: return walk();
        case Role::Flier: return fly();
        case Role::Spitter: return spit();
        case Role::Boss: return boss();
        case Role::Playable: break;
        }
        return {};
    }

private:
    static Buttons towards(Facing way) { return {way == Facing::Left ? Button::Left : Button::Right}; }
    Facing heroSide() const { return m_gap.x < 0 ? Facing::Left : Facing::Right; }
    bool isRested() const { return m_mind.restTicks == 0; }

    bool seesHero() const
    {
        return std::abs(m_gap.x) < sightRange.x && std::abs(m_gap.y) < sightRange.y &&
               m_cave.tiles.isInSight(m_actor.body.position - Vector2{0, chestHeight},
                                      m_hero.body.position - Vector2{0, chestHeight});
    }

    /// Whether there is floor ahead, with neither wall nor thorns.
    bool canWalk(Facing way) const
    {
        const QPoint ahead = tileAt(m_actor.body.position + turned({m_fighter.bodyWidth / 2 + 10, -1}, way));
        return m_cave.tiles.at(ahead) == Tile::Air && m_cave.tiles.holds(ahead.x(), ahead.y() + 1);
    }

    Buttons watchHero()
    {
        m_actor.body.facing = heroSide();
        return {};
    }

    /// Pests rest less between attacks on each floor.
    Buttons attack(int restTicks)
    {
        watchHero();
        m_mind.restTicks = restTicks * (6 - m_cave.depth) / 5 + m_world.random.between(0, 20);
        return {Button::Attack};
    }

    Buttons patrol()
    {
        constexpr double range = 170;
        if ((m_world.tick + m_actor.identity.serial * 67) % 260 < 60)
            return {};
        const Facing ahead = m_actor.body.facing;
        if (canWalk(ahead) && (m_actor.body.position.x - m_mind.home.x) * sign(ahead) < range)
            return towards(ahead);
        return canWalk(opposite(ahead)) ? towards(opposite(ahead)) : Buttons();
    }

    Buttons walk()
    {
        constexpr double chargeRange = 280;
        if (!seesHero() || m_gap.y > tileSide || m_gap.y < -3 * tileSide)
            return patrol();
        if (isRested() && std::abs(m_gap.x) < chargeRange && m_actor.isGrounded())
            return attack(50);
        return std::abs(m_gap.x) > chargeRange / 2 && canWalk(heroSide()) ? towards(heroSide()) : watchHero();
    }

    Buttons flyTo(Vector2 place) const
    {
        constexpr double nearEnough = 24;
        const Vector2 way = place - m_actor.body.position;
        Buttons buttons;
        buttons.addIf(Button::Left, way.x < -nearEnough);
        buttons.addIf(Button::Right, way.x > nearEnough);
        buttons.addIf(Button::Jump, way.y < -nearEnough);
        buttons.addIf(Button::Down, way.y > nearEnough);
        return buttons;
    }

    /// It dives from above and to one side, and then rests low enough to be hit.
    Buttons fly()
    {
        constexpr double leash = 800;
        if (!seesHero() || (m_hero.body.position - m_mind.home).length() > leash)
            return flyTo(m_mind.home +
                         Vector2{(m_world.tick + m_actor.identity.serial * 41) / 100 % 2 ? 70.0 : -70.0, 0});
        if (isRested() && std::abs(m_gap.x) < 210 && m_gap.y > 90 && m_gap.y < 200)
            return attack(100);
        watchHero();
        return flyTo(m_hero.body.position - turned({150, isRested() ? 150.0 : 20.0}, heroSide()));
    }

    Buttons spit()
    {
        if (!seesHero())
            return patrol();
        return isRested() && m_gap.y > -3 * tileSide ? attack(100) : watchHero();
    }

    /// It goes round a fixed order of moves, which a player can learn; one who keeps out of reach gets the rocks.
    Buttons boss()
    {
        using enum BossMove;
        constexpr std::array calm{Swipe, Rush, Swipe, CaveIn};
        constexpr std::array enraged{Rush, CaveIn, Rush, Swipe};
        constexpr double clawReach = 230;
        constexpr int patienceTicks = 70;
        if (!isRested() || !m_cave.lastRoom.grown(1).contains(m_hero.body.position))
            return watchHero();

        const bool isAngry = isEnraged(m_actor, m_fighter);
        BossMove move = (isAngry ? enraged : calm)[std::size_t(m_mind.moves) % calm.size()];
        if (m_hero.isGrounded() && m_gap.y < -m_fighter.bodyHeight * 0.8)
            move = CaveIn;
        else if (move == Swipe && m_actor.action.state == State::Run && m_actor.action.stateAge > patienceTicks)
            move = Rush;
        const bool hasRunUp = m_actor.body.velocity.x * sign(heroSide()) > m_fighter.runSpeed * 0.6;
        const bool isHeldUp = m_actor.action.state == State::Run && m_actor.action.stateAge > 2 * patienceTicks;
        if (!isHeldUp && ((move == Swipe && std::abs(m_gap.x) > clawReach) || (move == Rush && !hasRunUp)))
            return towards(heroSide());

        watchHero();
        ++m_mind.moves;
        m_mind.restTicks = isAngry ? 35 : 60;
        if (move == CaveIn) {
            m_actor.energy = fullEnergy;
            return {Button::Special};
        }
        return Buttons{Button::Attack} | (move == Rush ? towards(heroSide()) : Buttons());
    }

    World& m_world;
    const Cave& m_cave;
    Actor& m_actor;
    Mind& m_mind;
    const Fighter& m_fighter;
    const Actor& m_hero;
    Vector2 m_gap; ///< To the hero.
};

/// A pest that has just hatched is at home.
Mind& mindOf(const Actor& pest, Run& run)
{
    const auto found = std::ranges::find(run.minds, pest.identity.serial, &Mind::pest);
    return found != run.minds.end() ? *found : run.minds.emplace_back(Mind{pest.identity.serial, pest.body.position});
}

/// Shortens or lengthens a lob, within reason, so that it comes down where the hero stands now.
void aimLob(Actor& lob, const Actor& hero, const Content& content)
{
    const double gravity = content.shots.find(lob.identity.type)->gravity;
    const Vector2 gap = hero.body.position - Vector2{0, chestHeight} - lob.body.position;
    const double landingSpeedSquared = lob.body.velocity.y * lob.body.velocity.y + 2 * gravity * gap.y;
    if (gravity <= 0 || lob.body.velocity.y >= 0 || landingSpeedSquared < 0 || std::abs(lob.body.velocity.x) < 1)
        return;
    const double seconds = (std::sqrt(landingSpeedSquared) - lob.body.velocity.y) / gravity;
    lob.body.velocity.x *= std::clamp(gap.x / seconds / lob.body.velocity.x, 0.25, 1.5);
}

} // namespace

Box wakefulArea(const World& world, const Level& level)
{
    constexpr double lookAhead = 380;
    return viewAround(world.actors.front().body.position, level.bounds).grown(lookAhead);
}

void updatePest(Tick& tick, Actor& actor)
{
    Mind& mind = mindOf(actor, tick.world.run());
    const Fighter* fighter = fighterOf(actor, tick.content);
    if (fighter && actor.isAlive() && !wakefulArea(tick.world, tick.level).contains(actor.body.position))
        return;
    const Buttons buttons =
        fighter && tick.world.phase == Phase::Fighting ? PestMind(tick, actor, mind, *fighter).think() : Buttons();
    const std::size_t earlierShots = tick.spawned.size();
    updateFighter(tick, actor, {buttons, buttons});
    if (fighter && fighter->role == Role::Spitter) {
        for (Actor& lob : std::span(tick.spawned).subspan(earlierShots))
            aimLob(lob, tick.world.actors.front(), tick.content);
    }
}

} // namespace sprout
