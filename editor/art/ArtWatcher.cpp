#include "editor/art/ArtWatcher.h"

#include "gamecore/project/Links.h"
#include "gamecore/project/Rematch.h"

#include <QElapsedTimer>
#include <set>

namespace sprout {
namespace {

constexpr std::chrono::milliseconds pollInterval = 70ms;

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

} // namespace

ArtWatcher::ArtWatcher(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout(this, &ArtWatcher::poll);
    const auto wake = [this] {
        if (!m_timer.isActive() && !m_worker.isBusy())
            m_timer.start(pollInterval);
    };
    connect(&document, &Document::changed, this, wake);
    connect(&document, &Document::saved, this, wake);
    connect(&document, &Document::opened, this, [this, wake] {
        m_worker.cancel();
        m_watched.clear();
        wake();
    });
    wake();
}

Problems ArtWatcher::failures() const
{
    Problems problems;
    for (const Sprite& sprite : m_document.content().sprites.all()) {
        const std::optional<SourceWatch> watch = watchFor(sprite);
        if (const Watched* watched = watch ? findWatched(m_watched, watch->source()) : nullptr;
            watched && watched->failure)
            problems.emplace_back(*watched->failure).sprite = sprite.id;
    }
    return problems;
}

std::optional<SourceWatch> ArtWatcher::watchFor(const Sprite& sprite) const
{
    if (!hasBuiltInArt(sprite))
        return SourceWatch(sprite.source, sprite.atlas->files);
    if (m_document.folder().isEmpty() || &sprite == m_document.builtIn().sprites.find(sprite.id))
        return std::nullopt;
    const Links copy = linksOf(sprite).movedTo(copyFolderFor(m_document.folder(), sprite));
    Source source = sprite.source;
    source.paths = copy.paths;
    return SourceWatch(source, copy.files);
}

void ArtWatcher::poll()
{
    std::set<std::shared_ptr<SourceWatch>> watches;
    for (const Sprite& sprite : m_document.content().sprites.all()) {
        if (const std::optional<SourceWatch> watch = watchFor(sprite)) {
            const Watched* known = findWatched(m_watched, watch->source());
            watches.insert(
                (known ? *known : m_watched.emplace_back(Watched{std::make_shared<SourceWatch>(*watch)})).watch);
        }
    }
    if (watches.empty())
        return;
    QElapsedTimer clock;
    clock.start();
    m_worker.run(
        [watches](Progress& progress) {
            std::vector<Change> changes;
            for (const std::shared_ptr<SourceWatch>& watch : watches) {
                if (const std::optional<SourceWatch::Reading> art = watch->poll(&progress))
                    changes.push_back({watch->source(), *art});
            }
            return changes;
        },
        [this, clock](const std::vector<Change>& changes) {
            // Looking at thousands of files is slow, so it is done less often.
            const std::chrono::milliseconds rest(changes.empty() ? std::min<qint64>(2 * clock.elapsed(), 1000) : 0);
            m_timer.start(std::max(pollInterval, rest));
            for (const Change& change : changes)
                apply(change);
        });
}

void ArtWatcher::apply(const Change& change)
{
    const ContentPtr before = m_document.snapshot();
    std::optional<Problem> failure;
    for (const Sprite& sprite : before->sprites.all()) {
        if (const std::optional<SourceWatch> watch = watchFor(sprite); !watch || watch->source() != change.source)
            continue;
        // A copy of built-in art may not have been saved yet.
        if (hasBuiltInArt(sprite) && (!change.art || isUnchangedCopy(change.source.paths, linksOf(sprite))))
            continue;
        failure = failureOf(change.art, *sprite.atlas);
        if (failure)
            break;
        if (hasBuiltInArt(sprite)) {
            m_document.edit(tr("Use the Repainted %1").arg(sprite.name), [&](Content& content) {
                content.sprites.put(withSource(sprite, change.source, *change.art));
            });
        }
        m_document.reloadArt(change.source, *change.art);
        if (m_document.content().sprites.find(sprite.id) != &sprite)
            emit reloaded(sprite.name);
    }
    if (std::exchange(findWatched(m_watched, change.source)->failure, failure) != failure)
        emit failuresChanged();
}

} // namespace sprout
