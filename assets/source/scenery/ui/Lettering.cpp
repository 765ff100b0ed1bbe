#include "assets/source/scenery/ui/Lettering.h"

#include "assets/source/scenery/paint/Clips.h"
#include "assets/source/scenery/paint/Plants.h"
#include "assets/source/scenery/paint/Texture.h"
#include "assets/source/scenery/ui/Palette.h"

#include <map>

namespace sprout::art {
namespace {

/// Two points are a straight stroke, and three a curved one. A letter fills the box from (0, 0) to (10, 10).
using Stroke = std::vector<Vector2>;

const std::map<char, std::vector<Stroke>> strokes{
    {'A', {{{0, 10}, {1.5, 4}, {4.2, 0}}, {{10, 10}, {8.5, 4}, {5.8, 0}}, {{1, 7.4}, {9, 7.4}}}},
    {'B',
     {{{0, 0}, {0, 10}},
      {{0, 0}, {9, -0.4}, {9, 2.3}},
      {{9, 2.3}, {9, 4.8}, {1, 4.8}},
      {{1, 4.8}, {10, 4.6}, {10, 7.4}},
      {{10, 7.4}, {10, 10.4}, {0, 10}}}},
    {'L', {{{0, 0}, {0, 10}}, {{0, 10}, {10, 10}}}},
    {'O',
     {{{5, 0}, {10, 0}, {10, 5}}, {{10, 5}, {10, 10}, {5, 10}}, {{5, 10}, {0, 10}, {0, 5}}, {{0, 5}, {0, 0}, {5, 0}}}},
    {'P', {{{0, 0}, {0, 10}}, {{0, 0}, {10, -0.5}, {10, 3}}, {{10, 3}, {10, 6.4}, {0, 6.2}}}},
    {'R',
     {{{0, 0}, {0, 10}},
      {{0, 0}, {9.6, -0.5}, {9.6, 2.8}},
      {{9.6, 2.8}, {9.6, 5.9}, {0, 5.7}},
      {{5, 5.9}, {8, 7}, {10, 10}}}},
    {'S',
     {{{9, 0.6}, {0.4, -1.2}, {0.4, 2.4}},
      {{0.4, 2.4}, {0.4, 4.2}, {5, 4.9}},
      {{5, 4.9}, {10, 5.6}, {10, 7.5}},
      {{10, 7.5}, {10, 11.3}, {0.4, 9.3}}}},
    {'T', {{{0, 0}, {10, 0}}, {{5, 0}, {5, 10}}}},
    {'U', {{{0, 0}, {0, 6}}, {{0, 6}, {0, 10}, {5, 10}}, {{5, 10}, {10, 10}, {10, 6}}, {{10, 6}, {10, 0}}}},
    {'V', {{{0, 0}, {5, 10}}, {{10, 0}, {5, 10}}}},
    {'W', {{{0, 0}, {2.2, 10}}, {{2.2, 10}, {5, 3.4}}, {{5, 3.4}, {7.8, 10}}, {{7.8, 10}, {10, 0}}}},
};

struct Letter {
    char character = 0;
    Vector2 centre;
    Vector2 size; ///< Between the middles of its outer strokes.
    double degrees = 0;
};

Shape shapeOf(const Letter& letter, double weight)
{
    const auto placed = [&](Vector2 point) {
        const Vector2 share = point / 10 - Vector2{0.5, 0.5};
        return letter.centre + rotated({share.x * letter.size.x, share.y * letter.size.y}, letter.degrees);
    };
    std::optional<Shape> whole;
    for (const Stroke& stroke : strokes.at(letter.character)) {
        const Shape part = stem(placed(stroke[0]), placed(stroke[1]), placed(stroke.back()), weight, weight);
        whole = whole ? *whole | part : part;
    }
    return *whole;
}

/// A glossy face on a dark side wall, with an outline of its own.
void drawLetter(Canvas& canvas, const Letter& letter, double weight, const Ramp& ramp)
{
    constexpr int depth = 4;
    Canvas face = centred(canvas.image().width(), canvas.image().height());
    Canvas block = face;
    face.fill(shapeOf(letter, weight), uiInk);
    const Vector2 origin = face.toPixels({});
    paint(block, [&](int x, int y) -> QRgb {
        const auto onFace = [&](int right, int down) {
            return face.pixel(x + int(origin.x) + right, y + int(origin.y) + down) != 0;
        };
        if (!onFace(0, 0)) {
            for (int up = 1; up <= depth; ++up)
                if (onFace(0, -up))
                    return up == 1 ? mix(ramp[0], ramp[1], 0.4) : ramp[0];
            return 0;
        }
        if (!onFace(0, 1) || !onFace(1, 1))
            return ramp[1];
        if (!onFace(-1, -2) && !onFace(-2, -1) && y < letter.centre.y)
            return uiCream;
        if (!onFace(0, -2) || !onFace(-1, 0))
            return ramp[4];
        const std::array tones{mix(ramp[4], ramp[3], 0.5), ramp[3], mix(ramp[3], ramp[2], 0.55), ramp[2],
                               mix(ramp[2], ramp[1], 0.45)};
        return banded(tones, 2.4 + (y - letter.centre.y) / letter.size.y * 3.6, x, y, 0.35);
    });
    block.outline(uiInk);
    canvas.paste(block.image());
}

void drawLaurel(Canvas& canvas)
{
    constexpr Ramp lit{{0x123038, 0x17504a, 0x1f7456, 0x369c62, 0x70c878}};
    const Ramp shaded = lit.fadedTo(lit[0], 0.35);
    drawLeaf(canvas, {70, 0}, {122, -40}, 10, shaded, 4);
    drawLeaf(canvas, {92, 22}, {146, 6}, 10, shaded, 3);
    drawLeaf(canvas, {90, 28}, {128, 47}, 7, shaded, 3);
    drawLeaf(canvas, {84, 8}, {141, -22}, 11, lit, 5);
    drawLeaf(canvas, {96, 24}, {142, 33}, 8, lit, 4);
    drawBlossom(canvas, {106, -9}, 8.5, blossomPink[0], sunGold[2]);
    drawBlossom(canvas, {106, -9}, 7, blossomPink[3], sunGold[3]);
}

} // namespace

Canvas drawLogo()
{
    Canvas canvas = centred(304, 116);
    canvas.fill(ellipse({0, 6}, {100, 30}), leafGreen[0]);
    drawMirrored(canvas, 0, [&] { drawLaurel(canvas); });
    drawSprout(canvas, {15, -33}, 20, leafGreen);
    for (const Letter& letter : {Letter{'S', {-77, -15}, {17, 24}, 8},
                                 {'P', {-46, -18}, {17, 24}, 5},
                                 {'R', {-16, -20}, {17, 24}, 2},
                                 {'O', {15, -20}, {19, 23}, -2},
                                 {'U', {46, -18}, {17, 24}, -5},
                                 {'T', {77, -15}, {19, 24}, -8}})
        drawLetter(canvas, letter, 5.2, {{0x17453f, 0x2a8040, 0x55b844, 0x96dc4c, 0xdcf88c}});
    for (const Letter& letter : {Letter{'B', {-86, 26}, {23, 33}, 6},
                                 {'R', {-47, 24}, {23, 33}, 2},
                                 {'A', {-6, 23}, {27, 33}, 0},
                                 {'W', {42, 24}, {40, 33}, -2},
                                 {'L', {89, 26}, {20, 33}, -6}})
        drawLetter(canvas, letter, 6.2, sunGold);
    for (const QRgb colour : {uiInk, uiCream, uiInk})
        canvas.outline(colour);
    return canvas;
}

Canvas drawVersus()
{
    Canvas canvas = centred(76, 60);
    for (const auto& [reach, tone] : {std::pair{1.0, 1}, {0.8, 2}}) {
        std::vector<Vector2> burst;
        for (int i = 0; i < 24; ++i) {
            const Vector2 way = polar(i * 15 + 8, reach * (i % 2 ? 0.66 : 1 - 0.14 * speckle(i, 0)));
            burst.push_back({way.x * 37, way.y * 29});
        }
        canvas.fill(polygon(burst), berryRed[tone]);
    }
    drawLetter(canvas, {'V', {-12, -4}, {16, 22}, 5}, 4.2, sunGold);
    drawLetter(canvas, {'S', {11, 1}, {13, 22}, -5}, 4.2, sunGold);
    canvas.outline(uiInk);
    return canvas;
}

} // namespace sprout::art
