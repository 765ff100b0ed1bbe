#pragma once

#include "editor/animation/model/Part.h"
#include "gamecore/content/Content.h"

namespace sprout {

/// Where a box goes that nobody has drawn: a hurt box around the art, a hitbox over the front of it.
Box likelyBox(const Sprite& sprite, const Step& step, PartKind kind);
/// A box to add to the clip. A hitbox hits like the clip's first, unless that is a grab, which it is to throw.
PartValue newBox(const Clip& clip, PartKind kind, const Box& box);
/// An event that does something at once, so that adding it shows in the game.
Event newEvent(const Content& content, const Sprite& sprite, const Step& step, EventKind kind);

/// At the front of the body. It takes a name that the sprite uses and the step lacks, if there is one.
Point newPoint(const Sprite& sprite, const Step& step);

struct BranchPreset {
    QString name;
    Branch branch;
};

/// The usual branches, to add in one step. Those that go to a clip leave it to be chosen.
std::vector<BranchPreset> branchPresets();

} // namespace sprout
