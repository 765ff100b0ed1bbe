#pragma once

#include "editor/animation/model/Playback.h"

#include <QDockWidget>
#include <QSplitter>

namespace sprout {

class FrameActions;
class Timeline;

/// Plays and edits the selected clip: a preview, a timeline and an inspector, side by side.
class AnimationDock : public QDockWidget {
    Q_OBJECT

public:
    explicit AnimationDock(Workbench bench, QWidget* parent = nullptr);

    /// The clip that is shown, which differs from the Selection's while that names nothing.
    ClipRef shownClip() const { return m_session.ref(); }

private:
    QWidget* makeTimelinePane(QWidget* scope, Timeline* timeline, FrameActions* actions);

    ClipSession m_session;
    Playback m_playback;
    QSplitter m_body; ///< After what its widgets refer to.
};

} // namespace sprout
