#pragma once

#include "editor/animation/model/Playback.h"

#include <QWidget>

namespace sprout {

/// Plays and steps the preview, and sets its speed.
class PlaybackBar : public QWidget {
    Q_OBJECT

public:
    /// The shortcuts work while the focus is in `scope`.
    PlaybackBar(ClipSession& session, Playback& playback, QWidget* scope);
};

} // namespace sprout
