#pragma once

#include "assets/source/scenery/paint/Clips.h"

namespace sprout::art {

inline constexpr int caveTile = 24;

/// The materials of one floor of the burrow.
struct Stratum {
    Ramp rock;
    Ramp moss;
    Ramp gem;
    QRgb core = 0;        ///< The unlit inside of the ground.
    Ramp air;             ///< The backdrop, from near shapes (0) to the farthest glow (4).
    int stonesAcross = 3; ///< In one tile.
};

/// Loam, clay and stone, and deep crystal.
inline constexpr std::array<Stratum, 3> strata{{
    {.rock = {{0x2a1820, 0x4a2a28, 0x74452f, 0xa06a3e, 0xcc9a5c}},
     .moss = {{0x17453f, 0x23703f, 0x3fa043, 0x7ccb48, 0xc9ee72}},
     .gem = {{0x4a2a28, 0x8c5424, 0xc88830, 0xf0c050, 0xfff0a8}},
     .core = 0x1c1119,
     .air = {{0x342234, 0x422a3c, 0x523442, 0x624046, 0x76504a}},
     .stonesAcross = 3},
    {.rock = {{0x281a2c, 0x54303c, 0x8c4a46, 0xb87258, 0xe0a884}},
     .moss = {{0x16384a, 0x1c6060, 0x2c9078, 0x5cc490, 0xb8f0b8}},
     .gem = {{0x16384a, 0x1c6878, 0x30a4a8, 0x70dcd0, 0xd8fff0}},
     .core = 0x17121f,
     .air = {{0x222a3c, 0x283448, 0x304054, 0x384c60, 0x425a6c}},
     .stonesAcross = 2},
    {.rock = {{0x181434, 0x2c2858, 0x484484, 0x6c6cb0, 0xa0a8dc}},
     .moss = {{0x1c2c64, 0x245898, 0x3094c8, 0x60d4e8, 0xd0fcfc}},
     .gem = {{0x401c68, 0x7830a0, 0xb850cc, 0xec90ec, 0xffe0fc}},
     .core = 0x0e0c20,
     .air = {{0x221a44, 0x2a2052, 0x34285e, 0x40306c, 0x50387a}},
     .stonesAcross = 2},
}};

/// "ground-N" and "fill-N" for each floor. A ground frame is drawn on the corner where four tiles meet, and its
/// index has a bit for each that is solid: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
Clips drawCaveGround();
/// Roots, hazards, pick-ups, the exit, decoration and light.
Clips drawCaveProps();
/// "far-N" and "near-N" for each floor. They tile along both axes, and the far one is opaque.
Clips drawCaveBackdrops();

} // namespace sprout::art
