#include "gamecore/project/BuiltIn.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"
#include "gamecore/project/EntryJson.h"
#include "gamecore/project/JsonMerge.h"
#include "gamecore/project/Links.h"
#include "gamecore/project/ProjectLoader.h"
#include "gamecore/project/StrayKeys.h"
#include "gamecore/repaint/Rematch.h"
#include "gamecore/repaint/Repaints.h"

#include <QDir>
#include <array>
#include <map>

/// The resources are in a static library, which leaves them out unless they are asked for, outside any namespace.
static void linkResources()
{
    Q_INIT_RESOURCE(resources);
}

namespace sprout {
namespace {

/// Each project.json, by its folder.
using AssetProjects = std::map<QString, Json>;

Json readAssetProject(const QString& folder)
{
    const QString file = projectFile(folder);
    return *attempt(file, [&] { return parseProjectJson(*readFile(file)); });
}

AssetProjects readAssetProjects(const QString& assets)
{
    AssetProjects projects;
    for (const QString& name : QDir(assets).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString folder = assets + u'/' + name;
        if (QFileInfo::exists(projectFile(folder)))
            projects[folder] = readAssetProject(folder);
    }
    return projects;
}

Project combine(const AssetProjects& projects, Progress* progress = nullptr, const Content& loaded = {})
{
    ProjectLoader loader = ProjectLoader::borrowingArtOf(loaded);
    for (const auto& project : projects)
        attempt(projectFile(project.first), [&] { loader.add(project.second, project.first); }).orThrow();
    return loader.finish(progress);
}

/// Built-in content has no business being damaged.
ContentPtr contentOrThrow(const Project& project)
{
    const auto error = std::ranges::find(project.problems, Severity::Error, &Problem::severity);
    return error == project.problems.end() ? project.content : throw Problem(*error);
}

template <class T>
QString folderForNew(const char* key, const T& entry)
{
    if constexpr (std::is_same_v<T, Fighter>)
        return entry.role == Role::Playable ? "fighters" : "pests";
    else
        return std::is_same_v<T, Sprite> || std::is_same_v<T, Shot> ? "fighters" : key;
}

/// Makes the changes between two versions of the content in a checkout, which may have others by now.
class CheckoutWriter {
public:
    explicit CheckoutWriter(const QString& assets)
        : m_assets(assets), m_before(readAssetProjects(assets)), m_after(m_before)
    {
        if (m_before.empty())
            fail(tr("is not the assets folder of a Sprout Brawl checkout"));
    }

    void write(const Content& base, const Content& tuned)
    {
        const ContentPtr onDisk = combine(m_before).content;
        forEachCatalog(
            [&](const char* key, auto member) { update(key, base.*member, tuned.*member, *onDisk.*member); });
        QList<StrayKey> inEntries = onDisk->strayKeys;
        inEntries.removeIf([](const StrayKey& stray) { return stray.owner.size() < 2 || stray.isRepeat; });
        for (auto& [folder, project] : m_after) {
            restoreStrayKeys(project, inEntries);
            if (!m_before.contains(folder) || m_before.at(folder) != project)
                m_batch.write(projectFile(folder), formatJson(project));
        }
        m_batch.commit();
    }

private:
    /// The entry with its files in the checkout, copied to its project's folder if they are not there yet.
    template <class T>
    T inCheckout(T entry, const QString& folder)
    {
        if constexpr (std::is_same_v<T, Sprite>) {
            entry.exportOnSave.reset();
            entry.history.reset();
        }
        if constexpr (Linked<T>) {
            QStringList paths = pathsOf(entry);
            for (QString& path : paths) {
                if (path.startsWith(builtInAssets()))
                    path.replace(0, builtInAssets().size(), m_assets);
            }
            if (!std::ranges::all_of(paths, [this](const QString& path) { return isWithin(path, m_assets); })) {
                if (!filesOf(entry))
                    throw Problem{.cause = tr("could not be read"), .file = paths.value(0)};
                paths = m_copier.copy(*filesOf(entry), folder + u'/' + entry.id.toString()).paths;
            }
            setPaths(entry, paths);
        }
        return entry;
    }

