#pragma once

#include "gamecore/render/Viewport.h"
#include "gamecore/replay/Moment.h"

namespace sprout {

/// "1P", "2P" and so on, or "CPU".
QString playerTag(const Moment& moment, std::size_t player);

/// The fighter's portrait in a frame, 76 px square.
void drawPortrait(DrawLayer& layer, const Actor& actor, const Content& content, QPoint centre, Facing facing);

struct Bar {
    QRect rect;
    double share = 0;
    double trail = 0; ///< A paler share behind it.
    QRgb colour = 0;
    Facing grows = Facing::Right;
};
void drawBar(DrawLayer& layer, const Bar& bar);

/// Each player's portrait, health, energy and lives.
void drawHud(DrawLayer& layer, const Moment& moment, const Content& content, bool flashes);

} // namespace sprout
