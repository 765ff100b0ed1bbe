#pragma once

#include "gamecore/formats/read/AtlasBuilder.h"

namespace sprout {

/// The farthest that a data file may place anything, in pixels. Sums of such numbers still fit an int.
inline constexpr int farthestPlace = 1'000'000;

/// A frame as a sheet's data file describes it.
struct Cut {
    QString name;
    Region region;
    QPoint offset; ///< Of the upright region on the canvas.
    QSize canvas;  ///< If empty, that of the upright region.
    Duration duration = defaultFrameDuration;
    std::optional<Vector2> pivot;
};

constexpr bool isSideways(Rotation rotation)
{
    return rotation == Rotation::Clockwise || rotation == Rotation::CounterClockwise;
}

/// The value of the field `key` of a text file, from `min` to farthestPlace. Fails on anything else.
double numberFromText(QStringView text, int min, const QString& key, const QString& place);

/// Adds the page that a data file names. The name is often absolute, from Windows or stale, so its last part is tried
/// beside the data file too, and then the data file's own name. A `statedSize` that is wrong gives a warning.
int addNamedPage(AtlasBuilder& builder, const QString& dataFile, const QString& stated, QSize statedSize = {});

/// Cuts frames out of the builder's pages.
void addCuts(AtlasBuilder& builder, const std::vector<Cut>& cuts);

} // namespace sprout
