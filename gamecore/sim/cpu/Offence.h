#pragma once

#include "gamecore/sim/cpu/Sight.h"

namespace sprout {

struct MoveOption {
    const Move* move = nullptr;
    Buttons buttons; ///< They start it.
};

/// Each move that `self` could start now at something `way` to its right, found by asking the rules about every button
/// and direction. `cancel` is the branch that allows it, if `self` is in a move.
std::vector<MoveOption> moveOptions(const Actor& self, const Fighter& fighter, const Content& content, double way,
                                    const Branch* cancel = nullptr);

/// A move that is expected to hit.
struct Opening : MoveOption {
    int ticks = 0; ///< Until it hits.
    int damage = 0;
};

/// How far ahead of the fighter the hitboxes and shots of the clip, and of those that it goes on to by itself,
/// are of use; 0 if there are none.
double reachOf(ClipRef clip, const Content& content);

/// Tries every move that `self` can start now, holding `drift` through it, and lists those that hit and leave it over
/// the stage.
std::vector<Opening> findOpenings(const Situation& situation, const Actor& self, Buttons drift,
                                  const Expectation& expectation, const Branch* cancel = nullptr);

/// The buttons of a move that would be countering when the threat arrives, if there is one.
std::optional<Buttons> findCounter(const Situation& situation, const Actor& self, const Actor& opponent,
                                   const Threat& threat);

} // namespace sprout
