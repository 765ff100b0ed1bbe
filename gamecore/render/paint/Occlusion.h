#pragma once

#include <QImage>
#include <QVarLengthArray>

namespace sprout {

/// A coarse map of where a premultiplied image draws, and where it hides what lies behind. It has a bit for each cell,
/// and errs on the safe side however the image falls across the cells.
class Silhouette {
public:
    static constexpr int cellSide = 2;

    explicit Silhouette(const QImage& image);

    /// The cells of one column, from the top down.
    struct Column {
        std::uint64_t drawn = 0;
        std::uint64_t solid = 0;
    };
    static constexpr int cellsPerColumn = 64;

    int columns() const { return m_columns; }
    /// The columns, left to right, of a strip cellsPerColumn high. Those just above and below the image are blank.
    const Column* strip(int index) const { return &m_strips[std::size_t((index + 1) * m_columns)]; }

private:
    int m_columns;
    std::vector<Column> m_strips;
};

/// Finds which parts of images can be seen in one band of a frame. Give it the images from front to back.
class Occlusion {
public:
    static constexpr int tallestBand = Silhouette::cellSide * Silhouette::cellsPerColumn;
    using Parts = QVarLengthArray<QRect, 4>;

    explicit Occlusion(const QRect& band);

    /// The parts of the image at `place`, which must meet the band, that still need drawing. They do not overlap.
    /// With `hides`, its solid cells hide the images that come after.
    Parts visibleParts(const Silhouette& silhouette, const QRect& place, bool hides);

private:
    QRect m_band;
    std::vector<std::uint64_t> m_open; ///< For each column, the cells that nothing hides yet.
};

} // namespace sprout
