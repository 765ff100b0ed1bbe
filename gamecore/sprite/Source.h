#pragma once

#include <QMap>
#include <QRgb>
#include <QSize>
#include <QStringList>
#include <optional>

namespace sprout {

enum class SliceMode { Whole, Grid, AutoGrid, Islands };

/// How a plain image is cut into frames.
struct Slicing {
    SliceMode mode = SliceMode::Whole;
    QSize cell; ///< An AutoGrid that has one keeps it for as long as it fits the sheet.
    int margin = 0;
    int spacing = 0;
    bool keepEmpty = false;
    int columns = 0; ///< Unless 0, these divide the sheet in place of the cell's width and height.
    int rows = 0;

    bool operator==(const Slicing&) const = default;
};

/// What is made transparent in art that was drawn on a solid background.
struct ColourKey {
    QList<QRgb> colours;
    int tolerance = 0;       ///< How far each of red, green and blue may be from a colour's, out of 255.
    bool ruledLines = false; ///< Thin lines of one colour that cross the whole picture go too.

    explicit operator bool() const { return !colours.isEmpty() || ruledLines; }
    bool operator==(const ColourKey&) const = default;
};

/// Where a sprite's art comes from, and how to read it.
///
/// A folder, a zip or several images are a pack. Each picture of a pack is named by its path from the folder that holds
/// them all, without its ending.
struct Source {
    /// One file, one folder, one pattern like "run_%d.png", or several images. Absolute in memory.
    QStringList paths;
    Slicing slicing;
    ColourKey colourKey;
    QStringList hiddenLayers;
    QString part;                     ///< Only the files of a pack whose paths in it start like this are read.
    QStringList leftOut;              ///< Names of pictures that are not read.
    QMap<QString, Slicing> slicingOf; ///< By name, for pictures that are not cut like the rest.

    bool operator==(const Source&) const = default;
};

} // namespace sprout
