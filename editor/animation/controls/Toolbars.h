#pragma once

#include "editor/animation/preview/Preview.h"

namespace sprout {

// Their shortcuts work while the focus is in `scope`.

/// Plays and steps the preview, and sets its speed.
QLayout* makePlaybackBar(ClipSession& session, Playback& playback, QWidget* scope);
/// The column beside the preview: what a drag draws, and what is shown.
QLayout* makePreviewTools(Preview& preview, QWidget* scope);
/// Reads out the clip's length, and for an attack its start-up, active and recovery ticks.
QWidget* makeFrameDataBar(ClipSession& session);

} // namespace sprout
