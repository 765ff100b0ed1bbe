#pragma once

#include <QRgb>
#include <QSize>
#include <QStringList>
#include <optional>

namespace sprout {

enum class SliceMode { Whole, Grid, AutoGrid, Islands };

/// How a plain image is cut into frames.
struct Slicing {
    SliceMode mode = SliceMode::Whole;
    QSize cell;
    int margin = 0;
    int spacing = 0;
    bool keepEmpty = false;

    bool operator==(const Slicing&) const = default;
};

/// Where a sprite's art comes from, and how to read it.
struct Source {
    /// One file, one folder, one pattern like "run_%d.png", or several images. Absolute in memory.
    QStringList paths;
    Slicing slicing;
    std::optional<QRgb> colourKey;
    QStringList hiddenLayers;

    bool operator==(const Source&) const = default;
};

} // namespace sprout
