#pragma once

#include "editor/animation/model/ClipSession.h"
#include "editor/form/FieldForm.h"

namespace sprout {

// Each shows what the session has selected on its current step, and changes it on every selected step.

Binding<Step> bindSteps(const ClipSession& session);
Binding<HitBox> bindHitBoxes(const ClipSession& session);
/// The rectangle of a hitbox or of a hurt box.
Binding<Box> bindBoxes(const ClipSession& session);
/// A new name goes to the whole clip, and is refused if the clip has it already.
Binding<Point> bindPoints(const ClipSession& session);
/// An event stays where it is when what it is placed from changes.
Binding<Event> bindEvents(const ClipSession& session);
Binding<Branch> bindBranches(const ClipSession& session);
Binding<Clip> bindClip(const ClipSession& session);

/// A step's duration alone, in `unit`.
Fields<Step> durationFields(TimeUnit unit);

} // namespace sprout
