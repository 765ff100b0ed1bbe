#include "gamecore/project/Project.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"
#include "gamecore/project/EntryJson.h"
#include "gamecore/project/Links.h"
#include "gamecore/project/ProjectLoader.h"
#include "gamecore/project/StrayKeys.h"

#include <QDir>

namespace sprout {
namespace {

/// The files that entries link to themselves, which are the user's own wherever they lie.
QSet<QString> linkedFilesOf(const Content& content)
{
    QSet<QString> files;
    const auto add = [&](const auto& entry) {
        for (const QString& file : !filesOf(entry)   ? pathsOf(entry)
                                   : isOnCopy(entry) ? QStringList()
                                                     : filesOf(entry)->files())
            files.insert(file);
    };
    std::ranges::for_each(content.sprites.all(), add);
    std::ranges::for_each(content.sounds.all(), add);
    return files;
}

/// Writes entries along with all the files that they need.
class FolderWriter {
public:
    FolderWriter(const QString& folder, const Content& content)
        : m_folder(folder), m_earlier(savedCopyRecords(folder)), m_copier(m_batch, m_earlier, linkedFilesOf(content))
    {}

    template <class T>
    Json entryJson(const char* key, const T& entry, const Catalog<T>& builtIn)
    {
        if constexpr (std::is_same_v<T, Sprite>)
            m_reachesOut |= entry.exportOnSave && !isWithin(entry.exportOnSave->folder, m_folder);
        if constexpr (Linked<T>) {
            T stored = entry;
            const Json links = keepFilesOf(key, stored, builtIn);
            Json json = entryToJson(stored, m_folder);
            json.update(links);
            return json;
        } else {
            return entryToJson(entry, m_folder);
        }
    }

    void commit(Json project)
    {
        if (m_reachesOut)
            project["savedIn"] = m_folder.toStdString();
        const QByteArray text = formatJson(project);
        if (text.size() > limits::dataFileBytes)
            fail(tr("would be too large to open again; the limit is %1 MiB").arg(limits::dataFileBytes >> 20));
        m_batch.write(projectFile(m_folder), text);
        m_batch.commit();
    }

private:
    /// Gives the keys that speak of the copy.
    template <Linked T>
    Json keepFilesOf(const char* key, T& entry, const Catalog<T>& builtIn)
    {
        for (const T& original : builtIn.all()) {
            if (filesOf(original) && pathsOf(original) == pathsOf(entry)) {
                setPaths(entry, m_copier.copy(*filesOf(original), copyFolderFor(m_folder, original)).paths);
                return {{"copyOf", original.id.toString().toStdString()}};
            }
        }
        const auto isInside = [this](const QString& path) { return isWithin(path, m_folder); };
        const SourceFilesPtr files = filesOf(entry);
        m_reachesOut |= !isInside(pathsOf(entry).value(0));
        if (files && (isOnCopy(entry) || !std::ranges::all_of(files->files(), isInside)))
            return {{"copy", copyRecordToJson(m_copier.copy(*files, copyFolderFor(m_folder, entry)), m_folder)}};
        if (files) {
            m_copier.restore(*files);
        } else if (const auto earlier = m_earlier.find({key, entry.id}); earlier != m_earlier.end()) {
            return {{"copy", copyRecordToJson(earlier->second, m_folder)}};
        }
        return Json::object();
    }

    QString m_folder;
    FileBatch m_batch;
    CopyRecords m_earlier;
    Copier m_copier;
    bool m_reachesOut = false;
};

template <class T>
bool differs(const T& entry, const T* original)
{
    return !original || (original != &entry && *original != entry);
}

/// A fighter is saved with its sprite, since a later built-in one may have moves that the saved sprite has no clips
/// for.
template <class T>
bool hasOwnSprite([[maybe_unused]] const T& entry, const Content& content, const Content& builtIn)
{
    const Sprite* sprite = nullptr;
    if constexpr (std::is_same_v<T, Fighter>)
        sprite = content.sprites.find(entry.sprite);
    return sprite && differs(*sprite, builtIn.sprites.find(sprite->id));
}

/// `entryJson(key, entry, builtInCatalog)` writes each entry.
template <class EntryJson>
Json differencesOf(const Content& content, const Content& builtIn, const EntryJson& entryJson)
{
    Json project = emptyProjectJson();
    forEachCatalog([&](const char* key, auto member) {
        // Loading leaves built-in entries in their places and appends the rest, so an entry that has left its place
        // is written as deleted and added again.
        const auto originals = (builtIn.*member).all();
        auto next = originals.begin();
        const auto deleteUpTo = [&](Id id) {
            for (; next != originals.end() && (*next).id != id; ++next)
                project["deleted"][key].push_back((*next).id.toString().toStdString());
        };
        for (const auto& entry : (content.*member).all()) {
            deleteUpTo(entry.id);
            const auto* original = next == originals.end() ? nullptr : &*next++;
            const auto isItsOwn = [&](const StrayKey& stray) {
                return stray.owner.mid(0, 2) == QStringList{key, entry.id.toString()};
            };
            if (differs(entry, original) || hasOwnSprite(entry, content, builtIn) ||
                std::ranges::any_of(content.strayKeys, isItsOwn))
                project[key].push_back(entryJson(key, entry, builtIn.*member));
        }
        deleteUpTo({});
    });
    restoreStrayKeys(project, content.strayKeys);
    return project;
}

QString absoluteFolder(const QString& folder)
{
    return QDir::cleanPath(QDir(folder).absolutePath());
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
    return attempt(file, [&] {
        ProjectLoader loader(builtIn);
        loader.add(parseProjectJson(*readFile(file)), absoluteFolder(folder));
        return loader.finish(progress);
    });
}

Result<> saveProject(const QString& folder, const Content& content, const Content& builtIn)
{
    return attempt(projectFile(folder), [&] {
        FolderWriter writer(absoluteFolder(folder), content);
        writer.commit(
            differencesOf(content, builtIn, [&](const auto&... entry) { return writer.entryJson(entry...); }));
    });
}

QByteArray projectToText(const Content& content, const Content& builtIn, const QString& rescueFolder)
{
    FileBatch batch;
    Copier copier(batch);
    const Json project = differencesOf(content, builtIn, [&]<class T>(const char*, const T& entry, const auto&) {
        Json json = entryToJson(entry, {});
        if constexpr (Linked<T>) {
            const SourceFilesPtr files = rescueFolder.isEmpty() ? nullptr : filesOf(entry);
            if (files && !std::ranges::all_of(files->files(), isPresent))
                json["copy"] = copyRecordToJson(copier.copy(*files, copyFolderFor(rescueFolder, entry)), {});
            else if (files && isOnCopy(entry))
                json["copy"] = copyRecordToJson({files->paths}, {});
        }
        return json;
    });
    batch.commit();
    return formatJson(project);
}

Result<Project> projectFromText(const QByteArray& text, const Content& builtIn, const QString& folder)
{
    return attempt({}, [&] {
        ProjectLoader loader(builtIn);
        loader.add(parseProjectJson(text), {});
        loader.addCopies(savedCopyRecords(folder));
        return loader.finish();
    });
}

} // namespace sprout
