#include "gamecore/project/Overlay.h"

#include "gamecore/audio/SoundFile.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/Import.h"
#include "gamecore/formats/Parallel.h"
#include "gamecore/project/EntryJson.h"
#include "gamecore/project/Links.h"
#include "gamecore/project/Rematch.h"

#include <set>

namespace sprout {
namespace {

/// An entry that came with a copy of built-in files goes back to the originals for as long as the copy is the same.
template <Linked T>
void preferOriginalFiles(T& entry, const JsonNode& node, const Catalog<T>& base)
{
    const std::optional<JsonNode> copyOf = node.find("copyOf");
    const T* original = copyOf ? base.find(copyOf->toId()) : nullptr;
    if (original && isUnchangedCopy(linksOf(entry).paths, linksOf(*original)))
        setPaths(entry, linksOf(*original).paths);
}

Result<std::shared_ptr<const Atlas>> artOf(const Sprite& sprite, const Content& base)
{
    const Sprite* original = base.sprites.find(sprite.id);
    if (original && original->source == sprite.source && std::ranges::none_of(original->atlas->frames, &Frame::missing))
        return original->atlas;
    return attempt({}, [&] { return importSprite(sprite.source)->sprite.atlas; });
}

Problems readLinkedFiles(Sprite& sprite, const Content& base)
{
    Problems problems;
    if (const auto art = artOf(sprite, base)) {
        sprite = rematch(sprite, *art);
    } else {
        problems.emplace_back(art.problem()).sprite = sprite.id;
        auto placeholders = std::make_shared<Atlas>(*sprite.atlas);
        placeholders->problems = problems;
        for (Frame& frame : placeholders->frames)
            frame.missing = true;
        sprite.atlas = std::move(placeholders);
    }
    return problems;
}

Problems readLinkedFiles(Sound& sound, const Content& /*base*/)
{
    Result<Samples> samples = readSoundFile(sound.path);
    if (!samples)
        return {samples.problem()};
    sound.samples = std::make_shared<const Samples>(*std::move(samples));
    return {};
}

/// An entry whose files are yet to be read.
template <class T>
struct Unread {
    T entry;
    Problems problems;
};

template <class T>
std::vector<Unread<T>> unreadEntries(const Catalog<T>& catalog, const Catalog<T>& base)
{
    std::vector<Unread<T>> entries;
    for (const T& entry : catalog.all()) {
        if (&entry != base.find(entry.id))
            entries.push_back({entry});
    }
    return entries;
}

} // namespace

Overlay Overlay::borrowingArtOf(const Content& loaded)
{
    Overlay overlay(loaded);
    overlay.m_content = {};
    return overlay;
}

void Overlay::add(const Json& project, const QString& folder)
{
    const JsonNode root(project);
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
            if constexpr (Linked<Entry>)
                preferOriginalFiles(entry, node, m_base.*member);
            (m_content.*member).put(std::move(entry));
        }
    });
}

void Overlay::keepFirstArena()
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

Project Overlay::finish(Progress* progress)
{
    Progress unwatched;
    Progress& watcher = progress ? *progress : unwatched;
    auto sprites = unreadEntries(m_content.sprites, m_base.sprites);
    auto sounds = unreadEntries(m_content.sounds, m_base.sounds);
    const std::size_t total = sprites.size() + sounds.size();
    std::atomic<int> done = 0;

    const auto read = [&](auto& unread) {
        unread.problems = readLinkedFiles(unread.entry, m_base);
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
