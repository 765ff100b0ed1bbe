#pragma once

#include "gamecore/render/Viewport.h"
#include "gamecore/replay/Moment.h"

namespace sprout {

/// What follows the fighters about: who is who, where one has left the view, and their call-outs.
void drawMarkers(Viewport& viewport, const Moment& moment);

/// A line of large text on a ribbon that slides across the view, `age` ticks after it began.
void drawRibbon(DrawLayer& layer, const QString& text, QRgb colour, int age);

/// "Pip wins!", or that it is a draw. In a mirror match the winner goes by the tag over its head, if that tells them
/// apart.
QString resultText(const Moment& moment, const Content& content);

/// What a match adds to the HUD: the clock, the countdown, and the ribbon that names the winner.
void drawMatchHud(DrawLayer& layer, const Moment& moment, const Content& content);

} // namespace sprout
