#pragma once

#include "gamecore/sim/actors/Tick.h"

namespace sprout {

/// Puts the actor in `state`, at the start of `clip`.
void enterState(Actor& actor, State state, ClipRef clip);

/// Whether the actor's state is over after one pass of its clip, even if the clip loops.
bool playsOnce(const Actor& actor);

/// Plays one tick of the actor's clip: fires the events of every step that begins, and puts out the hitboxes of every
/// step that is crossed. Returns the step that the tick ends on, or a plain one if the clip is gone.
/// `isButtonDown` is for steps that hold.
const Step& playClip(Tick& tick, Actor& actor, bool isButtonDown = false);

/// Whether the actor is at the end of a step that can hold for longer.
bool canHold(const Actor& actor, const Content& content);

/// Whether the clip has played once through, or is gone.
bool hasClipEnded(const Actor& actor, const Content& content);

} // namespace sprout
