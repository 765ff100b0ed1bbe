#pragma once

#include "editor/theme/Colours.h"

#include <QIcon>
#include <string_view>

namespace sprout {

/// An icon's drawing, on a grid whose pixel centres are 0 to 15. Shapes after a `|` are filled as well as outlined.
///
///     M x y [x y...]  begins a line         Z          closes it
///     L x y [x y...]  continues it          R x y w h  rectangle
///     Q cx cy x y     curves on             O x y r    circle
///     A x y r from sweep   arc, in degrees
struct IconShape {
    std::string_view path;

    bool operator==(const IconShape&) const = default;
};

struct Icon : IconShape {
    constexpr Icon(IconShape shape) : IconShape(shape) {}

    // Transport
    static constexpr IconShape Play{"| M4 2 13 7.5 4 13 Z"};
    static constexpr IconShape Pause{"| R4 3 2 10 R10 3 2 10"};
    static constexpr IconShape Stop{"| R3 3 9 9"};
    static constexpr IconShape StepBack{"M3 3 3 12 | M12 3 6 7.5 12 12 Z"};
    static constexpr IconShape StepForward{"M12 3 12 12 | M3 3 9 7.5 3 12 Z"};
    static constexpr IconShape ToStart{"M1 3 1 12 | M8 4 3 7.5 8 11 Z M14 4 9 7.5 14 11 Z"};
    static constexpr IconShape ToEnd{"M14 3 14 12 | M7 4 12 7.5 7 11 Z M1 4 6 7.5 1 11 Z"};
    static constexpr IconShape Loop{
        "M2 8 2 6 Q2 4 4 4 L13 4 M11 2 13 4 11 6 M13 7 13 9 Q13 11 11 11 L2 11 M4 9 2 11 4 13"};
    static constexpr IconShape MarkIn{"M7 2 4 2 4 13 7 13 | M8 5 12 7.5 8 10 Z"};
    static constexpr IconShape MarkOut{"M8 2 11 2 11 13 8 13 | M7 5 3 7.5 7 10 Z"};
    static constexpr IconShape Pin{"M5 2 10 2 M6 2 6 6 3 9 12 9 9 6 9 2 M7.5 9 7.5 14"};
    static constexpr IconShape Compare{"R1 3 13 9 | R1 3 6 9"};
    static constexpr IconShape Trail{"M2 13 Q4 3 10 4 | O12 4 2 O2 13 0.7"};
    static constexpr IconShape Follow{"O7 7 4 M7 1 7 3 M7 11 7 13 M1 7 3 7 M11 7 13 7 | O7 7 1"};
    static constexpr IconShape Clock{"O7.5 7.5 6 M7 4 7 8 10 10"};
    // Editing
    static constexpr IconShape Undo{"M5 2 2 5 5 8 M2 5 9 5 Q13 5 13 9 Q13 13 9 13 L6 13"};
    static constexpr IconShape Redo{"M10 2 13 5 10 8 M13 5 6 5 Q2 5 2 9 Q2 13 6 13 L9 13"};
    static constexpr IconShape Reset{"A8 8 5 150 -310 M3 2 3 6 7 6"};
    static constexpr IconShape Add{"M7 2 7 12 M2 7 12 7"};
    static constexpr IconShape Remove{"M3 7 12 7"};
    static constexpr IconShape Delete{"M2 4 13 4 M6 4 6 2 9 2 9 4 M3 4 4 14 11 14 12 4 M6 7 6 11 M9 7 9 11"};
    static constexpr IconShape Duplicate{"R5 5 9 9 M2 11 2 2 11 2"};
    static constexpr IconShape Rename{"M2 13 3 9 10 2 13 5 6 12 Z M8 4 11 7"};
    static constexpr IconShape Cut{"O4 12 2 O11 12 2 M5 10 11 1 M10 10 4 1"};
    static constexpr IconShape Copy{"R5 4 8 10 M2 11 2 1 10 1 M7 8 11 8 M7 11 11 11"};
    static constexpr IconShape Paste{"M5 3 3 3 3 14 12 14 12 3 10 3 R5 1 5 3"};
    static constexpr IconShape Reverse{"M2 5 13 5 M5 2 2 5 5 8 M2 11 13 11 M10 8 13 11 10 14"};
    static constexpr IconShape Mirror{"M7 1 7 14 M5 4 1 11 5 11 Z | M9 4 13 11 9 11 Z"};
    static constexpr IconShape Select{"M4 1 4 12 7 10 9 14 11 13 9 9 12 8 Z"};
    static constexpr IconShape Stretch{"M1 3 1 11 M14 3 14 11 M3 7 12 7 M5 5 3 7 5 9 M10 5 12 7 10 9"};
    static constexpr IconShape Picker{"M2 13 3 10 8 5 10 7 5 12 Z M7 4 11 8 | M9 4 12 1 14 3 11 6 Z"};
    // Boxes and events
    static constexpr IconShape HitBox{"R1 2 13 11 | M8 4 5 8 7 8 7 11 10 7 8 7 Z"};
    static constexpr IconShape HurtBox{"R1 2 13 11 | M7.5 10 5 7.5 Q4.5 5 7.5 6.5 Q10.5 5 10 7.5 Z"};
    static constexpr IconShape Pivot{"O7 7 3 M7 1 7 13 M1 7 13 7"};
    static constexpr IconShape Event{"| M7.5 3 12 7.5 7.5 12 3 7.5 Z"};
    static constexpr IconShape Sound{"M10 5 Q12 7.5 10 10 M12 3 Q16 7.5 12 12 | M1 6 4 6 7 3 7 12 4 9 1 9 Z"};
    static constexpr IconShape Shake{"M0 8 2 8 4 2 7 13 9 5 11 10 12 8 15 8"};
    static constexpr IconShape Effect{"M7 1 9 5 13 7 9 9 7 13 5 9 1 7 5 5 Z | O13 2 0.5 O13 13 0.5"};
    static constexpr IconShape Shot{"M2 5 5 5 M0 8 5 8 M2 11 5 11 | O11 8 3"};
    static constexpr IconShape Impulse{"M2 3 7 7.5 2 12 M8 3 13 7.5 8 12"};
    static constexpr IconShape Callout{"M1 2 14 2 14 10 7 10 4 13 4 10 1 10 Z M4 5 11 5 M4 7 8 7"};
    static constexpr IconShape Point{"O7.5 7.5 5 | O7.5 7.5 1.5"};
    static constexpr IconShape Branch{"M2 4 13 4 M4 4 Q4 11 9 11 L13 11 M11 9 13 11 11 13"};
    static constexpr IconShape Custom{"M5 2 3 3 3 6 1 7.5 3 9 3 12 5 13 M10 2 12 3 12 6 14 7.5 12 9 12 12 10 13"};
    static constexpr IconShape Shield{"M7.5 1 13 3 13 7 Q13 12 7.5 14 Q2 12 2 7 L2 3 Z"};
    // Views
    static constexpr IconShape ZoomIn{"O6 6 5 M10 10 14 14 M4 6 8 6 M6 4 6 8"};
    static constexpr IconShape ZoomOut{"O6 6 5 M10 10 14 14 M4 6 8 6"};
    static constexpr IconShape ZoomFit{"M1 5 1 2 4 2 M11 2 14 2 14 5 M14 10 14 13 11 13 M4 13 1 13 1 10 R5 6 5 3"};
    static constexpr IconShape ZoomActual{"M2 5 4 3 4 12 M11 5 13 3 13 12 | O8 6 0.4 O8 10 0.4"};
    static constexpr IconShape Search{"O6 6 4.5 M9.5 9.5 14 14"};
    static constexpr IconShape Grid{"R1 1 12 12 M5 1 5 13 M9 1 9 13 M1 5 13 5 M1 9 13 9"};
    static constexpr IconShape Onion{"A6 7.5 4.5 80 200 A9 7.5 4.5 110 140 | O11 7.5 3"};
    static constexpr IconShape Ground{"M1 9 14 9 M4 11 2 13 M8 11 6 13 M12 11 10 13 O7.5 5 2.5"};
    static constexpr IconShape Eye{"M1 7.5 Q7.5 -1 14 7.5 Q7.5 16 1 7.5 | O7.5 7.5 1.5"};
    static constexpr IconShape Layout{"R1 2 13 11 M1 9 10 9 M10 2 10 13"};
    static constexpr IconShape FullScreen{"M2 6 2 2 6 2 M9 2 13 2 13 6 M13 9 13 13 9 13 M6 13 2 13 2 9"};
    // Files
    static constexpr IconShape New{"M3 1 9 1 12 4 12 14 3 14 Z M9 1 9 4 12 4"};
    static constexpr IconShape Open{"M1 3 6 3 8 5 14 5 14 13 1 13 Z"};
    static constexpr IconShape Save{"M2 2 11 2 13 4 13 13 2 13 Z M5 2 5 5 10 5 10 2 M5 13 5 9 10 9 10 13"};
    static constexpr IconShape Import{"M7 1 7 10 M4 7 7 10 10 7 M1 10 1 13 13 13 13 10"};
    static constexpr IconShape Export{"M7 10 7 1 M4 4 7 1 10 4 M1 10 1 13 13 13 13 10"};
    static constexpr IconShape Reload{"A7 8 5 30 310 M12 2 12 6 8 6"};
    // Things
    static constexpr IconShape Image{"R1 2 13 11 M1 11 5 7 9 11 11 9 14 12 | O10.5 5.5 0.8"};
    static constexpr IconShape Clip{"R1 2 13 11 M4 2 4 13 M11 2 11 13 M1 6 4 6 M1 9 4 9 M11 6 14 6 M11 9 14 9"};
    static constexpr IconShape Fighter{"M7 14 7 8 M7 9 Q1 9 1 4 Q7 4 7 9 M7 8 Q7 2 14 2 Q14 8 7 8 M4 14 10 14"};
    static constexpr IconShape Settings{"M1 4 8 4 M12 4 14 4 O10 4 2 M1 11 3 11 M7 11 14 11 O5 11 2"};
    static constexpr IconShape Gamepad{
        "M4 4 11 4 Q14 4 14 11 Q13 13 10 10 L5 10 Q2 13 1 11 Q1 4 4 4 M4 7 6 7 M5 6 5 8 | O10.5 7 0.5"};
    // Signs
    static constexpr IconShape Info{"O7 7 6 M7 7 7 10 | O7 4.3 0.3"};
    static constexpr IconShape Warning{"M7 1 14 13 0 13 Z M7 5 7 8 | O7 10.7 0.3"};
    static constexpr IconShape Error{"O7.5 7.5 6 M5 5 10 10 M10 5 5 10"};
    static constexpr IconShape Check{"M4 8 6.5 10.5 11 5"};
    static constexpr IconShape Close{"M4 4 11 11 M11 4 4 11"};
    static constexpr IconShape More{"| O3 7.5 0.7 O7.5 7.5 0.7 O12 7.5 0.7"};
    static constexpr IconShape ChevronDown{"M4.5 6 7.5 9 10.5 6"};
    static constexpr IconShape ChevronRight{"M6 4.5 9 7.5 6 10.5"};
};

/// Drawn afresh for each size and device ratio, so it is always sharp. It dims when disabled.
QIcon icon(Icon which, QColor colour = colours::text);

} // namespace sprout
