#include "gamecore/base/FileBatch.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"

#include <QDir>
#include <QUuid>
#include <filesystem>
#include <ranges>
#include <span>
#include <tuple>

namespace sprout {

namespace {

QString spareNameBeside(const QString& path)
{
    return QFileInfo(path).dir().filePath(".sprout-" + QUuid::createUuid().toString(QUuid::Id128));
}

/// Unlike QFile::rename(), it replaces `to`.
std::error_code moveFile(const QString& from, const QString& to)
{
    std::error_code error;
    std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), error);
    return error;
}

[[noreturn]] void failToWrite(const QString& path, const QString& cause)
{
    throw Problem{.cause = tr("cannot be written: %1").arg(cause), .file = path};
}

} // namespace

FileBatch::~FileBatch()
{
    for (const Change& change : m_changes) {
        if (!change.staged.isEmpty())
            QFile::remove(change.staged);
    }
    for (const QString& folder : std::as_const(m_newFolders))
        QDir().rmdir(folder);
}

void FileBatch::write(const QString& path, const QByteArray& bytes)
{
    const QFileInfo file(resolvedPath(path));
    if (file.exists() && (!file.isFile() || !file.isWritable()))
        failToWrite(path, file.isFile() ? tr("it is read-only") : tr("it is not a regular file"));
    const QString staged = spareNameBeside(file.filePath());
    {
        const std::scoped_lock lock(m_mutex);
        qsizetype inner = 0;
        for (QFileInfo folder(file.path()); !folder.exists() && !folder.isRoot(); folder.setFile(folder.path()))
            m_newFolders.insert(inner++, folder.filePath());
        if (inner > 0 && !QDir().mkpath(file.path()))
            failToWrite(path, tr("its folder cannot be made"));
        m_changes.push_back({file.filePath(), staged});
    }
    if (const Result<> written = writeFile(staged, bytes); !written)
        throw Problem{.cause = written.problem().cause, .file = path};
    if (file.exists())
        QFile::setPermissions(staged, file.permissions());
}

void FileBatch::remove(const QString& path)
{
    const std::scoped_lock lock(m_mutex);
    m_changes.push_back({path});
}

void FileBatch::commit()
{
    for (Change& change : m_changes) {
        std::error_code error;
        if (QFileInfo::exists(change.path) && (change.staged.isEmpty() || &change != &m_changes.back()))
            error = moveFile(change.path, change.backup = spareNameBeside(change.path));
        if (!error && !change.staged.isEmpty())
            error = moveFile(change.staged, change.path);
        if (!error)
            continue;
        for (const Change& made : std::span(m_changes.data(), &change + 1) | std::views::reverse) {
            if (!made.backup.isEmpty())
                std::ignore = moveFile(made.backup, made.path); // The first failure is the one to report.
            else if (&made != &change)
                QFile::remove(made.path);
        }
        failToWrite(change.path, QString::fromStdString(error.message()));
    }
    for (const Change& change : m_changes) {
        if (!change.backup.isEmpty())
            QFile::remove(change.backup);
    }
    m_changes.clear();
    m_newFolders.clear();
}

} // namespace sprout
