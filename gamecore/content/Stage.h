#pragma once

#include "gamecore/sprite/Clip.h"

namespace sprout {

/// The view, in stage pixels.
inline constexpr Box stageBox{0, 0, 1280, 720};
/// The view with `focus` in its middle, as far as `bounds` allow.
constexpr Box viewAround(Vector2 focus, const Box& bounds)
{
    const Box corners{bounds.x, bounds.y, std::max(bounds.width - stageBox.width, 0.0),
                      std::max(bounds.height - stageBox.height, 0.0)};
    return stageBox.translated(corners.nearest(focus - stageBox.centre()));
}

/// Stage pixels for each pixel of the built-in art. Actors, particles and shake snap to this grid.
inline constexpr int artPixel = 2;

struct Platform {
    int id = 0; ///< Unique in its stage, so that whoever stands on it stays there when others come or go.
    Box box;
    bool solid = false;   ///< Otherwise only its top holds, and only from above.
    Vector2 travel;       ///< It swings this far to either side of `box`...
    Duration period = 6s; ///< ...and back in this time.
    ClipRef art;          ///< Drawn with its pivot at the middle of the top edge.

    Box boxAt(Duration time) const;
    bool operator==(const Platform&) const = default;
};

/// A piece of scenery.
struct Layer {
    ClipRef art;
    Vector2 position;     ///< Of the pivot.
    double parallax = 1;  ///< How much it moves with the camera: 0 for the sky, 1 for the ground.
    Vector2 drift;        ///< In px/s.
    Vector2 repeatEvery;  ///< It is tiled at this distance along each axis that is not 0.
    Vector2 sway;         ///< It swings this far to either side...
    Duration period = 6s; ///< ...and back in this time.
    bool inFront = false; ///< Of the fighters.

    bool operator==(const Layer&) const = default;
};

struct Stage {
    Id id;
    QString name;
    Id music;
    bool isArena = true; ///< Otherwise it is only scenery for another mode, and is not offered for matches.
    Vector2 firstStart{400, 516};
    Vector2 secondStart{880, 516};
    std::vector<Platform> platforms;
    std::vector<Layer> layers; ///< From back to front.

    bool operator==(const Stage&) const = default;
};

} // namespace sprout
