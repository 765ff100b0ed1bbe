#pragma once

#include "gamecore/base/Json.h"
#include "gamecore/formats/Export.h"
#include "gamecore/formats/Import.h"
#include "gamecore/formats/Pack.h"

namespace sprout {

// NAME.tuning holds what an export's own format cannot. docs/formats.md describes it.

/// How a sprite was written, which its side file records.
struct ExportLayout {
    ExportFormat format = ExportFormat::Png;
    QStringList frameNames; ///< What each frame is called in the export.
    QStringList dataFiles;  ///< For a sheet.
    QStringList pageFiles;
    std::vector<Placement> placements;
};

/// The lists "x", "y" and "roll", with a value for each tick.
Json shakeSamples(const Shake& shake);

/// All of a side file but what sealSideFile() adds.
Json sideFileJson(const Sprite& sprite, const Catalog<Shake>& shakes, const ExportLayout& layout);

/// The sprite that the side file of `source` makes of `atlas`, which is as the export's own files state it. Nothing if
/// there is no side file; one that is damaged only adds a warning to `atlas`.
std::optional<Import> readSideFile(const Source& source, Atlas& atlas);

/// The other data files that were exported along with this one.
QStringList furtherSheets(const QString& dataFile);

} // namespace sprout
