#pragma once

#include "gamecore/base/Json.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/read/AtlasBuilder.h"

#include <QDir>

namespace sprout {

/// The farthest that a data file may place anything, in pixels. Sums of such numbers still fit an int.
inline constexpr int farthestPlace = 1'000'000;

/// A frame as a sheet's data file describes it.
struct Cut {
    QString name;
    Region region;
    QPoint offset; ///< Of the upright region on the canvas, before both are flipped.
    QSize canvas;  ///< If empty, that of the upright region.
    Duration duration = defaultFrameDuration;
    std::optional<Vector2> pivot;
    std::vector<Triangle> mesh; ///< The part of the sheet that is the frame's; if empty, the whole region.

    QSize canvasSize() const;
    /// Sets the pivot to a share of the canvas, from its top left corner.
    void setAnchor(Vector2 share);
};

constexpr bool isSideways(Rotation rotation)
{
    return rotation == Rotation::Clockwise || rotation == Rotation::CounterClockwise;
}

/// The value of the field `key` of a text file, from `min` to farthestPlace. Fails on anything else.
double numberFromText(QStringView text, int min, const QString& key, const QString& place);
/// A number from `min` to `max`, which some tools write as text.
double looseNumber(const JsonNode& node, double min, double max);
/// The numbers of a list like "1 2 3" or "{{1,2},{3,4}}".
std::vector<double> numbersFromText(QStringView text, const QString& key, const QString& place);

/// The triangles of polygon packing, from x and y of each corner on the sheet and three corners' indices for each.
std::vector<Triangle> makeMesh(const std::vector<double>& corners, const std::vector<double>& indices,
                               const QString& place);

/// Adds the page that a data file names. The name is often absolute, from Windows or stale, so its last part is tried
/// beside the data file too, and then the data file's own name. A `statedSize` that is wrong gives a warning.
int addNamedPage(AtlasBuilder& builder, const QString& dataFile, const QString& stated, QSize statedSize = {},
                 Alpha alpha = Alpha::Straight);

/// Cuts frames out of the builder's pages. Engines draw all of a region, so a canvas that is too small for it grows.
void addCuts(AtlasBuilder& builder, const std::vector<Cut>& cuts);

/// The folder of a file, then those above it.
std::vector<QDir> foldersAround(const QString& path);
/// Where the file `tail` is in one of `folders`, or else the longest end of its path that is.
QString findByTail(const std::vector<QDir>& folders, QString tail);

} // namespace sprout
