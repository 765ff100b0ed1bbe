#include "app/MainWindow.h"

#include "editor/Editor.h"
#include "editor/files/ProjectFiles.h"
#include "editor/theme/Controls.h"

#include <QCloseEvent>
#include <QScreen>
#include <QSettings>

namespace sprout {
namespace {

constexpr auto geometrySetting = "window/geometry";

} // namespace

MainWindow::MainWindow()
    : m_view(new QWidget),
      m_showEditor(makeToggle(this, {}, tr("&Editor"), Qt::Key_F2, [this](bool) { updateEditor(); })),
      m_fullScreen(makeAction(this, Icon::FullScreen, tr("&Full Screen"), Qt::Key_F11,
                              [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); }))
{
    for (QAction* action : {m_showEditor, m_fullScreen}) {
        action->setShortcutContext(Qt::WindowShortcut);
        action->setAutoRepeat(false);
    }
    m_view->setFocusPolicy(Qt::StrongFocus);
    setCentralWidget(m_view);
    m_view->setFocus();
    setWindowIcon(icon(Icon::Fighter, colours::accent));
    updateTitle();
    if (!restoreGeometry(QSettings().value(geometrySetting).toByteArray()))
        resize(QSize(1280, 720).boundedTo(screen()->availableSize()));
}

MainWindow::~MainWindow() = default;

void MainWindow::start(ContentPtr builtIn, const QString& path)
{
    m_document = std::make_unique<Document>(std::move(builtIn));
    m_files = std::make_unique<ProjectFiles>(*m_document, *this);
    connect(m_document.get(), &Document::stateChanged, this, &MainWindow::updateTitle);
    updateEditor();
    m_files->resume(path);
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
    if (!m_editor && m_document && m_showEditor->isChecked())
        m_editor = std::make_unique<Editor>(*this, *m_view, workbench(), *m_files, QList{m_showEditor, m_fullScreen});
    if (m_editor)
        m_editor->setShown(m_showEditor->isChecked());
}

void MainWindow::updateTitle()
{
    const bool modified = m_document && m_document->isModified();
    if (modified || (m_document && !m_document->folder().isEmpty()))
        setWindowTitle(tr("%1[*] – Sprout Brawl").arg(m_document->name().replace("[*]", "[*][*]")));
    else
        setWindowTitle(tr("Sprout Brawl"));
    setWindowModified(modified);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(!m_files || m_files->close());
    if (!event->isAccepted())
        return;
    QSettings().setValue(geometrySetting, saveGeometry());
    if (m_editor)
        m_editor->saveLayout();
}

void MainWindow::fireShake(Id) {}

void MainWindow::playSound(Id) {}

} // namespace sprout
