#pragma once

#include "gamecore/formats/Export.h"
#include "gamecore/formats/Import.h"

namespace sprout {

// NAME.tuning holds what an export's own format cannot. docs/formats.md describes it.

/// How a sprite was written, which its side file records.
struct ExportRecord {
    ExportFormat format = ExportFormat::Png;
    QStringList frameNames; ///< What each frame is called in the export.
    QStringList dataFiles;  ///< For a sheet.
    QStringList pageFiles;
    std::vector<Placement> placements;
};

QByteArray sideFileBytes(const Sprite& sprite, const std::vector<Shake>& shakes, const ExportRecord& record);

/// Gives `import` the tuning of the side file that belongs to its source, if there is one, and puts `atlas` back as it
/// was before the export. A side file that is damaged or does not match the art only adds a warning.
void applySideFile(Import& import, Atlas& atlas);

/// The other data files that were exported along with this one.
QStringList furtherSheets(const QString& dataFile);

} // namespace sprout
