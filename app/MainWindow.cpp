#include "app/MainWindow.h"

#include "app/StoredSettings.h"
#include "editor/Editor.h"
#include "editor/art/ImportController.h"
#include "editor/dialogs/JobDialog.h"
#include "editor/files/ProjectFiles.h"
#include "editor/theme/Controls.h"
#include "editor/transport/TransportBar.h"
#include "gamecore/formats/Import.h"
#include "gamecore/project/BuiltIn.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QVBoxLayout>

namespace sprout {
namespace {

constexpr auto geometrySetting = "window/geometry";

} // namespace

/// All that is being edited, and what edits it. Each member may refer to those before it.
struct MainWindow::Editing {
    Editing(MainWindow& owner, ContentPtr builtIn) : window(owner), document(std::move(builtIn)) {}

    MainWindow& window;
    Document document;
    Selection selection;
    Workbench bench{document, selection, window};
    ProjectFiles files{document, window};
    ImportController art{window, bench, files};
    std::optional<Editor> editor; ///< Made when first shown, as is the transport bar.
    std::optional<TransportBar> transport;
};

MainWindow::MainWindow(std::unique_ptr<Speaker> speaker)
    : m_speaker(speaker ? std::move(speaker) : std::make_unique<Speaker>()), m_game(*this, *m_speaker, loadSettings()),
      m_showEditor(makeToggle(this, {}, tr("&Editor"), Qt::Key_F2, [this](bool) { updateEditor(); })),
      m_fullScreen(makeAction(this, Icon::FullScreen, tr("&Full Screen"), Qt::Key_F11,
                              [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); }))
{
    for (QAction* action : {m_showEditor, m_fullScreen}) {
        action->setShortcutContext(Qt::WindowShortcut);
        action->setAutoRepeat(false);
    }
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(&m_view);
    m_view.setFocus();
    connect(&m_view, &GameView::aboutToTick, this,
            [this] { m_pads.poll(QApplication::activeWindow() || isEditorShown()); });
    // Given a path, QIcon would load all of Qt's image plugins.
    setWindowIcon(QPixmap::fromImage(*loadImage(builtInAssets() + "/ui/icon.png")));
    updateTitle();
    if (!restoreGeometry(QSettings().value(geometrySetting).toByteArray()))
        resize(QSize(1280, 720).boundedTo(screen()->availableSize()));
    updateFullScreen();
}

MainWindow::~MainWindow() = default;

Workbench MainWindow::workbench()
{
    return m_editing->bench;
}

ProjectFiles& MainWindow::files()
{
    return m_editing->files;
}

void MainWindow::load(std::unique_ptr<ContentLoader> loader, const QString& path)
{
    m_loader = std::move(loader);
    connect(&m_view, &GameView::aboutToTick, this, [this, path] { followLoader(path); });
}

void MainWindow::followLoader(const QString& path)
{
    if (!m_loader)
        return;
    m_game.source().loading = m_loader->fractionDone();
    if (!m_showEditor->isChecked())
        m_game.source().opening = m_loader->opening();
    if (const ContentPtr builtIn = m_loader->whole()) {
        m_loader.reset();
        start(builtIn, path);
    }
}

void MainWindow::start(ContentPtr builtIn, const QString& path)
{
    m_editing = std::make_unique<Editing>(*this, std::move(builtIn));
    connect(&m_editing->art, &ImportController::needsEditor, this, [this] { setEditorShown(true); });
    connect(&document(), &Document::stateChanged, this, &MainWindow::updateTitle);
    connect(&document(), &Document::changed, this, [this] { m_game.source().setContent(document().snapshot()); });
    m_game.source().setContent(document().snapshot());
    updateEditor();
    const bool isArt = !path.isEmpty() && findProjectFolder(path).isEmpty();
    files().resume(isArt ? QString() : path);
    if (isArt)
        whenIdle(*this, [this, path] { m_editing->art.bringIn({path}); });
}

bool MainWindow::isEditorShown() const
{
    return m_editing && m_editing->editor && m_editing->editor->isShown();
}

void MainWindow::setEditorShown(bool shown)
{
    m_showEditor->setChecked(shown);
}

void MainWindow::updateEditor()
{
    const bool shown = m_showEditor->isChecked();
    if (!m_editing)
        return;
    std::optional<Editor>& editor = m_editing->editor;
    std::optional<TransportBar>& transport = m_editing->transport;
    if (!editor && shown) {
        editor.emplace(*this, m_view, workbench(), files(), m_editing->art, QList{m_showEditor, m_fullScreen});
        transport.emplace([this] { return m_game.session(); }, m_game.source(), m_game.display(), workbench());
        centralWidget()->layout()->addWidget(&*transport);
        menuBar()->addMenu(transport->menu());
        connect(&m_view, &GameView::ticked, &*transport, &TransportBar::follow);
        connect(&m_view, &GameView::picked, &*transport, &TransportBar::pick);
    }
    if (editor) {
        editor->setShown(shown);
        transport->setActive(shown);
    }
}

void MainWindow::updateTitle()
{
    const bool modified = m_editing && document().isModified();
    const bool hasProject = modified || (m_editing && !document().folder().isEmpty());
    m_game.source().projectName = hasProject ? document().name() : QString();
    if (hasProject)
        setWindowTitle(tr("%1[*] – Sprout Brawl").arg(document().name().replace("[*]", "[*][*]")));
    else
        setWindowTitle(tr("Sprout Brawl"));
    setWindowModified(modified);
}

void MainWindow::updateFullScreen()
{
    if (isFullScreen() != m_game.settings().fullScreen)
        setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_editing && !m_mayClose) {
        whenIdle(*this, [this] {
            files().close([this] {
                m_mayClose = true;
                quit();
            });
        });
    }
    event->setAccepted(!m_editing || m_mayClose);
    if (event->isAccepted())
        saveLayout();
}

void MainWindow::keepWorkAside()
{
    if (m_editing)
        files().keepWorkAside();
    saveLayout();
    QSettings().sync();
}

void MainWindow::saveLayout()
{
    QSettings().setValue(geometrySetting, saveGeometry());
    if (isEditorShown())
        m_editing->editor->saveLayout();
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && !isActiveWindow() && !isEditorShown())
        m_game.flow().interruptFight();
    if (event->type() == QEvent::WindowStateChange && isVisible() && !isMinimized()) {
        Settings settings = m_game.settings();
        settings.fullScreen = isFullScreen();
        m_game.changeSettings(settings);
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::playAs(Id fighter)
{
    m_game.startTraining(fighter);
    activateWindow();
    m_view.setFocus();
}

void MainWindow::showEditor()
{
    setEditorShown(true);
    m_game.startTraining();
}

void MainWindow::quit()
{
    QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection); // Not from inside a tick or another close.
}

void MainWindow::settingsChanged()
{
    updateFullScreen();
    if (!saveSettings(m_game.settings()))
        m_game.display().announce(tr("Options cannot be saved to %1").arg(QSettings().fileName()));
}

} // namespace sprout
