#include "gamecore/formats/Check.h"

#include "gamecore/base/Tr.h"
#include "gamecore/formats/Import.h"
#include "gamecore/formats/Names.h"
#include "gamecore/formats/NearPairs.h"
#include "gamecore/formats/image/Pixels.h"

#include <map>
#include <set>

namespace sprout {
namespace {

Problem frameProblem(const Atlas& atlas, int frame, const QString& cause, Severity severity = Severity::Warning)
{
    return {.severity = severity,
            .cause = cause,
            .place = tr("frame %1").arg(atlas.frames[std::size_t(frame)].name),
            .frame = frame};
}

/// A fault that every frame has would bury all else.
void appendSome(Problems& problems, Problems ofOneKind, std::size_t most = 50)
{
    std::ranges::stable_sort(ofOneKind, {}, &Problem::frame);
    if (ofOneKind.size() > most) {
        ofOneKind[most - 1].cause += tr(" (and %1 more like it)").arg(ofOneKind.size() - most);
        ofOneKind.resize(most);
    }
    problems.insert(problems.end(), ofOneKind.begin(), ofOneKind.end());
}

/// The frames of each page, without those that are deliberate aliases of an earlier one.
std::map<int, std::vector<int>> distinctRegions(const Atlas& atlas)
{
    std::map<int, std::vector<int>> pages;
    std::set<std::array<int, 5>> seen;
    for (int i = 0; i < std::ssize(atlas.frames); ++i) {
        const std::optional<Region>& region = atlas.frames[std::size_t(i)].region;
        if (!region || region->rect.isEmpty() || region->page >= std::ssize(atlas.pages))
            continue;
        const QRect& rect = region->rect;
        if (seen.insert({region->page, rect.x(), rect.y(), rect.width(), rect.height()}).second)
            pages[region->page].push_back(i);
    }
    return pages;
}

void checkRegions(const Atlas& atlas, Problems& problems)
{
    Problems outside;
    Problems overlapping;
    Problems touching;
    for (const auto& entry : distinctRegions(atlas)) {
        const QImage& page = atlas.pages[std::size_t(entry.first)];
        const std::vector<int>& frames = entry.second;
        std::vector<QRect> rects;
        for (const int frame : frames) {
            const QRect& rect = rects.emplace_back(atlas.frames[std::size_t(frame)].region->rect);
            if (!page.rect().contains(rect))
                outside.push_back(frameProblem(atlas, frame,
                                               tr("its region, %1 at %2, %3, is out of bounds: the sheet is %4")
                                                   .arg(sizeText(rect.size()))
                                                   .arg(rect.x())
                                                   .arg(rect.y())
                                                   .arg(sizeText(page.size())),
                                               Severity::Error));
        }
        const auto bleeds = [&](const QRect& from, const QRect& into) {
            return hasVisiblePixel(page, from & into.adjusted(-1, -1, 1, 1) & page.rect());
        };
        // Polygons are packed into each other's rectangles on purpose.
        const auto isPolygon = [&](int frame) { return atlas.frames[std::size_t(frame)].region->isPolygon; };
        std::vector<bool> overlaps(rects.size());
        std::vector<bool> touches(rects.size());
        int pairsLeft = 1'000'000;
        forEachNearPair(rects, 0, [&](std::size_t a, std::size_t b) {
            if (isPolygon(frames[a]) || isPolygon(frames[b]))
                return --pairsLeft > 0;
            const QString& other = atlas.frames[std::size_t(frames[a])].name;
            if (rects[a].intersects(rects[b])) {
                if (!overlaps[b])
                    overlapping.push_back(
                        frameProblem(atlas, frames[b], tr("its region overlaps that of %1").arg(other)));
                overlaps[b] = true;
            } else if (!touches[b] && (bleeds(rects[a], rects[b]) || bleeds(rects[b], rects[a]))) {
                touching.push_back(frameProblem(
                    atlas, frames[b], tr("no gap between it and %1, so they can bleed when filtered").arg(other)));
                touches[b] = true;
            }
            return --pairsLeft > 0;
        });
    }
    appendSome(problems, outside);
    appendSome(problems, overlapping);
    appendSome(problems, touching, 1); // One setting of the packer mends them all.
}

Problems findNumberingGaps(const Atlas& atlas)
{
    Problems problems;
    for (const Sequence& sequence : findSequences(atlas.frames)) {
        for (std::size_t i = 1; i < sequence.numbers.size(); ++i) {
            const std::int64_t first = sequence.numbers[i - 1] + 1;
            const std::int64_t last = sequence.numbers[i] - 1;
            if (first > last)
                continue;
            const QString cause = first == last ? tr("gap in the numbering: %1 is missing").arg(first)
                                                : tr("gap in the numbering: %1 to %2 are missing").arg(first).arg(last);
            problems.push_back(frameProblem(atlas, sequence.frames[i], cause));
        }
    }
    return problems;
}

/// How far the pivot moves between two steps, if that throws the art about; a pivot that follows the art is fine.
std::optional<double> pivotJump(const Sprite& sprite, const Step& from, const Step& to)
{
    const Frame& before = sprite.frameOf(from);
    const Frame& after = sprite.frameOf(to);
    const auto isUnset = [](const Frame& frame, const Step& step) {
        return !frame.pivot && step.pivot == frame.pivotOrDefault();
    };
    if (before.pixels.isNull() || after.pixels.isNull() || (isUnset(before, from) && isUnset(after, to)))
        return std::nullopt;
    const QSize art = before.pixels.size().expandedTo(after.pixels.size());
    const double allowed = std::max(3.0, std::max(art.width(), art.height()) / 4.0);
    const Vector2 pivotMove = to.pivot - from.pivot;
    const Vector2 artMove = Box::of(after.trimRect()).centre() - Box::of(before.trimRect()).centre() - pivotMove;
    return pivotMove.length() > allowed && artMove.length() > allowed ? std::optional(pivotMove.length())
                                                                      : std::nullopt;
}

Problems findPivotJumps(const Sprite& sprite)
{
    Problems problems;
    for (const Clip& clip : sprite.clips) {
        for (std::size_t i = 1; i < clip.steps.size(); ++i) {
            if (const std::optional<double> jump = pivotJump(sprite, clip.steps[i - 1], clip.steps[i])) {
                const QString cause = tr("the pivot jumps by %1 px in clip %2").arg(qRound(*jump)).arg(clip.name);
                problems.emplace_back(frameProblem(*sprite.atlas, clip.steps[i].frame, cause)).clip = clip.id;
            }
        }
    }
    return problems;
}

} // namespace

Problems checkSprite(const Sprite& sprite)
{
    Problems problems;
    if (!isSliced(sprite.source))
        checkRegions(*sprite.atlas, problems);
    appendSome(problems, findNumberingGaps(*sprite.atlas));
    appendSome(problems, findPivotJumps(sprite));
    for (Problem& problem : problems) {
        problem.file = sprite.source.paths.value(0);
        problem.sprite = sprite.id;
    }
    return problems;
}

} // namespace sprout
