#include "assets/source/scenery/paint/Plants.h"
#include "assets/source/scenery/paint/Texture.h"
#include "assets/source/scenery/stages/Stages.h"

namespace sprout::art {

Clips drawSelector()
{
    constexpr int side = 128;
    constexpr Ramp bright{{0x2a2050, 0x322660, 0x3c2e70, 0x47367e, 0x523f8c}};
    const Ramp dim = bright.fadedTo(0x261d48, 0.45);
    Canvas canvas(side, side);
    paint(canvas, [](int x, int y) { return opaque((x + y) % 64 < 32 ? 0x241b44 : 0x271e4a); });
    const auto sprig = [&](Vector2 at, double degrees) {
        canvas.placed(at, degrees, {1, 1}, [&] {
            canvas.line({-24, 0}, {8, 0}, bright[2]);
            for (const double x : {-18, -6, 6})
                for (const double y : {-13, 13})
                    drawLeaf(canvas, {x, 0}, {x + 11, y}, 4, bright);
            drawLeaf(canvas, {7, 0}, {27, 0}, 4.5, bright);
        });
    };
    drawWrapped(canvas, [&] {
        sprig({32, 32}, 50);
        sprig({96, 96}, 140);
        drawLeaf(canvas, {80, 16}, {114, 46}, 11, dim, 3);
        drawLeaf(canvas, {46, 80}, {14, 112}, 11, dim, -3);
        for (const Vector2 at : {Vector2{64, 64}, {0, 0}})
            drawBlossom(canvas, at, 7, 0x45306e, 0x64428a);
        for (const Vector2 at : {Vector2{64, 4}, {0, 68}})
            drawSprout(canvas, at + Vector2{0, 3}, 14, bright);
    });
    return {still("pattern", canvas)};
}

} // namespace sprout::art
