#include "gamecore/base/SourceFiles.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Lists.h"

#include <QDir>
#include <algorithm>

namespace sprout {

namespace {

/// With a slash at its end.
QString commonFolderOf(const QStringList& paths)
{
    QString folder = paths.value(0);
    for (const QString& path : paths)
        folder.truncate(std::ranges::mismatch(std::as_const(folder), path).in1 - folder.constBegin());
    return folder.left(folder.lastIndexOf(u'/') + 1);
}

QString absolutePathOf(const QString& path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

} // namespace

QStringList SourceFiles::files() const
{
    return textsOf(bytes, [](const auto& file) { return file.first; });
}

SourceFiles SourceFiles::movedTo(const QString& folder) const
{
    // Several pictures, or a pattern, may take their name from their folder, so that goes along.
    const QString first = paths.value(0);
    const bool isOneThing = paths.size() == 1 && (bytes.contains(first) || !first.contains(u'%'));
    const QString common = commonFolderOf(paths + files());
    const qsizetype prefix = (isOneThing ? common : commonFolderOf({common.chopped(1)})).size();
    const auto moved = [&](const QString& path) { return QDir::cleanPath(folder + u'/' + path.mid(prefix)); };
    SourceFiles copy{textsOf(paths, moved)};
    for (const auto& [path, content] : bytes)
        copy.bytes.emplace(moved(path), content);
    return copy;
}

SourceFilesPtr readSourceFiles(const QStringList& paths, const QStringList& files)
{
    auto read = std::make_shared<SourceFiles>();
    std::ranges::transform(paths, std::back_inserter(read->paths), absolutePathOf);
    // A picture that was named but left out must still be there to be named.
    QStringList needed = files + paths;
    needed.removeDuplicates();
    for (const QString& file : std::as_const(needed)) {
        if (QFileInfo(file).isFile())
            read->bytes.emplace(absolutePathOf(file), *readFile(file, limits::decodedBytes));
    }
    return read;
}

} // namespace sprout
