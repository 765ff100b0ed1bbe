#include "editor/art/ArtDesk.h"

#include "editor/Dialogs.h"
#include "editor/StatusBar.h"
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

ArtDesk::ArtDesk(QWidget& window, const Workbench& bench, ProjectFiles& files)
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

void ArtDesk::bringIn(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    emit needsEditor();
    if (paths.size() == 1 && !findProjectFolder(paths[0]).isEmpty()) {
        m_files.open(paths[0]);
        return;
    }
    const Id sound = m_bench.selection.items().sound;
    if (const QString news = importFiles(m_window, m_bench, paths); !news.isEmpty())
        announce(m_window, news);
    if (m_bench.selection.items().sound != sound)
        emit soundImported();
}

QList<QAction*> ArtDesk::makeCommands()
{
    const QList commands{
        makeAction(&m_window, Icon::Import, tr("&Import…"), Qt::CTRL | Qt::Key_I,
                   [this] { bringIn(chooseArt(m_window, tr("Import"), true)); }),
        makeAction(&m_window, {}, tr("Import &Folder…"), {}, [this] { bringIn(chooseArtFolder(m_window)); }),
        makeAction(&m_window, Icon::Export, tr("&Export…"), Qt::CTRL | Qt::Key_E, [this] {
            ExportDialog dialog(m_bench, &m_window);
            if (dialog.exec() == QDialog::Accepted)
                announce(m_window, dialog.outcome());
        })};
    for (QAction* command : commands) {
        command->setShortcutContext(Qt::WindowShortcut);
        command->setAutoRepeat(false);
    }
    return commands;
}

bool ArtDesk::eventFilter(QObject* watched, QEvent* event)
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
    // The program that they came from waits for this to return.
    if (event->type() == QEvent::Drop)
        QMetaObject::invokeMethod(this, [this, paths] { bringIn(paths); }, Qt::QueuedConnection);
    return true;
}

} // namespace sprout
