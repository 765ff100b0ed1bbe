#pragma once

#include "gamecore/render/Interface.h"

namespace sprout {

enum class Align { Left, Centre, Right };

struct TextStyle {
    QRgb colour = ui::text;
    Align align = Align::Centre;
    int size = 1;                     ///< Art pixels for each pixel of the font, whose capitals are 7 high.
    int maxWidth = stageRect.width(); ///< Longer text is cut short with an ellipsis.
};

/// One outlined line in the pixel font. `anchor` is level with the middle of the capitals.
void drawText(DrawLayer& layer, const QString& text, QPoint anchor, const TextStyle& style = {});
int textWidth(const QString& text, int size = 1);
/// Broken at spaces into lines no wider than `width`.
QStringList wrapText(const QString& text, int width);
/// Minutes and seconds, as on a clock.
QString clockText(int seconds);

} // namespace sprout
