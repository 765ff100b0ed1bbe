#include "assets/source/scenery/stages/Landscape.h"

#include "assets/source/scenery/paint/Clips.h"
#include "assets/source/scenery/paint/Texture.h"

namespace sprout::art {

Canvas backdrop()
{
    return {viewWidth + 2 * bleed, viewHeight + 2 * bleed, {bleed, bleed}};
}

void drawCloud(Canvas& canvas, Vector2 foot, Vector2 size, const Ramp& ramp, Random& random)
{
    constexpr int tiers = 4;
    const Shape aboveBase = rectangle(foot - Vector2{size.x, size.y * 2}, size * 2);
    const double lean = random.uniform(-0.14, 0.14) * size.x;
    for (int tier = 0; tier < tiers; ++tier) {
        const double height = 1 - double(tier) / (tiers - 1);
        const double halfWidth = size.x * std::lerp(0.46, 0.07, std::pow(height, 0.8));
        std::vector<Shape> shade;
        std::vector<Shape> light;
        for (double x = -halfWidth; x <= halfWidth;) {
            const double radius = size.y * random.uniform(0.17, 0.33) * (1.1 - std::abs(x) / size.x * 1.3);
            const Vector2 at =
                foot + Vector2{x + lean * height, -size.y * 0.68 * height - radius * random.unit() * 0.7};
            const Vector2 radii{radius * 1.3, radius};
            for (const double degrees : {-1.0, 20.0, 65.0, 110.0, 160.0}) {
                const Vector2 way = degrees < 0 ? Vector2{} : polar(degrees + random.uniform(-16, 16), 0.75);
                const Vector2 centre = at + Vector2{way.x * radii.x, way.y * radii.y};
                const Vector2 lobe = radii * (degrees < 0 ? 1 : random.uniform(0.3, 0.5));
                shade.push_back(ellipse(centre, lobe) & aboveBase);
                light.push_back(shade.back() & ellipse(centre - Vector2{0.34, 0.44} * radius, lobe * 0.98));
            }
            x += radius * random.uniform(1.2, 1.9);
        }
        const int tone = std::min(3, tiers - 1 - tier);
        for (const Shape& shape : shade)
            canvas.fill(shape, ramp[std::min(tone + 1, 3)]);
        for (const Shape& shape : light)
            canvas.fill(shape, ramp[tone + 2]);
    }
    for (double x = -size.x * 0.3; x < size.x * 0.36; x += size.x * 0.16)
        canvas.fill(ellipse(foot + Vector2{x, -1}, {size.x * 0.13, size.y * random.uniform(0.05, 0.11)}), ramp[1]);
}

void drawMountain(Canvas& canvas, const Mountain& mountain, const Ramp& ramp, int baseY)
{
    const int seed = int(std::abs(mountain.peak.x)) % 200;
    paint(canvas, [&](int x, int y) -> QRgb {
        const Vector2 from = Vector2{double(x), double(y)} - mountain.peak;
        if (y > baseY || from.y < 0)
            return 0;
        const double slope = std::pow(std::abs(from.x) / mountain.spread / 60, 0.88) * 60;
        if (from.y < slope + roughNoise(x / 22.0, 0, seed) * std::min(8.0, slope * 0.4))
            return 0;
        // Spurs fan out from the peak, and each has a side in the light.
        const double bearing = (from.x + roughNoise(from.y / 13, x / 60.0, seed) * 7) / (from.y + 8);
        const double spur = noise(bearing * 3.4, from.y / 55, seed);
        const bool lit = bearing * 0.85 + spur * 0.9 < 0.05;
        const double snowLine = mountain.snowDepth * (1 + roughNoise(bearing * 4.5, from.y / 40, seed + 5) * 0.75);
        if (from.y < snowLine)
            return ramp[lit ? 4 : 3];
        return ramp[lit ? (spur < -0.25 ? 2 : 1) : 0];
    });
}

void haze(Canvas& canvas, QRgb colour, double fromY, double toY)
{
    glaze(canvas, [&](int x, int y) { return veil(colour, (y - fromY) / (toY - fromY), x, y, 0.125); });
}

Canvas drawMote(double phase, QRgb colour)
{
    Canvas canvas = centred(40, 28);
    const Vector2 at{std::round(wave(phase) * 11) + 0.5, std::round(wave(phase * 2 + 0.1) * 5) + 0.5};
    const double brightness = 0.62 + 0.38 * wave(phase * 3);
    glow(canvas, at, 3 + 5 * brightness, colour, 0.8 * brightness);
    canvas.fill(ball(at, brightness > 0.45 ? 1.1 : 0.5), colour);
    dot(canvas, at, mix(colour, 0xffffff, brightness));
    return canvas;
}

} // namespace sprout::art
