#include "gamecore/base/Files.h"

#include "gamecore/base/Tr.h"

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

Result<> writeFile(const QString& path, const QByteArray& bytes)
{
    return attempt(path, [&] {
        QDir().mkpath(QFileInfo(path).absolutePath());
        QSaveFile file(path);
        // On a full disk commit() alone reports success and installs a truncated file.
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
            fail(tr("cannot be written: %1").arg(file.errorString()));
    });
}

} // namespace sprout
