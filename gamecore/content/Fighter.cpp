#include "gamecore/content/Fighter.h"

namespace sprout {
namespace {

State standInFor(State state)
{
    switch (state) {
    case State::Fall: return State::Jump;
    case State::Die: return State::Hurt;
    case State::DownAirAttack: return State::AirAttack;
    case State::RunAttack:
    case State::DownAttack:
    case State::AirAttack:
    case State::Special: return State::Attack;
    default: return State::Idle;
    }
}

} // namespace

const Clip* clipFor(const Fighter& fighter, const Sprite& sprite, State state)
{
    if (const Clip* clip = sprite.findClip(fighter.clipOf(state)))
        return clip;
    if (state != State::Idle)
        return clipFor(fighter, sprite, standInFor(state));
    return sprite.clips.empty() ? nullptr : &sprite.clips.front();
}

} // namespace sprout
