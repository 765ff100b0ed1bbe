#include "editor/Editor.h"

#include "editor/animation/AnimationDock.h"
#include "editor/art/ImportController.h"
#include "editor/art/SpriteDock.h"
#include "editor/atlas/AtlasDock.h"
#include "editor/document/StatusBar.h"
#include "editor/fighter/FighterDock.h"
#include "editor/files/FileMenu.h"
#include "editor/form/KeyRouter.h"
#include "editor/history/HistoryDock.h"
#include "editor/problems/ProblemsDock.h"
#include "editor/shake/ShakeDock.h"
#include "editor/sound/SoundDock.h"
#include "editor/theme/Bars.h"
#include "editor/theme/Theme.h"
#include "gamecore/render/DrawList.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QSettings>

namespace sprout {
namespace {

constexpr auto layoutSetting = "editor/layout";
constexpr auto lockSetting = "editor/locked";

void bringForward(QDockWidget& dock)
{
    dock.show();
    dock.raise();
}

struct NoTitleBar : QWidget {
    QSize sizeHint() const override { return {0, 0}; }
    QSize minimumSizeHint() const override { return {0, 0}; }
};

} // namespace

Editor::Editor(QMainWindow& window, QWidget& gameView, const Workbench& bench, ProjectFiles& files,
               ImportController& art, const QList<QAction*>& windowActions)
    : m_window(window), m_gameView(gameView), m_layout(QSettings().value(layoutSetting).toByteArray())
{
    beginTheme();
    window.installEventFilter(this);
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setStatusBar(new StatusBar(gameView, bench.document));
    m_widgets.emplace_back(window.statusBar());

    addDock(new AnimationDock(bench), Qt::BottomDockWidgetArea);
    addDock(new AtlasDock(bench), Qt::LeftDockWidgetArea);
    addDock(new ShakeDock(bench), Qt::RightDockWidgetArea);
    addDock(new FighterDock(bench), Qt::RightDockWidgetArea);
    addDock(new HistoryDock(bench), Qt::RightDockWidgetArea);
    addDock(new SpriteDock(bench, files), Qt::LeftDockWidgetArea);
    addDock(new SoundDock(bench), Qt::LeftDockWidgetArea);
    auto* problems = new ProblemsDock(bench, art.watcher());
    addDock(problems, Qt::RightDockWidgetArea);
    connect(problems, &ProblemsDock::visited, this, [this] {
        bringForward(*m_window.findChild<AtlasDock*>());
        bringForward(*m_window.findChild<AnimationDock*>());
    });

    connect(&art, &ImportController::soundImported, this, [this] { bringForward(*m_window.findChild<SoundDock*>()); });

    auto* fileMenu = new FileMenu(window, files, art.makeCommands());
    window.menuBar()->addMenu(fileMenu);
    addEditMenu(bench, fileMenu->saveAction());
    addViewMenu(windowActions);
    applyTheme();
    new KeyRouter(this);
}

void Editor::addDock(QDockWidget* dock, Qt::DockWidgetArea area)
{
    if (dock->objectName().isEmpty()) // The saved layout knows docks by name.
        dock->setObjectName(dock->metaObject()->className());
    // Or hiding the contents behind another's tab would change the room that the dock asks for.
    QSizePolicy policy = dock->widget()->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    dock->widget()->setSizePolicy(policy);
    dock->installEventFilter(this);
    connect(dock, &QDockWidget::topLevelChanged, this, &Editor::updateTitleBars, Qt::QueuedConnection);
    m_window.addDockWidget(area, dock);
    m_docks.push_back({dock, area});
    m_widgets.emplace_back(dock);
}

void Editor::addEditMenu(const Workbench& bench, QAction* save)
{
    QUndoStack* stack = &bench.document.undoStack();
    QAction* undo = makeAction(&m_window, Icon::Undo, tr("&Undo"), QKeySequence::Undo, [stack] { stack->undo(); });
    QAction* redo =
        makeAction(&m_window, Icon::Redo, tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, [stack] { stack->redo(); });
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    undo->setShortcutContext(Qt::WindowShortcut);
    redo->setShortcutContext(Qt::WindowShortcut);
    const auto follow = [stack, undo, redo] {
        undo->setEnabled(stack->canUndo());
        redo->setEnabled(stack->canRedo());
        undo->setText(tr("&Undo %1").arg(withoutMnemonics(stack->undoText())).trimmed());
        redo->setText(tr("&Redo %1").arg(withoutMnemonics(stack->redoText())).trimmed());
    };
    connect(stack, &QUndoStack::indexChanged, this, follow);
    follow();
    m_window.menuBar()->addMenu(tr("&Edit"))->addActions({undo, redo});

    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins(0, 0, 4, 0);
    addButtons(row, {undo, redo, save});
    m_window.menuBar()->setCornerWidget(buttons);
}

void Editor::addViewMenu(const QList<QAction*>& windowActions)
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    int digit = Qt::Key_1;
    for (const Dock& dock : m_docks) {
        QAction* show =
            menu->addAction(dock.widget->windowTitle(), dock.widget, [widget = dock.widget] { bringForward(*widget); });
        show->setShortcut(Qt::CTRL | Qt::Key(digit++));
    }
    menu->addSeparator();
    m_lock = menu->addAction(tr("&Lock Layout"), this, [this](bool locked) {
        QSettings().setValue(lockSetting, locked);
        m_fronts.clear();
        updateTitleBars();
    });
    m_lock->setCheckable(true);
    m_lock->setChecked(QSettings().value(lockSetting, true).toBool());
    m_lock->setStatusTip(tr("Unlock it to move, float or close docks by their title bars"));
    menu->addAction(icon(Icon::Layout), tr("&Reset Layout"), this, &Editor::resetLayout);
    menu->addSeparator();
    menu->addActions(windowActions);
}

