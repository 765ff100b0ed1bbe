#include "editor/files/Recovery.h"

#include "gamecore/base/Files.h"
#include "gamecore/project/Project.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace sprout {
namespace {

QDir recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

RecoveryFile recoveryFileAt(const QString& path)
{
    RecoveryFile file{path, std::make_unique<QLockFile>(path + ".lock")};
    file.lock->setStaleLockTime(0); // A lock is stale when its process has gone, never by age.
    return file;
}

} // namespace

void RecoveryFile::remove() const
{
    QFile::remove(path);
    QDir(rescueFolder()).removeRecursively();
}

// A file is a line with the project's folder, percent-encoded, a line with the fingerprint, and then the project.
std::vector<LostWork> findLostWork()
{
    std::vector<LostWork> found;
    for (const QFileInfo& entry : recoveryFolder().entryInfoList({"*.unsaved"}, QDir::Files, QDir::Time)) {
        LostWork work{recoveryFileAt(entry.filePath()), entry.lastModified()};
        QFile file(entry.filePath());
        if (!work.file.lock->tryLock(0) || !file.open(QIODevice::ReadOnly))
            continue;
        work.folder = QString::fromUtf8(QByteArray::fromPercentEncoding(file.readLine().trimmed()));
        work.fingerprint = file.readLine().trimmed();
        work.text = file.readAll();
        found.push_back(std::move(work));
    }
    return found;
}

Recovery::Recovery(const Document& document, const QByteArray& fingerprint)
    : m_document(document), m_fingerprint(fingerprint),
      m_file(recoveryFileAt(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".unsaved")))
{
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout(this, &Recovery::write);
    connect(&document, &Document::changed, this, &Recovery::schedule);
    connect(&document, &Document::stateChanged, this, [this] { m_document.isModified() ? schedule() : discard(); });
}

Recovery::~Recovery()
{
    flush();
}

void Recovery::flush()
{
    // Also with no change pending, as files may have gone since the last write.
    if (m_timer.isActive() || m_isKeeping)
        write();
    m_writer.wait();
}

void Recovery::adopt(RecoveryFile file)
{
    discard();
    m_writer.wait();
    m_file = std::move(file);
    schedule();
}

void Recovery::discard()
{
    m_timer.stop();
    m_isKeeping = false;
    m_writer.start([file = m_file.path](Progress&) { RecoveryFile{file}.remove(); }, [](const Result<>&) {});
}

void Recovery::schedule()
{
    if (!m_timer.isActive())
        m_timer.start(1s);
}

void Recovery::write()
{
    if (!m_document.isModified()) {
        discard();
        return;
    }
    m_isKeeping = true;
    const QByteArray header = m_document.folder().toUtf8().toPercentEncoding("/") + '\n' + m_fingerprint + '\n';
    m_writer.start(
        [this, header, content = m_document.snapshot()](Progress&) {
            QDir().mkpath(QFileInfo(m_file.path).path());
            if (!m_file.lock->isLocked() && !m_file.lock->tryLock(0))
                throw Problem{.cause = tr("cannot be written"), .file = m_file.path};
            writeFile(m_file.path, header + projectToText(*content, m_document.builtIn(), m_file.rescueFolder()))
                .orThrow();
        },
        std::bind_front(&Recovery::report, this));
}

void Recovery::report(const Result<>& outcome)
{
    if (!outcome && !m_failing)
        emit failed(tr("Unsaved work is not safe from a crash. %1").arg(outcome.problem().message()));
    m_failing = !outcome;
    if (m_failing && m_document.isModified())
        schedule();
}

} // namespace sprout
