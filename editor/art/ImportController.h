#pragma once

#include "editor/art/ArtWatcher.h"
#include "editor/document/Workbench.h"

class QAction;

namespace sprout {

class ProjectFiles;

/// The way in and out for the user's own art, whether or not the editor shows: it takes files dropped on the window,
/// and reloads what is repainted.
class ImportController : public QObject {
    Q_OBJECT

public:
    ImportController(QWidget& window, const Workbench& bench, ProjectFiles& files);

    /// Opens a project, or imports art and sounds.
    void bringIn(const QStringList& paths);
    /// Import and Export, for the File menu.
    QList<QAction*> makeCommands();
    const ArtWatcher& watcher() const { return m_watcher; }

signals:
    /// Something is being brought in, and the editor should show.
    void needsEditor();
    /// The new sound is selected.
    void soundImported();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& m_window;
    Workbench m_bench;
    ProjectFiles& m_files;
    ArtWatcher m_watcher;
};

} // namespace sprout
