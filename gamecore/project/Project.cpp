#include "gamecore/project/Project.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"
#include "gamecore/project/EntryJson.h"
#include "gamecore/project/Links.h"
#include "gamecore/project/Overlay.h"

#include <QDir>

namespace sprout {
namespace {

template <class T>
Json savedEntry(const T& entry, const Catalog<T>& builtIn, const QString& folder)
{
    if constexpr (Linked<T>) {
        for (const T& original : builtIn.all()) {
            if (folder.isEmpty() || linksOf(original).paths != linksOf(entry).paths)
                continue;
            T copy = entry;
            setPaths(copy, copyLinkedFiles(linksOf(original), copyFolderFor(folder, original))->paths);
            Json json = entryToJson(copy, folder);
            json["copyOf"] = original.id.toString().toStdString();
            return json;
        }
    }
    return entryToJson(entry, folder);
}

/// Loading leaves built-in entries in their places and appends the rest, so an entry that has left its place is
/// written as deleted and added again.
template <class T>
void writeDifferences(Json& project, const char* key, const Catalog<T>& catalog, const Catalog<T>& builtIn,
                      const QString& folder)
{
    const auto originals = builtIn.all();
    auto next = originals.begin();
    const auto deleteUpTo = [&](Id id) {
        for (; next != originals.end() && (*next).id != id; ++next)
            project["deleted"][key].push_back((*next).id.toString().toStdString());
    };
    for (const T& entry : catalog.all()) {
        deleteUpTo(entry.id);
        const T* original = next == originals.end() ? nullptr : &*next++;
        if (!original || (original != &entry && *original != entry))
            project[key].push_back(savedEntry(entry, builtIn, folder));
    }
    deleteUpTo({});
}

QByteArray differencesAsText(const Content& content, const Content& builtIn, const QString& folder)
{
    Json project = emptyProjectJson();
    forEachCatalog([&](const char* key, auto member) {
        writeDifferences(project, key, content.*member, builtIn.*member, folder);
    });
    return formatJson(project);
}

Project layOver(const Content& builtIn, const QByteArray& text, const QString& folder, Progress* progress)
{
    Overlay overlay(builtIn);
    overlay.add(parseProjectJson(text), folder);
    return overlay.finish(progress);
}

} // namespace

QString projectFile(const QString& folder)
{
    return QDir(folder).filePath(QStringLiteral("project.json"));
}

QString findProjectFolder(const QString& path)
{
    const QFileInfo file(QFileInfo(path).isDir() ? projectFile(path) : path);
    return file.isFile() && file.absoluteFilePath() == projectFile(file.absolutePath())
               ? QDir::cleanPath(file.absolutePath())
               : QString();
}

Result<Project> loadProject(const QString& folder, const Content& builtIn, Progress* progress)
{
    const QString file = projectFile(folder);
    return attempt(file, [&] { return layOver(builtIn, *readFile(file), QDir(folder).absolutePath(), progress); });
}

Result<> saveProject(const QString& folder, const Content& content, const Content& builtIn)
{
    const QString file = projectFile(folder);
    return attempt(file, [&] {
        const QByteArray text = differencesAsText(content, builtIn, QDir(folder).absolutePath());
        if (text.size() > limits::dataFileBytes)
            fail(tr("would be too large to open again; the limit is %1 MiB").arg(limits::dataFileBytes >> 20));
        *writeFile(file, text);
    });
}

QByteArray projectToText(const Content& content, const Content& builtIn)
{
    return differencesAsText(content, builtIn, {});
}

Result<Project> projectFromText(const QByteArray& text, const Content& builtIn)
{
    return attempt({}, [&] { return layOver(builtIn, text, {}, nullptr); });
}

} // namespace sprout
