#include "gamecore/sim/actors/Moves.h"

#include "gamecore/sim/actors/ClipPlay.h"

#include <algorithm>
#include <tuple>

namespace sprout {
namespace {

/// Of its run speed, from which a fighter counts as running.
constexpr double runningShare = 0.6;

bool isAimed(Aim aim, const Actor& actor, Input input)
{
    const Control& control = actor.control;
    switch (aim) {
    case Aim::None: return true;
    case Aim::Side: return input.sideways() != 0;
    case Aim::Up: return input.holds(Button::Up) || (control.jumpIsUp && control.isBuffered(Button::Jump));
    case Aim::Down: return input.holds(Button::Down);
    case Aim::Back: break;
    }
    return input.sideways() != 0 && (input.sideways() != int(actor.body.facing) || control.turnTicks > 0);
}

bool isIn(Place place, const Actor& actor, const Fighter& fighter, Input input)
{
    return actor.isGrounded() == (place != Place::Air) &&
           (place != Place::Running || actor.body.velocity.x * input.sideways() > fighter.runSpeed * runningShare);
}

auto rankOf(const Move& move)
{
    return std::tuple(move.aim == Aim::Up || move.aim == Aim::Down, move.place == Place::Running, move.aim == Aim::Back,
                      move.aim == Aim::Side, move.energy);
}

auto& usesOf(auto& actor, const Fighter& fighter, const Move& move)
{
    return actor.control.moveUses[std::size_t(&move - fighter.moves.data()) % actor.control.moveUses.size()];
}

} // namespace

Buttons buttonsFor(MoveButton button, Aim aim, Facing facing)
{
    Buttons buttons{buttonOf(button)};
    buttons.addIf(Button::Up, aim == Aim::Up);
    buttons.addIf(Button::Down, aim == Aim::Down);
    buttons.addIf(buttonTowards(sign(facing)), aim == Aim::Side);
    buttons.addIf(buttonTowards(-sign(facing)), aim == Aim::Back);
    return buttons;
}

bool hasMove(const Fighter& fighter, Aim aim, bool onGround)
{
    return std::ranges::any_of(
        fighter.moves, [&](const Move& move) { return move.aim == aim && (move.place != Place::Air) == onGround; });
}

const Move* moveFor(const Actor& actor, const Fighter& fighter, const Content& content, Input input, MoveButton button,
                    const Branch* cancel)
{
    const Move* best = nullptr;
    for (const Move& move : fighter.moves) {
        const bool fits =
            move.button == button && isIn(move.place, actor, fighter, input) && isAimed(move.aim, actor, input);
        const bool isSpent =
            move.usesPerJump > 0 && !actor.isGrounded() && usesOf(actor, fighter, move) >= move.usesPerJump;
        const bool isAllowed = !cancel || (cancel->clip ? move.clip == cancel->clip : move.id != actor.action.move.id);
        if (fits && !isSpent && isAllowed && actor.energy >= move.energy && (!best || rankOf(move) > rankOf(*best)) &&
            content.findClip({fighter.sprite, move.clip}))
            best = &move;
    }
    return best;
}

const Move* pressedMove(const Actor& actor, const Fighter& fighter, const Content& content, Input input,
                        const Branch* cancel)
{
    for (const MoveButton button : moveButtons) {
        if (!actor.control.isBuffered(buttonOf(button)))
            continue;
        if (const Move* move = moveFor(actor, fighter, content, input, button, cancel))
            return move;
    }
    return nullptr;
}

void startMove(Tick& tick, Actor& actor, const Fighter& fighter, const Move& move, Input input)
{
    Control& control = actor.control;
    control.take(buttonOf(move.button));
    if (move.aim == Aim::Up && control.jumpIsUp)
        control.take(Button::Jump);
    control.downHeld = 0;
    if (actor.isGrounded())
        control.moveUses = {};
    usesOf(actor, fighter, move) += std::uint8_t(move.usesPerJump > 0);
    if (input.sideways() != 0)
        actor.body.facing = Facing(move.aim == Aim::Back ? -input.sideways() : input.sideways());
    control.turnTicks = 0;
    actor.energy -= move.energy;
    actor.action.move = {
        .id = move.id, .button = move.button, .start = tick.world.tick, .earnsEnergy = move.energy == 0};
    enterState(actor, State::Move, {fighter.sprite, move.clip});
}

bool isTriggered(const Branch& branch, const Actor& actor, Input input)
{
    const Action& action = actor.action;
    switch (branch.on) {
    case Trigger::Release: return !input.held.has(buttonOf(action.move.button));
    case Trigger::Hit: return action.hasHit;
    case Trigger::BeingHit: return action.wasHit;
    case Trigger::Landing: return action.landedAt > 0;
    case Trigger::Press: break;
    }
    return !branch.isLink() || (actor.control.isBuffered(buttonOf(branch.button)) && isAimed(branch.aim, actor, input));
}

bool goToClip(Actor& actor, Id clip, const Content& content)
{
    const ClipRef next{actor.action.clip.sprite, clip};
    if (!content.findClip(next))
        return false;
    const Grab grab = actor.action.grab;
    enterState(actor, State::Move, next);
    actor.action.grab = grab;
    return true;
}

bool takeBranch(Tick& tick, Actor& actor, const Branch& branch)
{
    ActiveMove& move = actor.action.move;
    if ((branch.isAutomatic() && move.branchesTaken >= mostAutomaticBranches) ||
        !goToClip(actor, branch.clip, tick.content))
        return false;
    ++move.branchesTaken;
    if (branch.isLink()) {
        actor.control.take(buttonOf(branch.button));
        if (branch.aim == Aim::Up && actor.control.jumpIsUp)
            actor.control.take(Button::Jump);
        move = {.id = move.id, .button = branch.button, .start = tick.world.tick, .earnsEnergy = move.earnsEnergy};
    }
    return true;
}

} // namespace sprout
