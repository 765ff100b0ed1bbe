#include "gamecore/base/Limits.h"
#include "gamecore/formats/NearPairs.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/slicing/Slicing.h"

namespace sprout {
namespace {

struct Piece {
    QRect rect;
    std::int64_t pixels = 0;
};

/// Pieces that can be joined into larger ones: a union-find.
class Pieces {
public:
    std::size_t add(const Piece& piece)
    {
        m_pieces.push_back(piece);
        return m_parents.emplace_back(m_parents.size());
    }
    void grow(std::size_t index, const Piece& by)
    {
        Piece& piece = m_pieces[rootOf(index)];
        piece = {piece.rect | by.rect, piece.pixels + by.pixels};
    }
    void join(std::size_t a, std::size_t b)
    {
        if (const std::size_t root = rootOf(b); root != rootOf(a)) {
            grow(a, m_pieces[root]);
            m_parents[root] = rootOf(a);
            ++m_joins;
        }
    }
    std::size_t count() const { return m_pieces.size() - m_joins; }
    std::vector<Piece> joined() const
    {
        std::vector<Piece> roots;
        for (std::size_t i = 0; i < m_pieces.size(); ++i) {
            if (m_parents[i] == i)
                roots.push_back(m_pieces[i]);
        }
        return roots;
    }

private:
    std::size_t rootOf(std::size_t index)
    {
        while (m_parents[index] != index)
            index = m_parents[index] = m_parents[m_parents[index]];
        return index;
    }

    std::vector<Piece> m_pieces;
    std::vector<std::size_t> m_parents;
    std::size_t m_joins = 0;
};

/// Past this many, the sheet is noise, and the search gives up.
constexpr std::size_t mostPieces = 4 * limits::frames;

/// Groups of pixels that touch, also at a corner.
std::vector<Piece> findTouching(const QImage& sheet)
{
    struct Run {
        int begin;
        int end;
        std::size_t piece;
    };
    Pieces pieces;
    std::vector<Run> above;
    std::vector<Run> runs;
    const int width = sheet.width();
    for (int y = 0; y < sheet.height() && pieces.count() <= mostPieces; ++y) {
        const QRgb* row = pixelRow(sheet, y);
        auto candidate = above.begin();
        for (int x = 0; x < width; ++x) {
            const int begin = x;
            while (x < width && row[x] > RGB_MASK)
                ++x;
            if (x == begin)
                continue;
            const Piece run{{begin, y, x - begin, 1}, x - begin};
            while (candidate != above.end() && candidate->end < begin)
                ++candidate;
            const bool touches = candidate != above.end() && candidate->begin <= x;
            const std::size_t piece = touches ? candidate->piece : pieces.add(run);
            if (touches)
                pieces.grow(piece, run);
            for (auto other = candidate; other != above.end() && other->begin <= x; ++other)
                pieces.join(piece, other->piece);
            runs.push_back({begin, x, piece});
        }
        above.swap(runs);
        runs.clear();
    }
    return pieces.joined();
}

/// The piece that holds the middle pixel, when they are lined up by size.
Piece typicalPiece(std::vector<Piece> pieces)
{
    std::ranges::stable_sort(pieces, {}, &Piece::pixels);
    std::int64_t rest = 0;
    for (const Piece& piece : pieces)
        rest += piece.pixels;
    rest /= 2;
    return *std::ranges::find_if(pieces, [&](const Piece& piece) { return (rest -= piece.pixels) < 0; });
}

/// A speck joins the nearest sprite within reach, or else the specks around it; so it never ties two sprites together.
std::vector<Piece> mergeSpecks(const std::vector<Piece>& pieces)
{
    const Piece typical = typicalPiece(pieces);
    const int reach = std::clamp(std::max(typical.rect.width(), typical.rect.height()) / 4, 2, 16);
    const auto isSpeck = [&](std::size_t i) {
        return pieces[i].pixels <= std::min<std::int64_t>(typical.pixels / 8, 160);
    };

    Pieces merged;
    std::vector<QRect> rects;
    for (const Piece& piece : pieces) {
        merged.add(piece);
        rects.push_back(piece.rect);
    }
    std::vector<std::optional<std::size_t>> hosts(pieces.size());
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

std::vector<Cell> inReadingOrder(const std::vector<Piece>& pieces)
{
    std::vector<Cell> cells;
    cells.reserve(pieces.size());
    for (const Piece& piece : pieces)
        cells.push_back({piece.rect});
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

} // namespace

std::vector<Cell> findIslands(const QImage& sheet)
{
    const std::vector<Piece> pieces = findTouching(sheet);
    return inReadingOrder(pieces.empty() || pieces.size() > mostPieces ? pieces : mergeSpecks(pieces));
}

} // namespace sprout
