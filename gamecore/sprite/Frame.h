#pragma once

#include "gamecore/base/Box.h"
#include "gamecore/base/Time.h"

#include <QImage>
#include <memory>
#include <optional>
#include <vector>

namespace sprout {

class PreparedImages;

enum class Rotation { None, Clockwise, CounterClockwise, UpsideDown };

/// Where a frame lies in its source's sheet.
struct Region {
    int page = 0;
    QRect rect; ///< As it lies there, so with width and height swapped when rotated.
    Rotation rotation = Rotation::None;
    Qt::Orientations flips; ///< The frame is the mirror image of the upright region.
    bool isPolygon = false; ///< Only part of the rectangle is the frame's; the rest may be its neighbours'.
};

inline constexpr Duration defaultFrameDuration = 100ms;

/// One picture of a sprite, and what its source file says about it. Places are pixels on its canvas.
struct Frame {
    QString name;
    QSize size;              ///< The untrimmed canvas.
    QImage pixels;           ///< Upright, trimmed, ARGB32 with the source's own values. Null when blank or missing.
    QPoint offset;           ///< Of `pixels` on the canvas.
    QSize trimmedSize{0, 0}; ///< Of `pixels` as they were read. It stays when they are let go.
    std::uint64_t hash = 0;  ///< Of size, offset and visible pixels; the same on every run.
    bool missing = false;    ///< The source no longer has it, so a placeholder shows in its stead.

    Duration duration = defaultFrameDuration;
    std::optional<Vector2> pivot;
    std::vector<Box> hurtBoxes;
    std::vector<Box> hitBoxes;
    std::optional<Region> region;

    std::shared_ptr<PreparedImages> prepared; ///< Shared by copies of the frame; see Picture.h.

    QRect trimRect() const { return {offset, pixels.size()}; }
    /// The source's pivot, or else the middle of the bottom edge.
    Vector2 pivotOrDefault() const;
    /// The frame on its whole canvas.
    QImage untrimmed() const;
};

/// Trims and hashes `image`, which lies at `offset` on a canvas of `size` (default: its own size).
Frame makeFrame(const QString& name, const QImage& image, QPoint offset = {}, QSize size = {});

/// The smallest rectangle around the pixels of an ARGB32 image that are not wholly transparent.
QRect visibleBounds(const QImage& image);

QImage mirrored(const QImage& image, Qt::Orientations flips = Qt::Horizontal);

} // namespace sprout
