#include "gamecore/content/Fighter.h"

#include <algorithm>

namespace sprout {
namespace {

State standInFor(State state)
{
    switch (state) {
    case State::Fall: return State::Jump;
    case State::Helpless: return State::Fall;
    case State::Grabbed:
    case State::Die: return State::Hurt;
    default: return State::Idle;
    }
}

} // namespace

const Move* Fighter::findMove(Id move) const
{
    const auto found = std::ranges::find(moves, move, &Move::id);
    return found == moves.end() ? nullptr : &*found;
}

const Clip* clipFor(const Fighter& fighter, const Sprite& sprite, State state)
{
    const Id own = state != State::Move ? fighter.clipOf(state) : fighter.moves.empty() ? Id() : fighter.moves[0].clip;
    if (const Clip* clip = sprite.findClip(own))
        return clip;
    if (state != State::Idle)
        return clipFor(fighter, sprite, standInFor(state));
    return sprite.clips.empty() ? nullptr : &sprite.clips.front();
}

} // namespace sprout
