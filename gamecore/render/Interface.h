#pragma once

#include "gamecore/input/Input.h"
#include "gamecore/render/DrawList.h"

namespace sprout {

/// The colours of the game's menus and HUD.
namespace ui {
inline constexpr QRgb ink = 0xff1a1430;
inline constexpr QRgb panel = 0xff2d2549;
inline constexpr QRgb panelEdge = 0xff584a86;
inline constexpr QRgb veil = 0xb01a1430;
inline constexpr QRgb text = 0xfffff6e0;
inline constexpr QRgb dim = 0xffb4a8d8;
inline constexpr QRgb gold = 0xffffd23f;
inline constexpr QRgb good = 0xff8fe36a;
inline constexpr QRgb bad = 0xffff6a6a;
inline constexpr std::array<QRgb, maxPlayers> players{0xffff7a59, 0xff58b8ff, 0xfff2d04b, 0xff7fe0a0};
} // namespace ui

/// A sheet from assets/ui. It is not content: the loading screen needs it first, and no project can break the menus.
Sprite loadInterfaceSprite(const QString& name);

/// A clip of the interface's art, such as "logo" or "button", at `time`.
Picture interfacePicture(Id clip, Duration time = {}, const Look& look = {});

/// A dark box with a light edge, for text to stand on.
void drawPanel(DrawLayer& layer, const QRect& rect, QRgb edge = ui::panelEdge);

} // namespace sprout
