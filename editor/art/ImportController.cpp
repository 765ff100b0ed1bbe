#include "editor/art/ImportController.h"

#include "editor/dialogs/JobDialog.h"
#include "editor/document/StatusBar.h"
#include "editor/exporting/ExportDialog.h"
#include "editor/files/ProjectFiles.h"
#include "editor/importing/Importing.h"
#include "editor/theme/Controls.h"

#include <QCoreApplication>
#include <QDropEvent>
#include <QMimeData>

namespace sprout {
namespace {

QStringList localFilesIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace

ImportController::ImportController(QWidget& window, const Workbench& bench, ProjectFiles& files)
    : m_window(window), m_bench(bench), m_files(files), m_watcher(bench.document)
{
    window.setAcceptDrops(true);
    // Text fields would take a file's address for typing.
    QCoreApplication::instance()->installEventFilter(this);
    connect(&m_watcher, &ArtWatcher::reloaded, this,
            [this](const QString& name) { announce(m_window, tr("Reloaded the art of %1").arg(name)); });
    connect(&m_watcher, &ArtWatcher::failuresChanged, this, [this] {
        if (const Problems failures = m_watcher.failures(); !failures.empty())
            announce(m_window, tr("Keeping the last good art. %1").arg(failures.front().message()));
    });
}

void ImportController::bringIn(const QStringList& paths)
{
    emit needsEditor();
    if (paths.size() == 1 && !findProjectFolder(paths[0]).isEmpty()) {
        m_files.open(paths[0]);
        return;
    }
    importFiles(m_window, m_bench, paths, [this, sound = m_bench.selection.items().sound] {
        if (m_bench.selection.items().sound != sound)
            emit soundImported();
    });
}

QList<QAction*> ImportController::makeCommands()
{
    const auto chosen = std::bind_front(&ImportController::bringIn, this);
    return {
        makeCommand(m_window, Icon::Import, tr("&Import…"), Qt::CTRL | Qt::Key_I,
                    [=, this] { chooseArt(m_window, tr("Import"), ArtRequest::ArtOrSounds, chosen); }),
        makeCommand(m_window, {}, tr("Import &Folder…"), {},
                    [=, this] { chooseArt(m_window, tr("Import a Folder of Images"), ArtRequest::Folder, chosen); }),
        makeCommand(m_window, Icon::Export, tr("&Export…"), Qt::CTRL | Qt::Key_E,
                    [this] { openDialog(new ExportDialog(m_bench, &m_window)); })};
}

bool ImportController::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
        return false;
    if (const auto* widget = qobject_cast<QWidget*>(watched); !widget || widget->window() != &m_window)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QStringList paths = localFilesIn(*drop->mimeData());
    if (paths.isEmpty())
        return false;
    // Never a move, after which a file manager would delete the files.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop)
        whenIdle(m_window, [this, paths] { bringIn(paths); });
    return true;
}

} // namespace sprout
