#pragma once

#include "gamecore/content/Content.h"
#include "gamecore/formats/Export.h"

namespace sprout {

/// Makes the export of one of the content's sprites, never over the project's file or the art of any of its sprites.
Result<Export> prepareAsPlanned(const Content& content, const Sprite& sprite, const ExportPlan& plan,
                                const QString& projectFolder, Progress* progress = nullptr, bool withExample = false);

} // namespace sprout
