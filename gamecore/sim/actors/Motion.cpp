#include "gamecore/sim/actors/Motion.h"

#include <QVarLengthArray>

namespace sprout {
namespace {

/// Rounding must not turn touching into overlapping.
constexpr double slack = 1e-6;
/// A fighter in the air whose feet miss a ledge by less than this is lifted onto it.
constexpr double ledgeReach = 30;

/// Whether the platform is ever in `area`, which is much quicker to tell than where it is now.
bool mayMeet(const Platform& platform, const Box& area)
{
    return platform.box.grown(std::max(std::abs(platform.travel.x), std::abs(platform.travel.y)) + artPixel)
        .overlaps(area);
}

/// The platforms near one fighter during one tick.
class Surroundings {
public:
    struct Obstacle {
        Box box;
        double topBefore = 0;
        bool solid = false;
        int id = 0;
    };

    Surroundings(const Level& level, const Box& reach, Duration time)
    {
        for (const Platform& platform : level.platforms) {
            if (!mayMeet(platform, reach))
                continue;
            const Box box = platform.boxAt(time);
            const double topBefore = platform.travel.y == 0 ? box.y : platform.boxAt(time - oneTick).y;
            m_obstacles.append({box, topBefore, platform.solid, platform.id});
        }
    }

    const auto& all() const { return m_obstacles; }
    bool isClear(const Box& body) const
    {
        return std::ranges::none_of(
            m_obstacles, [&](const Obstacle& each) { return each.solid && each.box.overlaps(body.grown(-slack)); });
    }

private:
    QVarLengthArray<Obstacle, 16> m_obstacles;
};

/// The shortest way out of a wall, which a fighter can be in after its body was tuned larger or a platform moved.
Vector2 wayOut(const Box& body, const Surroundings& around)
{
    if (around.isClear(body))
        return {};
    std::optional<Vector2> best;
    for (const Surroundings::Obstacle& each : around.all()) {
        const Box& wall = each.box;
        for (const Vector2 way : {Vector2{0, wall.y - body.bottom()}, Vector2{wall.x - body.right(), 0},
                                  Vector2{wall.right() - body.x, 0}, Vector2{0, wall.bottom() - body.y}}) {
            if (each.solid && (!best || way.length() < best->length()) && around.isClear(body.translated(way)))
                best = way;
        }
    }
    return best.value_or(Vector2{});
}

void moveSideways(Actor& actor, const Fighter& fighter, double by, const Surroundings& around)
{
    const Box body = bodyAt(actor.body.position, fighter);
    const Box* wall = nullptr;
    double allowed = by;
    for (const Surroundings::Obstacle& each : around.all()) {
        if (!each.solid || each.box.y >= body.bottom() - slack || each.box.bottom() <= body.y + slack)
            continue;
        const double gap = by > 0 ? each.box.x - body.right() : body.x - each.box.right();
        if (gap > -slack && gap < std::abs(allowed)) {
            allowed = std::copysign(std::max(gap, 0.0), by);
            wall = &each.box;
        }
    }
    actor.body.position.x += allowed;
    if (!wall)
        return;
    const Vector2 onLedge{actor.body.position.x + std::copysign(2, by), wall->y};
    const bool climbs = !actor.isGrounded() && actor.action.state != State::Hurt && actor.body.velocity.y > -200;
    if (climbs && body.bottom() - wall->y <= ledgeReach && around.isClear(bodyAt(onLedge, fighter)))
        actor.body.position = onLedge;
    else
        actor.body.velocity.x = 0;
}

void moveUpOrDown(Actor& actor, const Fighter& fighter, double by, const Surroundings& around)
{
    const Box body = bodyAt(actor.body.position, fighter);
    double feet = actor.body.position.y + by;
    actor.body.platform = noPlatform;
    for (const Surroundings::Obstacle& each : around.all()) {
        if (each.box.x >= body.right() - slack || each.box.right() <= body.x + slack)
            continue;
        const bool wasAbove = body.bottom() <= std::max(each.box.y, each.topBefore) + slack;
        const bool holds = each.solid || (actor.control.dropTicks == 0 && fighter.role != Role::Flier);
        if (wasAbove && holds && feet >= each.box.y) {
            feet = each.box.y;
            actor.body.platform = each.id;
            actor.body.velocity.y = std::min(actor.body.velocity.y, 0.0);
        } else if (each.solid && body.y >= each.box.bottom() - slack && feet - body.height < each.box.bottom()) {
            feet = each.box.bottom() + body.height;
            actor.body.velocity.y = std::max(actor.body.velocity.y, 0.0);
        }
    }
    actor.body.position.y = feet;
}

/// The share of the way at which a moving point enters `box`.
std::optional<double> entry(Vector2 from, Vector2 by, const Box& box)
{
    double enter = 0;
    double leave = 1;
    for (const auto& [start, along, low, high] :
         {std::array{from.x, by.x, box.x, box.right()}, std::array{from.y, by.y, box.y, box.bottom()}}) {
        if (along == 0) {
            if (start <= low || start >= high)
                return std::nullopt;
            continue;
        }
        enter = std::max(enter, std::min((low - start) / along, (high - start) / along));
        leave = std::min(leave, std::max((low - start) / along, (high - start) / along));
    }
    return enter < leave ? std::optional(enter) : std::nullopt;
}

} // namespace

void moveFighter(Actor& actor, const Fighter& fighter, Vector2 by, const Level& level, Duration time)
{
    if (const Platform* ground = level.findPlatform(actor.body.platform))
        by += ground->boxAt(time).topLeft() - ground->boxAt(time - oneTick).topLeft();
    const Box body = bodyAt(actor.body.position, fighter);
    const Surroundings around(level, body.united(body.translated(by)).grown(std::max(body.height, body.width)), time);
    actor.body.position += wayOut(body, around);
    moveSideways(actor, fighter, by.x, around);
    moveUpOrDown(actor, fighter, by.y, around);
}

std::optional<Vector2> firstContact(Vector2 from, Vector2 by, const Level& level, Duration time)
{
    std::optional<double> first;
    const Box path = Box::between(from, from + by);
    for (const Platform& platform : level.platforms) {
        if (!mayMeet(platform, path))
            continue;
        const Box box = platform.boxAt(time);
        if (!platform.solid && (by.y <= 0 || from.y > box.y + slack))
            continue;
        if (const std::optional<double> share = entry(from, by, box); share && (!first || *share < *first))
            first = share;
    }
    return first ? std::optional(from + by * *first) : std::nullopt;
}

} // namespace sprout
