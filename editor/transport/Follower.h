#pragma once

#include "editor/document/Selection.h"
#include "gamecore/render/DrawList.h"
#include "gamecore/replay/Session.h"

namespace sprout {

/// Brings what is clicked in the game into the docks, and can keep them on whatever it goes on to play.
class Follower {
public:
    explicit Follower(Selection& selection) : m_selection(selection) {}

    /// These take the session of the fight on screen, or null.
    void pick(const Origin& origin, const Session* session);
    /// Selects what the last actor clicked is showing now; 1P's if there was none or it has left.
    void follow(const Session* session);
    /// Tells the selection its fightTimes().
    void updateTimes(const Session* session);

private:
    void select(const Origin& origin, const Session* session);

    Selection& m_selection;
    int m_actor = 0;
    std::pair<ClipRef, int> m_followed; ///< The clip and step last selected, which the user may since have left.
};

} // namespace sprout
