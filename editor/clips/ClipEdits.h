#pragma once

#include "editor/document/Workbench.h"

namespace sprout {

/// `wanted`, numbered if a clip other than `except` has that name.
QString freeClipName(const Sprite& sprite, const QString& wanted, Id except = {});

/// Adds `clip` to the sprite under a free name and id, as one undo step called `text`, and selects it.
void addClip(const Workbench& bench, const QString& text, Id sprite, Clip clip);
/// The clip keeps its id, so whatever uses it follows.
void renameClip(Content& content, ClipRef clip, const QString& name);
/// Branches to it go too, and moves forget it, or they would take up the next clip that is given its id.
void removeClip(Content& content, ClipRef clip);

/// Gives the selected fighter of that sprite, or else its first, a move of the clip, and selects the move.
void addMoveOfClip(const Workbench& bench, ClipRef clip);

} // namespace sprout
