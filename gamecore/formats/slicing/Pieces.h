#pragma once

#include "gamecore/base/Limits.h"

#include <QImage>
#include <vector>

namespace sprout {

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
inline constexpr std::size_t mostPieces = 4 * limits::frames;

/// Groups of visible pixels that touch, also at a corner.
std::vector<Piece> findTouching(const QImage& sheet);
/// The piece that holds the middle pixel, when they are lined up by size. There must be one.
Piece typicalPiece(std::vector<Piece> pieces);

} // namespace sprout
