#pragma once

#include "editor/document/Document.h"
#include "gamecore/base/Job.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace sprout {

/// A file of unsaved work. Whoever holds its lock owns it, so each window has its own, and one whose lock is free was
/// left by a crash.
struct RecoveryFile {
    QString path;
    std::unique_ptr<QLockFile> lock;

    /// For the art and sound of the work that are nowhere else.
    QString rescueFolder() const { return path + ".files"; }
    void remove() const;
};

struct LostWork {
    RecoveryFile file;
    QDateTime time;
    QString folder;         ///< Of the project; empty if it was never saved.
    QByteArray fingerprint; ///< Of the project file that the work began from.
    QByteArray text;        ///< For projectFromText().
};

/// What crashed windows left behind, newest first. No other window is offered it while the result lives.
std::vector<LostWork> findLostWork();

/// Keeps a document's unsaved work aside, within about a second of each change and off the window's thread.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// `fingerprint` is read at each write.
    Recovery(const Document& document, const QByteArray& fingerprint);
    /// Unsaved work stays on disk, unless discard() was the last thing to happen.
    ~Recovery() override;

    /// Carries on in the file that the document's work was recovered from, so that it is never without a copy.
    void adopt(RecoveryFile file);
    void discard();
    /// Returns once the last change is on disk.
    void flush();

signals:
    /// Once for each run of failures.
    void failed(const QString& message);

private:
    void schedule();
    void write();
    void report(const Result<>& outcome);

    const Document& m_document;
    const QByteArray& m_fingerprint;
    RecoveryFile m_file;
    bool m_isKeeping = false;
    bool m_failing = false;
    QTimer m_timer;
    Job m_writer;
};

} // namespace sprout
