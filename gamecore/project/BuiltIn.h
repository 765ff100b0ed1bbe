#pragma once

#include "gamecore/project/Project.h"

namespace sprout {

/// The folder of resources that holds assets/.
QString builtInAssets();

/// The content that ships inside the program: the projects in the folders of assets/, laid over each other. Any thread
/// may call it. Art that is in `loaded` is not read again.
Result<ContentPtr> loadBuiltInContent(Progress* progress = nullptr, const Content& loaded = {});
/// The first stage and its art alone: enough to show the menu, in a small share of the time.
Result<ContentPtr> loadOpeningStage();

/// Makes the changes from `base` to `content` in the checkout whose assets/ is `assetsFolder`, for its next build.
/// What else has changed there since `base` stays. Each entry goes to the project it came from, and a new one, with its
/// art, to the project for its kind.
Result<> writeBuiltInContent(const Content& base, const Content& content, const QString& assetsFolder);

} // namespace sprout