void Editor::setShown(bool shown)
{
    if (shown == m_shown)
        return;
    saveLayout();
    m_shown = shown;
    m_window.menuBar()->setVisible(shown);
    m_window.statusBar()->setVisible(shown);
    if (!shown) {
        for (const Dock& dock : m_docks)
            dock.widget->hide();
    } else if (!m_window.restoreState(m_layout, int(m_docks.size()))) {
        if (!m_window.isFullScreen())
            m_window.setWindowState(Qt::WindowMaximized);
        resetLayout();
    } else {
        QMetaObject::invokeMethod(this, &Editor::fitDocks, Qt::QueuedConnection); // The window may have been resized.
    }
    updateTitleBars();
    focusGame();
}

void Editor::saveLayout()
{
    if (!m_shown)
        return;
    // The number of docks serves as the version, so a layout that lacks one gives way to the default.
    m_layout = m_window.saveState(int(m_docks.size()));
    QSettings().setValue(layoutSetting, m_layout);
}

void Editor::resetLayout()
{
    m_window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    for (const Dock& dock : m_docks) {
        dock.widget->setFloating(false);
        m_window.removeDockWidget(dock.widget);
    }
    m_fronts.clear();
    for (const auto& [widget, area] : m_docks) {
        m_window.addDockWidget(area, widget);
        if (const auto [front, isFirst] = m_fronts.emplace(area, widget); !isFirst)
            m_window.tabifyDockWidget(front->second, widget);
        widget->show();
    }
    for (const auto& [area, front] : m_fronts)
        front->raise();
    QMetaObject::invokeMethod(this, &Editor::fitDocks, Qt::QueuedConnection);
}

void Editor::fitDocks()
{
    if (!m_shown || m_fronts.empty())
        return;
    const auto resize = [this](Qt::DockWidgetArea area, int size) {
        m_window.resizeDocks({m_fronts[area]}, {size},
                             area == Qt::BottomDockWidgetArea ? Qt::Vertical : Qt::Horizontal);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    };
    // The second pass allows for the transport bar, whose height depends on its width.
    for (int pass = 0; pass < 2; ++pass) {
        const int tall = m_fronts[Qt::BottomDockWidgetArea]->height() + m_gameView.height();
        resize(Qt::BottomDockWidgetArea, std::clamp(tall - stageRect.height(), 250, 440));
        const int wide =
            m_fronts[Qt::LeftDockWidgetArea]->width() + m_gameView.width() + m_fronts[Qt::RightDockWidgetArea]->width();
        const int spare = wide - m_gameView.height() * stageRect.width() / stageRect.height();
        const int left = std::clamp(spare * 47 / 100, 270, 440);
        resize(Qt::LeftDockWidgetArea, left);
        resize(Qt::RightDockWidgetArea, std::clamp(spare - left, 300, 480));
    }
}

void Editor::updateTitleBars()
{
    for (const Dock& dock : m_docks) {
        QWidget* blank = dock.widget->titleBarWidget();
        if (const bool bare = m_lock->isChecked() && !dock.widget->isFloating(); bare != bool(blank)) {
            dock.widget->setTitleBarWidget(bare ? new NoTitleBar : nullptr);
            delete blank;
        }
    }
}

void Editor::hideIfBehindTab(const QDockWidget& dock)
{
    // Qt only parks such a dock beyond the window's top left corner, where it would go on taking the keys.
    const bool isBehind = !dock.isFloating() && dock.geometry().right() < 0;
    if (isBehind && dock.isAncestorOf(m_window.focusWidget()))
        m_gameView.setFocus();
    dock.widget()->setHidden(isBehind);
}

bool Editor::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != &m_window && (event->type() == QEvent::Move || event->type() == QEvent::Show))
        hideIfBehindTab(*static_cast<QDockWidget*>(watched));
    if (watched == &m_window && event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(this, &Editor::fitDocks, Qt::QueuedConnection);
    if (watched == &m_window && event->type() == QEvent::MouseButtonPress) // On a divider.
        m_fronts.clear();
    // Only an Esc that no widget had a use for gets this far.
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return false;
    focusGame();
    return true;
}

void Editor::focusGame()
{
    m_window.activateWindow();
    m_gameView.setFocus();
}

} // namespace sprout
