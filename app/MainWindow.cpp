#include "app/MainWindow.h"

#include "app/StoredSettings.h"
#include "app/view/GameView.h"
#include "editor/Editor.h"
#include "editor/art/ArtDesk.h"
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

class Silence : public Speaker {
public:
    void play(const Sound& /*sound*/, double /*pan*/) override {}
    void playMusic(Id /*song*/) override {}
    void setVolumes(double /*music*/, double /*effects*/) override {}
};

} // namespace

MainWindow::MainWindow(std::unique_ptr<Speaker> speaker)
    : m_speaker(speaker ? std::move(speaker) : std::make_unique<Silence>()), m_game(*this, *m_speaker, loadSettings()),
      m_view(new GameView(m_game)),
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
    column->addWidget(m_view);
    m_view->setFocus();
    connect(m_view, &GameView::aboutToTick, this,
            [this] { m_pads.poll(QApplication::activeWindow() || isEditorShown()); });
    // Given a path, QIcon would load all of Qt's image plugins.
    setWindowIcon(QPixmap::fromImage(*loadImage(builtInAssets() + "/ui/icon.png")));
    updateTitle();
    if (!restoreGeometry(QSettings().value(geometrySetting).toByteArray()))
        resize(QSize(1280, 720).boundedTo(screen()->availableSize()));
    updateFullScreen();
}

MainWindow::~MainWindow()
{
    m_editor.reset();
    m_transport.reset();
    delete m_view; // It must not outlive the game, as a child would.
}

void MainWindow::load(std::unique_ptr<ContentLoader> loader, const QString& path)
{
    m_loader = std::move(loader);
    connect(m_view, &GameView::aboutToTick, this, [this, path] { followLoader(path); });
}

void MainWindow::followLoader(const QString& path)
{
    if (!m_loader)
        return;
    m_game.source().loading = m_loader->fractionDone();
    if (!m_showEditor->isChecked()) {
        if (m_game.display().time() == 0s)
            m_loader->waitForOpening(100ms); // Rather than flash the loading screen.
        m_game.source().opening = m_loader->opening();
    }
    if (const ContentPtr builtIn = m_loader->whole()) {
        m_loader.reset();
        // Not from inside a tick: it may ask about lost work.
        QMetaObject::invokeMethod(this, [this, builtIn, path] { start(builtIn, path); }, Qt::QueuedConnection);
    }
}

void MainWindow::start(ContentPtr builtIn, const QString& path)
{
    m_document = std::make_unique<Document>(std::move(builtIn));
    m_files = std::make_unique<ProjectFiles>(*m_document, *this);
    m_art = std::make_unique<ArtDesk>(*this, workbench(), *m_files);
    connect(m_art.get(), &ArtDesk::needsEditor, this, [this] { setEditorShown(true); });
    connect(m_document.get(), &Document::stateChanged, this, &MainWindow::updateTitle);
    connect(m_document.get(), &Document::changed, this, [this] { m_game.source().setContent(m_document->snapshot()); });
    m_game.source().setContent(m_document->snapshot());
    updateEditor();
    const bool isArt = !path.isEmpty() && findProjectFolder(path).isEmpty();
    m_files->resume(isArt ? QString() : path);
    if (isArt)
        m_art->bringIn({path});
}

bool MainWindow::isEditorShown() const
{
    return m_editor && m_editor->isShown();
}

void MainWindow::setEditorShown(bool shown)
{
    m_showEditor->setChecked(shown);
}

void MainWindow::updateEditor()
{
    const bool shown = m_showEditor->isChecked();
    if (!m_editor && m_document && shown) {
        m_editor =
            std::make_unique<Editor>(*this, *m_view, workbench(), *m_files, *m_art, QList{m_showEditor, m_fullScreen});
        m_transport = std::make_unique<TransportBar>([this] { return m_game.session(); }, m_game.source(),
                                                     m_game.display(), workbench());
        centralWidget()->layout()->addWidget(m_transport.get());
        menuBar()->addMenu(m_transport->menu());
        connect(m_view, &GameView::ticked, m_transport.get(), &TransportBar::follow);
        connect(m_view, &GameView::picked, m_transport.get(), &TransportBar::pick);
    }
    if (!m_editor)
        return;
    m_editor->setShown(shown);
    m_transport->setActive(shown);
}

void MainWindow::updateTitle()
{
    const bool modified = m_document && m_document->isModified();
    const bool hasProject = modified || (m_document && !m_document->folder().isEmpty());
    m_game.source().projectName = hasProject ? m_document->name() : QString();
    if (hasProject)
        setWindowTitle(tr("%1[*] – Sprout Brawl").arg(m_document->name().replace("[*]", "[*][*]")));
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
    event->setAccepted(!m_files || m_files->close());
    if (event->isAccepted())
        saveLayout();
}

void MainWindow::keepWorkAside()
{
    if (m_files)
        m_files->keepWorkAside();
    saveLayout();
    QSettings().sync();
}

void MainWindow::saveLayout()
{
    QSettings().setValue(geometrySetting, saveGeometry());
    if (m_editor)
        m_editor->saveLayout();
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
    m_view->setFocus();
}

void MainWindow::showEditor()
{
    setEditorShown(true);
    m_game.startTraining();
}

void MainWindow::quit()
{
    QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection); // Not from inside a tick: it may ask first.
}

void MainWindow::settingsChanged()
{
    updateFullScreen();
    if (!saveSettings(m_game.settings()))
        m_game.display().announce(tr("Options cannot be saved to %1").arg(QSettings().fileName()));
}

} // namespace sprout
