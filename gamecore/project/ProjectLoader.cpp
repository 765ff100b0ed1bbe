#include "gamecore/project/ProjectLoader.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"
#include "gamecore/content/Version1Keys.h"
#include "gamecore/formats/Parallel.h"
#include "gamecore/project/EntryJson.h"
#include "gamecore/project/Links.h"
#include "gamecore/project/StrayKeys.h"
#include "gamecore/project/Version1.h"
#include "gamecore/repaint/Rematch.h"

#include <QDir>
#include <set>

namespace sprout {
namespace {

/// An entry that came with a copy of built-in files goes back to the originals for as long as the copy is the same.
template <Linked T>
void preferOriginalFiles(T& entry, const JsonNode& node, const Catalog<T>& base)
{
    const std::optional<JsonNode> copyOf = node.find("copyOf");
    const T* original = copyOf ? base.find(copyOf->toId()) : nullptr;
    if (original && filesOf(*original) && isUnchangedCopy(pathsOf(entry), *filesOf(*original)))
        setPaths(entry, pathsOf(*original));
}

/// A project that was moved by itself finds what lies outside it from the folder that it was saved in.
template <Linked T>
void findOuterFiles(T& entry, const QString& folder, const QString& savedIn)
{
    const auto former = [&](const QString& path) {
        return QDir::cleanPath(QDir(savedIn).absoluteFilePath(QDir(folder).relativeFilePath(path)));
    };
    const auto hasStayed = [&](const QString& path) {
        return !savedIn.isEmpty() && !isWithin(path, folder) && !isPresent(path) && isPresent(former(path));
    };
    if (QStringList paths = pathsOf(entry); hasStayed(paths.value(0))) {
        std::ranges::transform(paths, paths.begin(), former);
        setPaths(entry, paths);
    }
    if constexpr (std::is_same_v<T, Sprite>) {
        if (entry.exportOnSave && hasStayed(entry.exportOnSave->folder))
            entry.exportOnSave->folder = former(entry.exportOnSave->folder);
    }
}

Result<Sprite> readOwnFiles(const Sprite& sprite, const Content& base)
{
    const Sprite* original = base.sprites.find(sprite.id);
    if (original && original->source == sprite.source && std::ranges::none_of(original->atlas->frames, &Frame::missing))
        return rematch(sprite, original->atlas);
    return readFrom(sprite, pathsOf(sprite));
}

Result<Sound> readOwnFiles(const Sound& sound, const Content& /*base*/)
{
    return readFrom(sound, pathsOf(sound));
}

/// Art that could not be read at all shows placeholders.
Problem noteProblem(Sprite& sprite, Problem problem)
{
    problem.sprite = sprite.id;
    auto atlas = std::make_shared<Atlas>(*sprite.atlas);
    atlas->problems.push_back(problem);
    for (Frame& frame : atlas->frames)
        frame.missing |= !atlas->read;
    sprite.atlas = std::move(atlas);
    return problem;
}

Problem noteProblem(Sound& sound, const Problem& problem)
{
    return sound.problems.emplace_back(problem);
}

/// Whether what was `read` has anything in common with what the project was saved with.
bool isAkin(const Sprite& saved, const Sprite& read, const CopyRecord& /*copy*/)
{
    std::set<std::uint64_t> hashes;
    for (const Frame& frame : saved.atlas->frames) {
        if (!frame.trimmedSize.isEmpty())
            hashes.insert(frame.hash);
    }
    return hashes.empty() || std::ranges::any_of(read.atlas->frames, [&](const Frame& frame) {
               return !frame.missing && hashes.contains(frame.hash);
           });
}

bool isAkin(const Sound& /*saved*/, const Sound& read, const CopyRecord& copy)
{
    return digestOfFile(read.path) == digestOfFile(copy.paths.value(0));
}

template <Linked T>
Problems readLinkedFiles(T& entry, const Content& base, const CopyRecord* copy, bool hasMoved)
{
    const QString path = pathsOf(entry).value(0);
    Result<T> own = readOwnFiles(entry, base);
    const bool isStranger = copy && hasMoved && isPresent(path) && (!own || !isAkin(entry, *own, *copy));
    Result<T> copied = copy && (!own || isStranger) ? readFrom(entry, copy->paths) : Problem();
    if (!copied && !own)
        return {noteProblem(entry, own.problem())};
    entry = *std::move(copied ? copied : own);
    if (!copied && copy && !copy->isUntouched())
        return {noteProblem(
            entry, {Severity::Warning,
                    tr("the project's copy, %1, has been changed, but the original is used; Replace takes up the copy")
                        .arg(copy->paths.value(0)),
                    path})};
    if (!copied)
        return {};
    if (isStranger || !copy->isUntouched())
        setPaths(entry, copy->paths);
    if (isStranger)
        return {noteProblem(entry, {Severity::Warning,
                                    tr("is not what the project was saved with, so the project's copy takes its place"),
                                    path})};
    if (!copy->isUntouched())
        return {};
    Problem problem =
        isPresent(path) ? own.problem() : Problem{Severity::Warning, tr("the original is not there"), path};
    problem.cause = tr("%1, so the project's copy is used").arg(problem.cause);
    return {noteProblem(entry, problem)};
}

/// A project's own copy of a built-in sprite goes with the fighter that it was tuned for, whatever that has since
/// become. From version 2 on, a project holds that fighter itself.
void keepFightersOfVersion1(Content& content, const Content& base)
{
    for (const JsonNode& node : JsonNode(fightersOfVersion1()).items()) {
        auto fighter = entryFromJson<Fighter>(node, {});
        const Fighter* builtIn = base.fighters.find(fighter.id);
        const Sprite* sprite = content.sprites.find(fighter.sprite);
        if (builtIn && content.fighters.find(fighter.id) == builtIn && sprite &&
            sprite != base.sprites.find(sprite->id)) {
            fighter.moves = upgradeMoves(node, sprite);
            content.fighters.put(fighter);
        }
    }
}

/// An entry whose files are yet to be read.
template <class T>
struct Unread {
    T entry;
    const CopyRecord* copy = nullptr;
    Problems problems;
};

template <class T>
std::vector<Unread<T>> unreadEntries(const Catalog<T>& catalog, const Catalog<T>& base, const char* key,
                                     const CopyRecords& copies)
{
    std::vector<Unread<T>> entries;
    for (const T& entry : catalog.all()) {
        if (const auto copy = copies.find({key, entry.id}); &entry != base.find(entry.id))
            entries.push_back({entry, copy == copies.end() ? nullptr : &copy->second});
    }
    return entries;
}

} // namespace

ProjectLoader ProjectLoader::borrowingArtOf(const Content& loaded)
{
    ProjectLoader loader(loaded);
    loader.m_content = {};
    return loader;
}

void ProjectLoader::add(const Json& project, const QString& folder)
{
    JsonNode::Seen seen{&project["format"], &project["version"]};
    const JsonNode root(project, {}, &seen);
    const std::optional<JsonNode> savedIn = root.find("savedIn");
    m_hasMoved = savedIn && resolvedPath(savedIn->toString()) != resolvedPath(folder);
    addCopies(copyRecordsIn(root, folder));
    forEachCatalog([&](const char* key, auto member) {
        using Entry = EntryOf<decltype(member)>;
        if (const std::optional<JsonNode> deleted = root.find("deleted")) {
            for (const JsonNode& id : deleted->items(key))
                (m_content.*member).remove(id.toId());
        }
        std::set<Id> ids;
        for (const JsonNode& node : root.items(key)) {
            auto entry = entryFromJson<Entry>(node, folder);
            if (!ids.insert(entry.id).second)
                node["id"].fail(tr("\"%1\" is used twice").arg(entry.id.toString()));
            if constexpr (Linked<Entry>) {
                findOuterFiles(entry, folder, savedIn ? savedIn->toString() : QString());
                preferOriginalFiles(entry, node, m_base.*member);
            }
            if constexpr (std::is_same_v<Entry, Sprite>) {
                if (project["version"] == 1)
                    entry = upgradedFromVersion1(std::move(entry));
            }
            if constexpr (std::is_same_v<Entry, Fighter>) {
                if (!node.find("moves"))
                    entry.moves = upgradeMoves(node, m_content.sprites.find(entry.sprite));
            }
            (m_content.*member).put(std::move(entry));
        }
    });
    if (project["version"] == 1)
        keepFightersOfVersion1(m_content, m_base);
    m_content.strayKeys += findStrayKeys(project, seen);
}

void ProjectLoader::keepFirstArena()
{
    const Content all = std::exchange(m_content, {});
    const auto keep = [&](const ClipRef& art) {
        if (const Sprite* sprite = all.sprites.find(art.sprite))
            m_content.sprites.put(*sprite);
    };
    for (const Stage& stage : all.stages.all() | std::views::filter(&Stage::isArena) | std::views::take(1)) {
        m_content.stages.put(stage);
        std::ranges::for_each(stage.platforms, keep, &Platform::art);
        std::ranges::for_each(stage.layers, keep, &Layer::art);
    }
}

Project ProjectLoader::finish(Progress* progress)
{
    Progress unwatched;
    Progress& watcher = progress ? *progress : unwatched;
    auto sprites = unreadEntries(m_content.sprites, m_base.sprites, "sprites", m_copies);
    auto sounds = unreadEntries(m_content.sounds, m_base.sounds, "sounds", m_copies);
    const std::size_t total = sprites.size() + sounds.size();
    std::atomic<int> done = 0;

    const auto read = [&](auto& unread) {
        unread.problems = readLinkedFiles(unread.entry, m_base, unread.copy, m_hasMoved);
        watcher.report(++done, double(total));
    };
    parallelFor(total,
                [&](std::size_t i) { i < sprites.size() ? read(sprites[i]) : read(sounds[i - sprites.size()]); });
    watcher.report(1, 1);

    Problems problems;
    const auto collect = [&](auto& entries, auto& catalog) {
        for (auto& unread : entries) {
            catalog.put(std::move(unread.entry));
            std::ranges::move(unread.problems, std::back_inserter(problems));
        }
    };
    collect(sprites, m_content.sprites);
    collect(sounds, m_content.sounds);
    return {std::make_shared<const Content>(m_content), problems};
}

} // namespace sprout
