#include "gamecore/sim/cpu/Footwork.h"

#include "gamecore/sim/actors/Motion.h"
#include "gamecore/sim/cpu/Offence.h"

namespace sprout {
namespace {

constexpr double edgeMargin = 44;
constexpr double nearEnough = 14;
/// A goal further above or below than this is on another floor.
constexpr double floorGap = 50;
/// How far before a higher floor it takes off.
constexpr double runUp = 190;

Duration timeOf(const Situation& situation)
{
    return Ticks(situation.world.tick);
}

/// Jump must be let go between two jumps.
bool jumpsAgain(Buttons held)
{
    return !held.has(Button::Jump);
}

/// The solid platform that would stop a fighter rising from here.
std::optional<Box> roofOver(const Box& body, const Situation& situation)
{
    for (const Platform& platform : situation.level.platforms) {
        const Box box = platform.boxAt(timeOf(situation));
        if (platform.solid && box.bottom() <= body.y + 1 && box.x < body.right() + nearEnough &&
            body.x - nearEnough < box.right())
            return box;
    }
    return std::nullopt;
}

/// The buttons of a move that takes the fighter nearer to `home` than falling would, if it has one.
std::optional<Buttons> recoveryMove(const Actor& self, const Fighter& fighter, Vector2 home, const Situation& situation)
{
    constexpr int lookAheadTicks = 40;
    constexpr double worthwhileGain = 120;
    const Buttons homewards{buttonTowards(home.x - self.body.position.x)};
    const auto shortfall = [&](Buttons first) {
        Rehearsal rehearsal(situation, situation.world.tick, self, self);
        for (int tick = 0; tick < lookAheadTicks; ++tick)
            rehearsal.advance(tick == 0 ? Input{first, first} : Input{homewards});
        const Vector2 gap = rehearsal.fighter().body.position - home;
        return std::abs(gap.x) + std::max(gap.y, 0.0);
    };
    std::optional<Buttons> best;
    double least = shortfall(homewards) - worthwhileGain;
    for (const MoveOption& option : moveOptions(self, fighter, situation.content, home.x - self.body.position.x)) {
        if (const double left = shortfall(option.buttons); left < least) {
            least = left;
            best = option.buttons;
        }
    }
    return best;
}

} // namespace

bool isOverGround(Vector2 feet, const Situation& situation)
{
    const double depth = situation.level.blastLines().bottom() - feet.y;
    return depth > 0 && firstContact(feet - Vector2{0, 4}, {0, depth}, situation.level, timeOf(situation));
}

Vector2 footingNear(Vector2 point, const Situation& situation)
{
    std::optional<Vector2> best;
    for (const Platform& platform : situation.level.platforms) {
        const Box box = platform.boxAt(timeOf(situation));
        const double margin = std::min(edgeMargin, box.width / 2);
        const Vector2 spot = Box{box.x + margin, box.y, box.width - 2 * margin, 0}.nearest(point);
        if (!best || (spot - point).length() < (*best - point).length())
            best = spot;
    }
    return best.value_or(point);
}

Buttons travel(const Actor& self, const Fighter& fighter, Vector2 goal, Buttons held, const Situation& situation)
{
    const double grip = std::max(self.isGrounded() ? fighter.acceleration : fighter.airAcceleration, 1.0);
    const double stopsAt = self.body.position.x + self.body.velocity.x * std::abs(self.body.velocity.x) / (2 * grip);
    const Vector2 way{goal.x - stopsAt, goal.y - self.body.position.y};

    Buttons buttons;
    buttons.addIf(buttonTowards(way.x), std::abs(way.x) > nearEnough);
    const bool isAtGap = self.isGrounded() && std::abs(way.x) > edgeMargin &&
                         !isOverGround(self.body.position + Vector2{std::copysign(nearEnough, way.x), 0}, situation);
    const bool climbs = way.y < (self.isGrounded() ? -floorGap : 0) && std::abs(way.x) < runUp;
    const bool isBlocked =
        self.isGrounded() && self.isFree() && self.body.velocity.x == 0 && self.action.state == State::Run;
    buttons.addIf(Button::Jump, self.body.velocity.y < 0 ? held.has(Button::Jump)
                                                         : (climbs || isAtGap || isBlocked) && jumpsAgain(held));
    buttons.addIf(Button::Down, way.y > floorGap && self.isGrounded() && !held.has(Button::Down) &&
                                    isOverGround(self.body.position + Vector2{0, floorGap}, situation));
    return buttons;
}

Buttons recover(const Actor& self, const Fighter& fighter, Buttons held, const Situation& situation)
{
    // Looking a little lower prefers a floor that it can fall to over one that it must climb to.
    const Vector2 home = footingNear(self.body.position + Vector2{self.body.velocity.x * 0.1, 150}, situation);
    const std::optional<Box> roof = roofOver(bodyAt(self.body.position, fighter), situation);
    Buttons buttons{buttonTowards(roof ? self.body.position.x - roof->centre().x : home.x - self.body.position.x)};

    const bool isSinking = self.body.velocity.y >= 0 && self.body.position.y > home.y - floorGap && self.isFree();
    const bool canJump = self.control.airJumpsUsed < fighter.airJumps || self.control.coyoteTicks > 0;
    if (isSinking && !canJump && situation.world.tick % 4 == 0) {
        if (const std::optional<Buttons> move = recoveryMove(self, fighter, home, situation))
            return *move;
    }
    const bool dodges = isSinking && !canJump && !self.control.airDodgeUsed && self.body.position.y > home.y;
    buttons.addIf(Button::Dodge, dodges && !held.has(Button::Dodge));
    buttons.addIf(Button::Jump, self.body.velocity.y < 0 ? held.has(Button::Jump)
                                                         : dodges || (isSinking && canJump && jumpsAgain(held)));
    return buttons;
}

} // namespace sprout
