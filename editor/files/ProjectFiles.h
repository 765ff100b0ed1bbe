#pragma once

#include "editor/dialogs/Dialogs.h"
#include "editor/exporting/SaveExporter.h"
#include "editor/files/Recovery.h"
#include "gamecore/project/Project.h"

namespace sprout {

/// Takes a document to and from disk, asking before anything could be lost. Each command returns at once, and calls
/// `then` if it gets done. If not, the user has cancelled or been told why, and the document is as it was.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    /// Dialogs appear over `window`.
    ProjectFiles(Document& document, QWidget& window);

    Document& document() const { return m_document; }

    /// At the start: offers back work lost in a crash, or else opens the project at `path`, or without one the last.
    void resume(const QString& path = {});
    /// Goes back to the original game.
    void newProject(const Then& then = {});
    /// `path` is a project's folder or its project.json.
    void open(const QString& path, const Then& then = {});
    void chooseAndOpen();
    /// Asks for a folder if the project has none yet.
    void save(const Then& then = {});
    void saveAs(const QString& folder, const Then& then = {});
    void chooseAndSave(const Then& then = {});
    /// Replaces the content with what the project's folder holds, as an undo step.
    void revert(const Then& then = {});
    /// Makes the changes to the built-in content in a checkout.
    void writeToAssets(const QString& assetsFolder, const Then& then = {});
    /// Gets done if the window may close.
    void close(const Then& then);

    /// Keeps unsaved work aside at once, for when the program is about to be ended.
    void keepWorkAside();
    /// Takes up a project that another program has changed, unless there is unsaved work.
    void checkDisk();

private:
    using Opened = std::function<void(const Project&, const QByteArray& fingerprint)>;

    /// Once its file has been moved or deleted, the whole project is unsaved work.
    void noticeLoss();
    void leave(const Then& then);
    void offerBack(const std::shared_ptr<std::vector<LostWork>>& lost, const QString& path);
    void recover(const std::shared_ptr<LostWork>& work, const std::function<void(bool)>& done);
    void start(const ContentPtr& content, const QString& folder, const QByteArray& fingerprint);
    void read(const QString& folder, const Opened& opened);
    /// `warning` has a %1 for the project's name.
    void offerOverwrite(const QString& folder, const QString& warning, const Then& then);
    void write(const QString& folder, const Then& then);
    bool isChangedOnDisk() const;

    Document& m_document;
    QWidget& m_window;
    QByteArray m_fingerprint; ///< Of the project file as last read or written.
    QByteArray m_noticed;     ///< Of the last foreign version that checkDisk() acted on.
    /// What this project last wrote to the built-in assets, if it has. Only what has changed since is written next.
    ContentPtr m_inAssets;
    SaveExporter m_exporter{m_document, m_window};
    Recovery m_recovery{m_document, m_fingerprint};
};

} // namespace sprout
