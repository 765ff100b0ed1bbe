#pragma once

#include "editor/Document.h"
#include "gamecore/base/Problem.h"

class QWidget;

namespace sprout {

/// Exports a sprite of the document, asking before it replaces anything but its own earlier export. Gives its warnings;
/// or nothing if it was not written, in which case the user has cancelled or been told why.
std::optional<QStringList> exportSprite(QWidget& window, const Document& document, Id sprite, const ExportPlan& plan);

void showExportWarnings(QWidget& window, const QString& spriteName, const QStringList& warnings);

} // namespace sprout
