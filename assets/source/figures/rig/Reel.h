#pragma once

#include "assets/source/kit/Canvas.h"
#include "assets/source/kit/Sheet.h"

namespace sprout::art {

using Drawing = std::function<void(Canvas&)>;

inline constexpr int looping = 0;
inline constexpr int once = 1;

/// The canvas that a clip's frames share. Drawings have their (0, 0) at its pivot.
struct Cel {
    int width = 0;
    int height = 0;
    QPoint pivot{width / 2, height / 2};

    SheetFrame frame(int ticks, const Drawing& drawing) const;
    /// `drawing` is told how far through the clip each frame begins, from 0 up to but not including 1.
    SheetClip clip(const char* name, int repeat, int frames, int ticksEach,
                   const std::function<void(Canvas&, double)>& drawing) const;
};

/// Draws something with an outline of its own, whatever is beneath it.
void outlined(Canvas& canvas, QRgb colour, const Drawing& drawing);

/// Erases what lies more than an outline below the pivot.
void clearBelowGround(Canvas& canvas);

/// A sine whose period is 1.
double wave(double turns);
/// From 0 to 1, quickly at first.
double eased(double share);

} // namespace sprout::art
