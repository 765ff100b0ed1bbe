#include "gamecore/base/Files.h"

#include "gamecore/base/Tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace sprout {

Result<QByteArray> readFile(const QString& path, std::int64_t maxBytes)
{
    return attempt(path, [&] {
        if (const QFileInfo info(path); info.exists() && !info.isFile())
            fail(tr("is not a regular file"));
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            fail(tr("cannot be read: %1").arg(file.errorString()));
        if (file.size() > maxBytes)
            fail(tr("is larger than the limit of %1 MiB").arg(maxBytes >> 20));
        return file.readAll();
    });
}

QString decodeText(const QByteArray& bytes)
{
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8)).decode(bytes);
}

QByteArray digestOf(const QByteArray& bytes)
{
    const QByteArray plain = bytes.contains('\0') ? bytes : QByteArray(bytes).replace("\r\n", "\n");
    return QCryptographicHash::hash(plain, QCryptographicHash::Md5).toHex().left(16);
}

QByteArray digestOfFile(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path, limits::decodedBytes);
    return bytes ? digestOf(*bytes) : QByteArray();
}

bool holds(const QString& path, const QByteArray& bytes)
{
    if (const QFileInfo file(path); !file.isFile() || file.size() != bytes.size())
        return false;
    const Result<QByteArray> found = readFile(path, bytes.size());
    return found && *found == bytes;
}

bool isWithin(const QString& path, const QString& folder)
{
    return !folder.isEmpty() && (path == folder || path.startsWith(folder.endsWith(u'/') ? folder : folder + u'/'));
}

QString resolvedPath(const QString& path)
{
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (file.exists())
        return file.canonicalFilePath();
    return file.path() == file.filePath() ? file.filePath() : QDir(resolvedPath(file.path())).filePath(file.fileName());
}

Result<> writeFile(const QString& path, const QByteArray& bytes)
{
    return attempt(path, [&] {
        QDir().mkpath(QFileInfo(path).absolutePath());
        QSaveFile file(path);
        // On a full disk commit() alone reports success and installs a truncated file. A write that falls short sets
        // no error, so it is the next one that gives the cause.
        bool isSound = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
        for (QByteArrayView rest = bytes; isSound && !rest.isEmpty();) {
            const qint64 written = file.write(rest.data(), rest.size());
            isSound = written > 0;
            rest = rest.sliced(std::max<qint64>(written, 0));
        }
        if (!isSound || !file.commit())
            fail(tr("cannot be written: %1").arg(file.errorString()));
    });
}

} // namespace sprout
