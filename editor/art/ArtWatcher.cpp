#include "editor/art/ArtWatcher.h"

#include "gamecore/base/Assign.h"
#include "gamecore/project/Links.h"
#include "gamecore/repaint/Rematch.h"

#include <set>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace sprout {
namespace {

constexpr std::chrono::milliseconds settlingTime = 70ms;
constexpr std::chrono::milliseconds shortestRest = 500ms;
constexpr int restPerLook = 120;
/// So that news of a change need not wait for the rest after the last look.
constexpr std::chrono::milliseconds restOnCredit = 3s * restPerLook;
constexpr std::size_t placesListenedAt = 1000;

template <class Range>
auto* findWatched(Range& watched, const Source& source)
{
    const auto found = std::ranges::find_if(watched, [&](const auto& each) { return each.watch->source() == source; });
    return found == watched.end() ? nullptr : &*found;
}

/// An error in art that had none, like a frame beyond the sheet, is the mark of files that are only partly saved.
std::optional<Problem> failureOf(const SourceWatch::Reading& art, const Atlas& present)
{
    if (!art)
        return art.problem();
    const Problems& problems = (*art)->problems;
    const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
    const bool hadError = std::ranges::count(present.problems, Severity::Error, &Problem::severity) > 0;
    return error == problems.end() || hadError ? std::nullopt : std::optional(*error);
}

/// Or the allocator would keep the room of a whole old version, for each thread that has read one.
void returnFreedMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace

ArtWatcher::ArtWatcher(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout(this, &ArtWatcher::poll);
    const auto lookAtNewSources = [this] {
        if (presentWatches() != m_polled)
            wake();
    };
    connect(&document, &Document::changed, this, lookAtNewSources);
    connect(&document, &Document::saved, this, &ArtWatcher::wake);
    connect(&document, &Document::opened, this, [this] {
        m_job.cancel();
        m_watched.clear();
        m_restedAt = {};
        wake();
    });
    connect(&m_listener, &QFileSystemWatcher::fileChanged, this, &ArtWatcher::wake);
    connect(&m_listener, &QFileSystemWatcher::directoryChanged, this, &ArtWatcher::wake);
    wake();
}

Problems ArtWatcher::failures() const
{
    Problems problems;
    for (const Sprite& sprite : m_document.content().sprites.all()) {
        for (const SourceWatch& watch : watchesFor(sprite)) {
            if (const Watched* watched = findWatched(m_watched, watch.source()); watched && watched->failure)
                problems.emplace_back(*watched->failure).sprite = sprite.id;
        }
    }
    return problems;
}

std::vector<SourceWatch> ArtWatcher::watchesFor(const Sprite& sprite) const
{
    std::vector<SourceWatch> watches;
    const auto watchCopy = [&](const SourceFiles& copy) {
        Source source = sprite.source;
        source.paths = copy.paths;
        watches.emplace_back(source, copy.files());
    };
    if (!hasBuiltInArt(sprite))
        watches.emplace_back(sprite.source, isOnCopy(sprite) ? QStringList() : sprite.atlas->files);
    if (isOnCopy(sprite))
        watchCopy(*filesOf(sprite));
    else if (hasBuiltInArt(sprite) && !m_document.folder().isEmpty() &&
             &sprite != m_document.builtIn().sprites.find(sprite.id))
        watchCopy(filesOf(sprite)->movedTo(copyFolderFor(m_document.folder(), sprite)));
    return watches;
}

std::set<std::shared_ptr<SourceWatch>> ArtWatcher::presentWatches()
{
    std::set<std::shared_ptr<SourceWatch>> watches;
    for (const Sprite& sprite : m_document.content().sprites.all()) {
        for (const SourceWatch& watch : watchesFor(sprite)) {
            const Watched* known = findWatched(m_watched, watch.source());
            watches.insert(
                (known ? *known : m_watched.emplace_back(Watched{std::make_shared<SourceWatch>(watch)})).watch);
        }
    }
    return watches;
}

void ArtWatcher::wake()
{
    m_isWoken = true;
    const auto owed = std::chrono::ceil<std::chrono::milliseconds>(m_restedAt - std::chrono::steady_clock::now());
    const std::chrono::milliseconds wait = std::max(settlingTime, owed - restOnCredit);
    if (!m_job.isRunning() && (!m_timer.isActive() || wait < m_timer.remainingTimeAsDuration()))
        m_timer.start(wait);
}

void ArtWatcher::poll()
{
    m_isWoken = false;
    m_polled = presentWatches();
    if (m_polled.empty()) {
        listenAt({});
        return;
    }
    m_job.start(
        [watches = m_polled, hasFreedArt = std::exchange(m_hasFreedArt, false)](Progress& progress) {
            if (hasFreedArt)
                returnFreedMemory();
            Round round;
            for (const std::shared_ptr<SourceWatch>& watch : watches) {
                const auto start = std::chrono::steady_clock::now();
                const bool differs = watch->look();
                round.cost += std::chrono::ceil<std::chrono::microseconds>(std::chrono::steady_clock::now() - start);
                if (const std::optional<SourceWatch::Reading> art = watch->readIfSettled(&progress))
                    round.changes.push_back({watch->source(), *art});
                else
                    round.isSettling |= differs;
                round.places += watch->placesToListenAt(std::max<std::size_t>(placesListenedAt / watches.size(), 4));
            }
            return round;
        },
        std::bind_front(&ArtWatcher::finish, this));
}

void ArtWatcher::finish(const Result<Round>& outcome)
{
    const Round round = outcome ? *outcome : Round();
    // Looks that led to something are the user's work, and need no making up for.
    const auto now = std::chrono::steady_clock::now();
    m_restedAt = std::max(round.changes.empty() ? m_restedAt : now, now) + round.cost * restPerLook;
    m_timer.start(std::max(shortestRest, std::chrono::ceil<std::chrono::milliseconds>(m_restedAt - now)));
    m_hasFreedArt = !round.changes.empty();
    listenAt(round.places);
    if (m_isWoken || round.isSettling)
        wake();
    for (const Change& change : round.changes)
        apply(change);
}

void ArtWatcher::listenAt(const QStringList& places)
{
    const QStringList present = m_listener.files() + m_listener.directories();
    const QSet<QString> before(present.begin(), present.end());
    const QSet<QString> after(places.begin(), places.end());
    if (const QStringList gone = (before - after).values(); !gone.isEmpty())
        m_listener.removePaths(gone);
    // What happened between the look and now would go unheard.
    if (const QStringList added = (after - before).values(); !added.isEmpty())
        m_isWoken |= m_listener.addPaths(added).size() < added.size();
}

void ArtWatcher::apply(const Change& change)
{
    const ContentPtr before = m_document.snapshot();
    std::optional<Problem> failure;
    for (const Sprite& sprite : before->sprites.all()) {
        if (std::ranges::count(watchesFor(sprite), change.source, &SourceWatch::source) == 0)
            continue;
        // A copy of built-in art may not have been saved yet, and originals may still be away.
        const bool isCopy = change.source != sprite.source;
        if (!change.art && (hasBuiltInArt(sprite) || isOnCopy(sprite)))
            continue;
        if (isCopy && std::ranges::equal(std::views::values((*change.art)->read->bytes),
                                         std::views::values(filesOf(sprite)->bytes)))
            continue;
        failure = failureOf(change.art, *sprite.atlas);
        if (failure)
            break;
        if (isCopy) {
            m_document.edit(tr("Use the Repainted %1").arg(sprite.name), [&](Content& content) {
                content.sprites.put(withSource(sprite, change.source, *change.art));
            });
        }
        m_document.reloadArt(change.source, *change.art);
        if (m_document.content().sprites.find(sprite.id) != &sprite)
            emit reloaded(sprite.name);
    }
    if (assignIfChanged(findWatched(m_watched, change.source)->failure, failure))
        emit failuresChanged();
}

} // namespace sprout
