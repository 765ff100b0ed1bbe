#pragma once

#include "editor/exporting/SaveExporter.h"
#include "editor/files/Recovery.h"
#include "gamecore/project/Project.h"

namespace sprout {

/// Takes a document to and from disk, asking before anything could be lost. Each function that returns a bool says
/// whether it was done; if not, the user has cancelled or been told why, and the document is as it was.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    /// Dialogs appear over `window`.
    ProjectFiles(Document& document, QWidget& window);

    Document& document() const { return m_document; }

    /// At the start: offers back work lost in a crash, or else opens the project at `path`, or without one the last.
    void resume(const QString& path = {});
    /// Goes back to the original game.
    bool newProject();
    /// `path` is a project's folder or its project.json.
    bool open(const QString& path);
    bool chooseAndOpen();
    /// Asks for a folder if the project has none yet.
    bool save();
    bool saveAs(const QString& folder);
    bool chooseAndSave();
    /// Replaces the content with what the project's folder holds, as an undo step.
    bool revert();
    /// Asks where a missing file is now, and links it and those that moved with it again, as an undo step.
    bool locateMissingFiles();
    /// Makes the changes to the built-in content in a checkout.
    bool writeToAssets(const QString& assetsFolder);
    /// Whether the window may close.
    bool close();

    /// Keeps unsaved work aside at once, for when the program is about to be ended.
    void keepWorkAside();

    /// Takes up a project that another program has changed, unless there is unsaved work.
    void checkDisk();

private:
    /// Once its file has been moved or deleted, the whole project is unsaved work.
    void noticeLoss();
    bool mayLeave();
    void start(const ContentPtr& content, const QString& folder, const QByteArray& fingerprint);
    void reportOpening(const Project& project);
    bool recover(LostWork& work);
    std::optional<Project> read(const QString& failure, const std::function<Result<Project>(Progress&)>& load);
    std::optional<Project> readFolder(const QString& folder);
    /// `warning` has a %1 for the project's name.
    bool offerOverwrite(const QString& folder, const QString& warning);
    bool write(const QString& folder);
    bool wait(const QString& label, bool cancellable, const std::function<void(Progress&)>& job);
    bool isChangedOnDisk() const;

    Document& m_document;
    QWidget& m_window;
    QByteArray m_fingerprint; ///< Of the project file as last read or written.
    QByteArray m_noticed;     ///< Of the last foreign version that checkDisk() acted on.
    bool m_busy = false;      ///< A job is running inside a nested event loop.
    /// What this project last wrote to the built-in assets, if it has. Only what has changed since is written next.
    ContentPtr m_inAssets;
    SaveExporter m_exporter{m_document, m_window};
    Recovery m_recovery{m_document, m_fingerprint};
};

} // namespace sprout
