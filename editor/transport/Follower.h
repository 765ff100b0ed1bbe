#pragma once

#include "editor/Selection.h"
#include "gamecore/render/DrawList.h"
#include "gamecore/sim/Cues.h"

namespace sprout {

class Game;

/// Brings what is clicked in the game into the docks, and can keep them on whatever it goes on to play.
class Follower {
public:
    Follower(const Game& game, Selection& selection) : m_game(game), m_selection(selection) {}

    void pick(const Origin& origin);
    /// Selects the hitbox that landed.
    void show(const HitCue& hit);
    /// Selects what the last actor clicked is showing now; 1P's if there was none or it has left.
    void follow();
    /// Tells the selection its fightTimes().
    void updateTimes();

private:
    void select(const Origin& origin);

    const Game& m_game;
    Selection& m_selection;
    int m_actor = 0;
    std::pair<ClipRef, int> m_followed; ///< The clip and step last selected, which the user may since have left.
};

} // namespace sprout
