#pragma once

#include "gamecore/input/Input.h"
#include "gamecore/sim/actors/Tick.h"

#include <array>

namespace sprout {

// The one mapping between buttons and moves, both ways. Rules, CPUs and screens all go by it.

/// In the order in which presses of the same tick count.
inline constexpr std::array moveButtons{MoveButton::Dodge, MoveButton::Special, MoveButton::Attack};

constexpr Button buttonOf(MoveButton button)
{
    return std::array{Button::Attack, Button::Special, Button::Dodge}[std::size_t(button)];
}

constexpr Button buttonTowards(double way)
{
    return way < 0 ? Button::Left : Button::Right;
}

/// What to press for that button and direction.
Buttons buttonsFor(MoveButton button, Aim aim, Facing facing);

/// Whether the fighter has a move with this direction for the ground, or else for the air.
bool hasMove(const Fighter& fighter, Aim aim, bool onGround);

/// The move that `button` would start now: the most specific of those that fit, have a clip and can be paid for. Up
/// and Down count most, then running, Back and Side, and last the higher cost. `cancel` narrows it to what that allows.
const Move* moveFor(const Actor& actor, const Fighter& fighter, const Content& content, Input input, MoveButton button,
                    const Branch* cancel = nullptr);

/// The same for the presses that wait in the actor's buffer.
const Move* pressedMove(const Actor& actor, const Fighter& fighter, const Content& content, Input input,
                        const Branch* cancel = nullptr);

/// `move` is one of the fighter's own. It uses up its press.
void startMove(Tick& tick, Actor& actor, const Fighter& fighter, const Move& move, Input input);

/// Whether the branch's trigger has happened.
bool isTriggered(const Branch& branch, const Actor& actor, Input input);

/// Carries the present move on in another clip of its sprite, unless that is missing. It keeps whom it has grabbed.
bool goToClip(Actor& actor, Id clip, const Content& content);

/// Likewise for a branch that goes to a clip. A link uses up its press, and counts as a fresh strike.
bool takeBranch(Tick& tick, Actor& actor, const Branch& branch);

} // namespace sprout
