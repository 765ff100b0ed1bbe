#include "editor/animation/AnimationDock.h"

#include "editor/animation/controls/ClipBar.h"
#include "editor/animation/controls/FrameActions.h"
#include "editor/animation/controls/Toolbars.h"
#include "editor/animation/inspector/Inspector.h"
#include "editor/animation/timeline/Timeline.h"
#include "editor/document/Refresher.h"
#include "editor/theme/Bars.h"

#include <QMenu>
#include <QSplitter>

namespace sprout {
namespace {

QWidget* makePreviewPane(ClipBar* clipBar, Preview* preview, QWidget* scope)
{
    auto* pane = new QWidget;
    auto* grid = new QGridLayout(pane);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(clipBar, 0, 0, 1, 2);
    grid->addLayout(makePreviewTools(*preview, scope), 1, 0);
    grid->addWidget(preview, 1, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(1, 1);
    return pane;
}

} // namespace

AnimationDock::AnimationDock(Workbench bench, QWidget* parent)
    : QDockWidget(tr("Animation"), parent), m_session(bench), m_playback(m_session, this)
{
    setObjectName("animation");
    // The shortcuts' scope leaves out the inspector, where Space and the letters are for typing.
    auto* scope = new QSplitter;
    auto* preview = new Preview(m_session, m_playback);
    auto* timeline = new Timeline(m_session, m_playback);
    auto* inspector = new Inspector(m_session);
    auto* actions = new FrameActions(m_session, scope);

    scope->addWidget(makePreviewPane(new ClipBar(m_session, scope), preview, scope));
    scope->addWidget(makeTimelinePane(scope, timeline, actions));
    scope->setSizes({350, 650});
    scope->setStretchFactor(0, 1);
    scope->setStretchFactor(1, 1);
    scope->setChildrenCollapsible(false);
    m_body.addWidget(scope);
    m_body.addWidget(inspector);
    m_body.setStretchFactor(0, 1);
    m_body.setCollapsible(0, false);
    setWidget(&m_body);

    for (QWidget* view : std::array<QWidget*, 2>{preview, timeline}) {
        view->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(view, &QWidget::customContextMenuRequested, actions,
                [view, actions](QPoint point) { actions->menu()->popup(view->mapToGlobal(point)); });
    }
    connect(timeline, &Timeline::addRequested, actions, &FrameActions::add);
    connect(timeline, &Timeline::editRequested, inspector, &Inspector::startEditing);
    followVisibility(&m_body, [this](bool visible) {
        m_playback.stop();
        m_session.setActive(visible);
    });
}

QWidget* AnimationDock::makeTimelinePane(QWidget* scope, Timeline* timeline, FrameActions* actions)
{
    QBoxLayout* top = makeBar();
    top->setContentsMargins(0, 0, 2, 0);
    top->addLayout(makePlaybackBar(m_session, m_playback, scope));
    top->addStretch();
    actions->addButtonsTo(top);
    top->addStretch();
    addButtons(top,
               {makeAction(scope, Icon::ZoomOut, tr("Zoom Timeline Out"), {}, [timeline] { timeline->zoomBy(-2); }),
                makeAction(scope, Icon::ZoomIn, tr("Zoom Timeline In"), {}, [timeline] { timeline->zoomBy(2); }),
                makeAction(scope, Icon::ZoomFit, tr("Fit Timeline"), {}, [timeline] { timeline->fit(); })});

    auto* pane = new QWidget;
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(timeline, 1);
    column->addWidget(makeFrameDataBar(m_session));
    return pane;
}

} // namespace sprout
