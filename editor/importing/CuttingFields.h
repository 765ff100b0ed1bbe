#pragma once

#include "gamecore/content/Field.h"
#include "gamecore/sprite/Source.h"

namespace sprout {

/// A slicing as the slicing view's form has it.
struct Cutting {
    Slicing slicing;
    QSize sheet; ///< Gives the columns and rows. Invalid for several pictures, which each have their own.
};

Fields<Cutting> cuttingFields();

} // namespace sprout