    template <class T>
    T merged(std::array<T, 3> versions, const QString& folder)
    {
        T base = std::move(versions[0]);
        T tuned = std::move(versions[1]);
        T onDisk = std::move(versions[2]);
        if constexpr (std::is_same_v<T, Sprite>) {
            // Steps name frames by number, so all three must be on one art.
            const Sprite& newest =
                base.source == tuned.source && isMadeFrom(*base.atlas, *tuned.atlas) ? onDisk : tuned;
            const auto [source, art] = std::pair(newest.source, newest.atlas);
            if (std::ranges::any_of(art->frames, &Frame::missing))
                return inCheckout(tuned, folder);
            for (Sprite* sprite : {&base, &tuned, &onDisk})
                *sprite = withSource(*sprite, source, art);
        } else if constexpr (Linked<T>) {
            const T& newest = base.path == tuned.path ? onDisk : tuned;
            base.read = tuned.read = onDisk.read = SourceFilesPtr(newest.read);
            base.path = tuned.path = onDisk.path = QString(newest.path);
        }
        const auto json = [&](const T& entry) { return entryToJson(inCheckout(entry, folder), folder); };
        return entryFromJson<T>(JsonNode(mergeJson(json(base), json(tuned), json(onDisk))), folder);
    }

    template <class T>
    void update(const char* key, const Catalog<T>& base, const Catalog<T>& tuned, const Catalog<T>& onDisk)
    {
        const auto isUntouched = [&](Id id) {
            return base.find(id) && tuned.find(id) ? *base.find(id) == *tuned.find(id)
                                                   : base.find(id) == tuned.find(id);
        };
        for (auto& [folder, project] : m_after) {
            Json entries = Json::array();
            for (const JsonNode& node : JsonNode(project).items(key)) {
                const Id id = node["id"].toId();
                if (isUntouched(id)) {
                    entries.push_back(node.json());
                } else if (const T* ours = tuned.find(id)) {
                    const T entry = base.find(id) ? merged<T>({*base.find(id), *ours, *onDisk.find(id)}, folder)
                                                  : inCheckout(*ours, folder);
                    entries.push_back(entry == *onDisk.find(id) ? node.json() : entryToJson(entry, folder));
                }
            }
            if (project.contains(key))
                project[key] = std::move(entries);
        }
        for (const T& entry : tuned.all()) {
            if (onDisk.find(entry.id) || isUntouched(entry.id))
                continue;
            const QString folder = m_assets + u'/' + folderForNew(key, entry);
            Json& project = m_after.try_emplace(folder, emptyProjectJson()).first->second;
            project[key].push_back(entryToJson(inCheckout(entry, folder), folder));
        }
    }

    QString m_assets;
    AssetProjects m_before;
    AssetProjects m_after;
    FileBatch m_batch;
    Copier m_copier{m_batch};
};

} // namespace

QString builtInAssets()
{
    linkResources();
    return QStringLiteral(":/assets");
}

Result<ContentPtr> loadBuiltInContent(Progress* progress, const Content& loaded)
{
    return attempt({}, [&] { return contentOrThrow(combine(readAssetProjects(builtInAssets()), progress, loaded)); });
}

Result<ContentPtr> loadOpeningStage()
{
    return attempt({}, [] {
        const QString folder = builtInAssets() + "/stages";
        const Content nothing;
        ProjectLoader loader(nothing);
        loader.add(readAssetProject(folder), folder);
        loader.keepFirstArena();
        return contentOrThrow(loader.finish());
    });
}

Result<> writeBuiltInContent(const Content& base, const Content& content, const QString& assetsFolder)
{
    return attempt(assetsFolder,
                   [&] { CheckoutWriter(QDir::cleanPath(QDir(assetsFolder).absolutePath())).write(base, content); });
}

} // namespace sprout
