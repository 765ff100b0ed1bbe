#pragma once

#include "editor/animation/model/Playback.h"

#include <QDockWidget>

class QMenu;

namespace sprout {

class ClipBar;
class FrameActions;
class Timeline;

/// Plays and edits the selected clip: a preview, a timeline and an inspector, side by side.
class AnimationDock : public QDockWidget {
    Q_OBJECT

public:
    explicit AnimationDock(Workbench bench, QWidget* parent = nullptr);
    ~AnimationDock() override;

    /// The clip that is shown, which differs from the Selection's while that names nothing.
    ClipRef shownClip() const { return m_session.ref(); }
    /// Commands on the shown clip that other parts of the editor offer, such as exporting it, go at its end.
    QMenu* clipMenu() const;

private:
    QWidget* makeTimelinePane(QWidget* scope, Timeline* timeline, FrameActions* actions);

    ClipSession m_session;
    Playback m_playback;
    ClipBar* m_clipBar = nullptr;
};

} // namespace sprout
