#pragma once

#include "editor/dialogs/Dialogs.h"
#include "editor/document/Document.h"

namespace sprout {

using ExportWarnings = std::optional<QStringList>;

/// Exports a sprite of the document, asking before it replaces anything but its own earlier export. `done` gets its
/// warnings; or nothing if it was not written, in which case the user has cancelled or been told why.
void exportSprite(QWidget& window, const Document& document, Id sprite, const ExportPlan& plan,
                  const std::function<void(ExportWarnings)>& done, bool withExample = false);

void showExportWarnings(QWidget& window, const QString& spriteName, const QStringList& warnings, const Then& then);

} // namespace sprout
