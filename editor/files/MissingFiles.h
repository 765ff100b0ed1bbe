#pragma once

#include "editor/document/Document.h"

#include <QWidget>

namespace sprout {

/// After opening: says what was wrong, and offers to locate files that have gone and left no copy.
void reportMissingFiles(QWidget& window, Document& document, const Problems& problems);

/// Asks where a missing file is now, and links it and those that moved with it again, as an undo step.
void locateMissingFiles(QWidget& window, Document& document);

} // namespace sprout
