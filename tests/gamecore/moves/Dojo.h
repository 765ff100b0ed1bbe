#pragma once

#include "tests/gamecore/sim/Ring.h"

namespace sprout {

inline Step frameOf(int ticks, Step step = {})
{
    step.duration = Ticks(ticks);
    return step;
}

/// A Ring in which 1P can be given moves. `reach` is a box that meets 2P where it begins.
struct Dojo : Ring {
    static constexpr Box reach{20, -70, 80, 40};

    void addClip(Id id, std::vector<Step> steps, Id sprite = "left")
    {
        for (int index = 0; Step & step : steps)
            step.id = index++;
        content.sprites.edit(
            sprite, [&](Sprite& edited) { edited.clips.push_back({.id = id, .name = id.toString(), .steps = steps}); });
    }
    /// With a clip of the same id, if `steps` are given.
    void addMove(Move move, const std::vector<Step>& steps = {}, Id fighter = "left")
    {
        move.clip = steps.empty() ? Id("attack") : move.id;
        if (!steps.empty())
            addClip(move.id, steps, fighter);
        content.fighters.edit(fighter, [&](Fighter& edited) { edited.moves.insert(edited.moves.begin(), move); });
    }
    /// Makes these steps 1P's move on Special.
    void setSpecial(const std::vector<Step>& steps, Id fighter = "left")
    {
        addMove({.id = "own", .button = MoveButton::Special}, steps, fighter);
    }

    Id move() { return left().isInMove() ? left().action.move.id : Id(); }
    Id clip() { return left().action.clip.clip; }
    int playUntilFree(Buttons first = {})
    {
        return playUntil([this] { return left().isFree(); }, first);
    }
};

} // namespace sprout
