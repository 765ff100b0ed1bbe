#include "gamecore/project/guess/MoveGuess.h"

#include "gamecore/base/Tr.h"

#include <algorithm>
#include <ranges>
#include <tuple>

namespace sprout {
namespace {

/// State::Move for a move.
State stateOfUse(Use use)
{
    using enum State;
    return std::array{
        Idle, Run, Jump, Fall, Land, Move, Move, Move, Move, Move, Move, Move, Dodge, Hurt, Die, Win}[std::size_t(use)];
}

void setMove(Fighter& fighter, Move move, Id clip)
{
    move.clip = clip;
    const auto present = std::ranges::find(fighter.moves, move.id, &Move::id);
    if (present != fighter.moves.end() && clip)
        present->clip = clip;
    else if (clip)
        fighter.moves.push_back(move);
}

} // namespace

const Choice& choiceOf(Use use)
{
    static const std::array<Choice, useCount> choices{{
        {"idle", tr("Idle")},
        {"run", tr("Run")},
        {"jump", tr("Jump")},
        {"fall", tr("Fall")},
        {"land", tr("Land")},
        {"attack", tr("Attack")},
        {"run-attack", tr("Running attack")},
        {"up-attack", tr("Up attack")},
        {"down-attack", tr("Down attack")},
        {"air-attack", tr("Air attack")},
        {"down-air", tr("Down-air attack")},
        {"special", tr("Special")},
        {"dodge", tr("Dodge")},
        {"hurt", tr("Hurt")},
        {"die", tr("Die")},
        {"win", tr("Win")},
    }};
    return choices[std::size_t(use)];
}

Move moveOfUse(Use use)
{
    const bool isInAir = use == Use::AirAttack || use == Use::DownAirAttack;
    return {.id = Id::fromName(QString::fromLatin1(choiceOf(use).key)),
            .button = use == Use::Special ? MoveButton::Special : MoveButton::Attack,
            .aim = use == Use::UpAttack                                  ? Aim::Up
                   : use == Use::DownAttack || use == Use::DownAirAttack ? Aim::Down
                                                                         : Aim::None,
            .place = isInAir                 ? Place::Air
                     : use == Use::RunAttack ? Place::Running
                                             : Place::Ground,
            .energy = use == Use::Special ? int(fullEnergy) : 0};
}

CastClips castOf(const Fighter& fighter)
{
    CastClips cast;
    for (std::size_t index = 0; index < useCount; ++index) {
        if (!isMove(Use(index)))
            cast[index] = fighter.clipOf(stateOfUse(Use(index)));
        else if (const Move* move = fighter.findMove(moveOfUse(Use(index)).id))
            cast[index] = move->clip;
    }
    if (Id& air = cast[std::size_t(Use::AirAttack)]; air == cast[std::size_t(Use::Attack)])
        air = {};
    return cast;
}

void applyCast(Fighter& fighter, const CastClips& cast)
{
    for (std::size_t index = 0; index < useCount; ++index) {
        const auto use = Use(index);
        if (isMove(use))
            setMove(fighter, moveOfUse(use),
                    use == Use::AirAttack && !cast[index] ? cast[std::size_t(Use::Attack)] : cast[index]);
        else
            fighter.clipOf(stateOfUse(use)) = cast[index];
    }
    Move inAir = moveOfUse(Use::Special);
    inAir.id = "air-special";
    inAir.place = Place::Air;
    setMove(fighter, inAir, cast[std::size_t(Use::Special)]);
}

Move onFreeInput(Move move, const Fighter& fighter)
{
    const auto isTaken = [&](const Move& wanted) {
        return std::ranges::any_of(fighter.moves, [&](const Move& other) { return other.clashesWith(wanted); });
    };
    move.id = Id::fromName(move.clip.toString(), [&](Id id) {
        const auto isKey = [&](std::size_t use) { return moveOfUse(Use(use)).id == id; };
        return fighter.findMove(id) || std::ranges::any_of(std::views::iota(std::size_t(0), useCount), isKey);
    });
    if (!isTaken(move))
        return move;
    Move other = move;
    // A plain Special would be hidden by the super while energy is full, and Back gets in the way of turning round.
    for (const std::vector<Aim>& aims : {std::vector{Aim::Side, Aim::Up, Aim::Down}, {Aim::None, Aim::Back}}) {
        for (const Place place : {move.place, Place::Ground, Place::Air}) {
            for (const MoveButton button : {move.button, MoveButton::Attack, MoveButton::Special}) {
                for (const Aim aim : aims) {
                    std::tie(other.place, other.button, other.aim) = std::tuple(place, button, aim);
                    if (!isTaken(other))
                        return other;
                }
            }
        }
    }
    return move;
}

} // namespace sprout
