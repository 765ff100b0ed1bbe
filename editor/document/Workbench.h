#pragma once

#include "editor/document/Document.h"
#include "editor/document/Selection.h"

namespace sprout {

/// What docks can ask of the running game.
class GameLink {
public:
    virtual ~GameLink() = default;
    virtual void fireShake(Id shake) = 0;
    virtual void playSound(Id sound) = 0;
    /// Starts training with 1P as this fighter, and gives the game the keys.
    virtual void playAs(Id fighter) = 0;
    /// Loops a take of the move on the training dummy.
    virtual void perform(Id fighter, Id move) = 0;
};

/// What every dock is given. All of it outlives the docks.
struct Workbench {
    Document& document;
    Selection& selection;
    GameLink& game;

    /// The values to show: those that the game is playing. Edits always go to the document.
    const Content& played() const { return selection.compared() ? *selection.compared() : document.content(); }
};

} // namespace sprout
