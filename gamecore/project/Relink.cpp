#include "gamecore/project/Relink.h"

#include "gamecore/base/Lists.h"
#include "gamecore/project/Links.h"

#include <QDir>

namespace sprout {

namespace {

template <Linked T>
bool isAdrift(const T& entry)
{
    return !pathsOf(entry).isEmpty() && !isPresent(pathsOf(entry)[0]);
}

template <Linked T>
void relinkEntries(const Catalog<T>& entries, Catalog<T>& relinked, const QString& missing, const QString& found,
                   Progress* progress)
{
    const QDir before = QFileInfo(missing).dir();
    const QDir after = QFileInfo(found).dir();
    const auto movedAlong = [&](const QString& path) {
        return path == missing ? found : QDir::cleanPath(after.absoluteFilePath(before.relativeFilePath(path)));
    };
    const auto beside = [&](const QString& path) { return after.absoluteFilePath(QFileInfo(path).fileName()); };
    for (const T& entry : entries.all() | std::views::filter(isAdrift<T>)) {
        if (progress)
            progress->report(double(relinked.size()), double(entries.size()));
        const QStringList former = pathsOf(entry);
        const QStringList paths =
            isPresent(movedAlong(former[0])) ? textsOf(former, movedAlong) : textsOf(former, beside);
        if (Result<T> read = readFrom(entry, paths); read || paths[0] == found) {
            setPaths(*read, paths);
            relinked.put(*std::move(read));
        }
    }
}

} // namespace

QStringList missingLinks(const Content& content)
{
    QStringList unread;
    QStringList copied;
    const auto add = [&](const auto& entry) {
        if (isAdrift(entry))
            (filesOf(entry) ? copied : unread).append(pathsOf(entry)[0]);
    };
    std::ranges::for_each(content.sprites.all(), add);
    std::ranges::for_each(content.sounds.all(), add);
    unread += copied;
    unread.removeDuplicates();
    return unread;
}

Result<Content> relink(const Content& content, const QString& missing, const QString& found, Progress* progress)
{
    return attempt(found, [&] {
        Content relinked;
        relinkEntries(content.sprites, relinked.sprites, missing, found, progress);
        relinkEntries(content.sounds, relinked.sounds, missing, found, progress);
        return relinked;
    });
}

} // namespace sprout
