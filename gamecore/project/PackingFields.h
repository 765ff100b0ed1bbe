#pragma once

#include "gamecore/content/Field.h"
#include "gamecore/sprite/ExportPlan.h"

namespace sprout {

const Fields<PackOptions>& packingFields();

} // namespace sprout
