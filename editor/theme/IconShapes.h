#pragma once

#include "editor/theme/Icons.h"

namespace sprout {

/// An icon's drawing, on a grid whose pixel centres are 0 to 15. Shapes after a `|` are filled as well as outlined.
///
///     M x y [x y...]  begins a line         Z          closes it
///     L x y [x y...]  continues it          R x y w h  rectangle
///     Q cx cy x y     curves on             O x y r    circle
///     A x y r from sweep   arc, in degrees
const char* shapeOf(Icon which);

} // namespace sprout
