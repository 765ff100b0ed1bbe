#pragma once

#include "gamecore/base/Json.h"
#include "gamecore/content/Content.h"

namespace sprout {

/// The keys of `project` that reading it passed over.
QList<StrayKey> findStrayKeys(const Json& project, const JsonNode::Seen& seen);

/// Puts back each key whose object is still there. A repeat goes under another name, so that it cannot take effect.
void restoreStrayKeys(Json& project, const QList<StrayKey>& keys);

Problem problemOf(const StrayKey& stray);

} // namespace sprout
