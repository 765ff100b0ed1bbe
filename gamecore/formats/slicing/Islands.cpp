#include "gamecore/formats/NearPairs.h"
#include "gamecore/formats/slicing/Blobs.h"
#include "gamecore/formats/slicing/Slicing.h"

#include <set>

namespace sprout {
namespace {

/// A speck joins the nearest sprite within reach, or else the specks around it; so it never ties two sprites together.
std::vector<Blob> mergeSpecks(const std::vector<Blob>& blobs)
{
    const Blob typical = typicalBlob(blobs);
    const int reach = std::clamp(std::max(typical.rect.width(), typical.rect.height()) / 4, 2, 16);
    const auto isSpeck = [&](std::size_t i) {
        return blobs[i].pixels <= std::min<std::int64_t>(typical.pixels / 8, 160);
    };

    Blobs merged;
    std::vector<QRect> rects;
    for (const Blob& blob : blobs) {
        merged.add(blob);
        rects.push_back(blob.rect);
    }
    std::vector<std::optional<std::size_t>> hosts(blobs.size());
    forEachNearPair(rects, reach, [&](std::size_t a, std::size_t b) {
        if (isSpeck(a) != isSpeck(b)) {
            const auto [speck, sprite] = isSpeck(a) ? std::pair(a, b) : std::pair(b, a);
            std::optional<std::size_t>& host = hosts[speck];
            if (!host || gapBetween(rects[speck], rects[sprite]) < gapBetween(rects[speck], rects[*host]))
                host = sprite;
        } else if (!isSpeck(a) && (rects[a].contains(rects[b]) || rects[b].contains(rects[a]))) {
            merged.join(a, b);
        }
        return true;
    });
    forEachNearPair(rects, reach, [&](std::size_t a, std::size_t b) {
        if (isSpeck(a) && isSpeck(b) && !hosts[a] && !hosts[b])
            merged.join(a, b);
        return true;
    });
    for (std::size_t i = 0; i < hosts.size(); ++i)
        merged.join(hosts[i].value_or(i), i);
    return merged.joined();
}

std::vector<Cell> inReadingOrder(const std::vector<Blob>& blobs)
{
    std::vector<Cell> cells;
    cells.reserve(blobs.size());
    for (const Blob& blob : blobs)
        cells.push_back({blob.rect});
    std::ranges::stable_sort(cells, {}, [](const Cell& cell) { return cell.rect.top(); });
    // A portrait can stand beside several rows, so it does not make its own any deeper.
    std::vector<int> heights;
    std::ranges::transform(cells, std::back_inserter(heights), [](const Cell& cell) { return cell.rect.height(); });
    std::ranges::sort(heights);
    const auto isTall = [&](const Cell& cell) { return cell.rect.height() > 1.4 * heights[heights.size() / 2]; };
    int row = 0;
    for (auto first = cells.begin(); first != cells.end(); ++row) {
        auto end = first;
        for (std::optional<int> bottom;
             end != cells.end() && end->rect.top() + end->rect.height() / 4 <= bottom.value_or(first->rect.bottom());
             ++end) {
            if (!isTall(*end))
                bottom = std::max(bottom.value_or(0), end->rect.bottom());
        }
        std::ranges::stable_sort(first, end, {}, [](const Cell& cell) { return cell.rect.left(); });
        for (int column = 0; first != end; ++first)
            *first = {first->rect, row, column++};
    }
    return cells;
}

/// Gives a last row of its own to a picture that stands beside the rows, and is as tall as two of them.
void setPortraitApart(std::vector<Cell>& cells)
{
    if (cells.empty())
        return;
    Cell& tallest = *std::ranges::max_element(cells, {}, [](const Cell& cell) { return cell.rect.height(); });
    QRect beside;
    std::set<int> rowsBeside;
    for (const Cell& cell : cells) {
        if (&cell == &tallest || cell.rect.bottom() < tallest.rect.top() || cell.rect.top() > tallest.rect.bottom())
            continue;
        beside |= cell.rect;
        if (2 * cell.rect.height() <= tallest.rect.height())
            rowsBeside.insert(cell.row);
    }
    if (rowsBeside.size() < 2 || beside.intersects(tallest.rect))
        return;
    for (Cell& cell : cells)
        cell.column -= int(cell.row == tallest.row && cell.column > tallest.column);
    tallest = {.rect = tallest.rect, .row = cells.back().row + 1, .isPortrait = true};
}

} // namespace

std::vector<Cell> findIslands(const QImage& sheet)
{
    const std::vector<Blob> blobs = findTouching(sheet);
    std::vector<Cell> cells = inReadingOrder(blobs.empty() || blobs.size() > mostBlobs ? blobs : mergeSpecks(blobs));
    setPortraitApart(cells);
    return cells;
}

} // namespace sprout
