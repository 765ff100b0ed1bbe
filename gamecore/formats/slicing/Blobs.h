#pragma once

#include "gamecore/base/Limits.h"

#include <QImage>
#include <vector>

namespace sprout {

struct Blob {
    QRect rect;
    std::int64_t pixels = 0;
};

/// Blobs that can be joined into larger ones: a union-find.
class Blobs {
public:
    std::size_t add(const Blob& blob)
    {
        m_blobs.push_back(blob);
        return m_parents.emplace_back(m_parents.size());
    }
    void grow(std::size_t index, const Blob& by)
    {
        Blob& blob = m_blobs[rootOf(index)];
        blob = {blob.rect | by.rect, blob.pixels + by.pixels};
    }
    void join(std::size_t a, std::size_t b)
    {
        if (const std::size_t root = rootOf(b); root != rootOf(a)) {
            grow(a, m_blobs[root]);
            m_parents[root] = rootOf(a);
            ++m_joins;
        }
    }
    std::size_t count() const { return m_blobs.size() - m_joins; }
    std::vector<Blob> joined() const
    {
        std::vector<Blob> roots;
        for (std::size_t i = 0; i < m_blobs.size(); ++i) {
            if (m_parents[i] == i)
                roots.push_back(m_blobs[i]);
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

    std::vector<Blob> m_blobs;
    std::vector<std::size_t> m_parents;
    std::size_t m_joins = 0;
};

/// Past this many, the sheet is noise, and the search gives up.
inline constexpr std::size_t mostBlobs = 4 * limits::frames;

/// Groups of visible pixels that touch, also at a corner.
std::vector<Blob> findTouching(const QImage& sheet);
/// The blob that holds the middle pixel, when they are lined up by size. There must be one.
Blob typicalBlob(std::vector<Blob> blobs);

} // namespace sprout
