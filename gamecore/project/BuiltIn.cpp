#include "gamecore/project/BuiltIn.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"
#include "gamecore/project/EntryJson.h"
#include "gamecore/project/Links.h"
#include "gamecore/project/Overlay.h"

#include <QDir>
#include <map>
#include <set>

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
    Overlay overlay = Overlay::borrowingArtOf(loaded);
    for (const auto& project : projects)
        *attempt(projectFile(project.first), [&] { overlay.add(project.second, project.first); });
    return overlay.finish(progress);
}

/// Built-in content has no business being damaged.
ContentPtr flawless(const Project& project)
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

/// The entry with its files in the checkout, copied to its project's folder if they are not there yet.
template <class T>
T inCheckout(T entry, const QString& assets, const QString& folder)
{
    if constexpr (std::is_same_v<T, Sprite>)
        entry.exportOnSave.reset();
    if constexpr (Linked<T>) {
        QStringList paths = linksOf(entry).paths;
        for (QString& path : paths) {
            if (path.startsWith(builtInAssets()))
                path.replace(0, builtInAssets().size(), assets);
        }
        if (!std::ranges::all_of(paths, [&](const QString& path) { return path.startsWith(assets + u'/'); }))
            paths = copyLinkedFiles(linksOf(entry), folder + u'/' + entry.id.toString())->paths;
        setPaths(entry, paths);
    }
    return entry;
}

template <class T>
void updateAssetProjects(AssetProjects& projects, const char* key, const Catalog<T>& tuned, const Catalog<T>& onDisk,
                         const QString& assets)
{
    std::set<Id> placed;
    for (auto& [folder, project] : projects) {
        Json entries = Json::array();
        for (const JsonNode& node : JsonNode(project).items(key)) {
            if (const T* found = tuned.find(node["id"].toId())) {
                const T entry = inCheckout(*found, assets, folder);
                entries.push_back(entry == *onDisk.find(entry.id) ? node.json() : entryToJson(entry, folder));
                placed.insert(entry.id);
            }
        }
        if (project.contains(key))
            project[key] = std::move(entries);
    }
    for (const T& entry : tuned.all()) {
        if (placed.contains(entry.id))
            continue;
        const QString folder = assets + u'/' + folderForNew(key, entry);
        Json& project = projects.try_emplace(folder, emptyProjectJson()).first->second;
        project[key].push_back(entryToJson(inCheckout(entry, assets, folder), folder));
    }
}

} // namespace

QString builtInAssets()
{
    linkResources();
    return QStringLiteral(":/assets");
}

Result<ContentPtr> loadBuiltInContent(Progress* progress, const Content& loaded)
{
    return attempt({}, [&] { return flawless(combine(readAssetProjects(builtInAssets()), progress, loaded)); });
}

Result<ContentPtr> loadOpeningStage()
{
    return attempt({}, [] {
        const QString folder = builtInAssets() + "/stages";
        const Content nothing;
        Overlay overlay(nothing);
        overlay.add(readAssetProject(folder), folder);
        overlay.keepFirstArena();
        return flawless(overlay.finish());
    });
}

Result<> writeBuiltInContent(const Content& content, const QString& assetsFolder)
{
    return attempt(assetsFolder, [&] {
        const QString assets = QDir(assetsFolder).absolutePath();
        const AssetProjects before = readAssetProjects(assets);
        if (before.empty())
            fail(tr("is not the assets folder of a Sprout Brawl checkout"));
        const ContentPtr onDisk = combine(before).content;
        AssetProjects after = before;
        forEachCatalog([&](const char* key, auto member) {
            updateAssetProjects(after, key, content.*member, *onDisk.*member, assets);
        });
        for (const auto& [folder, project] : after) {
            if (!before.contains(folder) || before.at(folder) != project)
                *writeFile(projectFile(folder), formatJson(project));
        }
    });
}

} // namespace sprout
