#include "gamecore/scenes/widgets/KeyCaps.h"

namespace sprout {
namespace {

constexpr int capSide = 28;
constexpr int capGap = 4;
constexpr int promptGap = 12;

int capWidth(const QString& key)
{
    return std::max(capSide, textWidth(key) + 8);
}

} // namespace

void drawKeyPrompts(DrawLayer& layer, const std::vector<KeyPrompt>& prompts, QPoint anchor, QRgb colour, Align align)
{
    int width = -promptGap;
    for (const KeyPrompt& prompt : prompts) {
        width += textWidth(prompt.words) + promptGap;
        for (const QString& key : prompt.keys)
            width += capGap + capWidth(key);
    }
    int x = snapped({anchor.x() - width * int(align) / 2.0, 0}).x();
    for (const KeyPrompt& prompt : prompts) {
        drawText(layer, prompt.words, {x, anchor.y()}, {colour, Align::Left});
        x += textWidth(prompt.words);
        for (const QString& key : prompt.keys) {
            const QRect cap(x + capGap, anchor.y() - capSide / 2, capWidth(key), capSide);
            layer.roundedFill(cap.translated(0, artPixel), ui::ink);
            layer.roundedFill(cap, ui::panelEdge);
            drawText(layer, key, {cap.x() + cap.width() / 2, anchor.y() - artPixel}, {ui::gold});
            x += capGap + cap.width();
        }
        x += promptGap;
    }
}

} // namespace sprout
