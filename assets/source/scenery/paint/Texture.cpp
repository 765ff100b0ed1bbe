#include "assets/source/scenery/paint/Texture.h"

#include "gamecore/base/Random.h"

#include <algorithm>
#include <numbers>

#define STB_PERLIN_IMPLEMENTATION
#include <stb/stb_perlin.h>

namespace sprout::art {
namespace {

double perlin(double x, double y, int wrap, int seed)
{
    // Off the lattice in z, where the noise would be zero at every whole x and y.
    return 1.6 * stb_perlin_noise3_seed(float(x), float(y), 0.37F, wrap, wrap, 0, seed);
}

QRgb over(QRgb top, QRgb bottom)
{
    const double cover = qAlpha(top) / 255.0;
    const double total = cover + qAlpha(bottom) / 255.0 * (1 - cover);
    return translucent(mix(bottom, top, cover / total), total);
}

void shadePixels(Canvas& canvas, const Shader& shader, bool onlyDrawn)
{
    const Vector2 origin = canvas.toPixels({});
    for (int y = 0; y < canvas.image().height(); ++y) {
        for (int x = 0; x < canvas.image().width(); ++x) {
            const QRgb below = canvas.pixel(x, y);
            if (onlyDrawn && !below)
                continue;
            if (const QRgb colour = shader(x - int(origin.x), y - int(origin.y)); qAlpha(colour) > 0)
                canvas.setPixel(x, y, over(colour, below));
        }
    }
}

int ditheredFloor(double value, int x, int y, double grain)
{
    const double whole = std::floor(value);
    return int(whole) + (grain > 0 && dither(x, y, 1 - (whole + 1 - value) / grain) ? 1 : 0);
}

} // namespace

double noise(double x, double y, int seed)
{
    return perlin(x, y, 0, seed);
}

double roughNoise(double x, double y, int seed)
{
    return noise(x, y, seed) * 0.7 + noise(x * 2.3, y * 2.3, seed + 1) * 0.35 + noise(x * 5, y * 5, seed + 2) * 0.17;
}

double loopedNoise(double x, double y, int features, int seed)
{
    return perlin(x * features, y * features, features, seed);
}

double speckle(int x, int y, int seed)
{
    return Random(std::uint64_t(x) * 1000 + std::uint64_t(seed), std::uint64_t(y)).unit();
}

double wave(double turns)
{
    return std::sin(turns * 2 * std::numbers::pi);
}

int Stone::bevel(double width) const
{
    const double facing = outward.dot({-0.45, -0.89});
    if (toEdge > width || std::abs(facing) < 0.25)
        return 0;
    return facing > 0 ? 1 : -1;
}

Stone stoneAt(Vector2 point, Vector2 stoneSize, int repeat)
{
    const Vector2 at{point.x / stoneSize.x, point.y / stoneSize.y};
    const auto inPixels = [&](Vector2 cells) { return Vector2{cells.x * stoneSize.x, cells.y * stoneSize.y}; };
    const auto wrapped = [&](int cell) { return repeat ? (cell % repeat + repeat) % repeat : cell; };
    std::array<Stone, 9> around;
    for (int i = 0; i < 9; ++i) {
        const int column = int(std::floor(at.x)) + i % 3 - 1;
        const int row = int(std::floor(at.y)) + i / 3 - 1;
        const auto chance = [&](int seed) { return speckle(wrapped(column), wrapped(row), seed); };
        around[i] = {.centre = {column + 0.1 + 0.8 * chance(1), row + 0.1 + 0.8 * chance(2)}, .shade = chance(3)};
    }
    Stone stone = std::ranges::min(around, {}, [&](const Stone& each) { return (each.centre - at).length(); });
    stone.toEdge = stoneSize.x + stoneSize.y;
    for (const Stone& other : around) {
        if (other.centre == stone.centre)
            continue;
        const Vector2 across = other.centre - stone.centre;
        const Vector2 normal = Vector2{across.x / stoneSize.x, across.y / stoneSize.y}.normalized();
        const double distance = inPixels(lerp(stone.centre, other.centre, 0.5) - at).dot(normal);
        if (distance < stone.toEdge) {
            stone.toEdge = distance;
            stone.outward = normal;
        }
    }
    stone.centre = inPixels(stone.centre);
    return stone;
}

QRgb banded(std::span<const QRgb> colours, double index, int x, int y, double grain)
{
    return opaque(colours[std::clamp(ditheredFloor(index, x, y, grain), 0, int(colours.size()) - 1)]);
}

QRgb veil(QRgb colour, double opacity, int x, int y, double step)
{
    return translucent(colour, ditheredFloor(opacity / step, x, y, 0.5) * step);
}

QRgb translucent(QRgb colour, double opacity)
{
    return qRgba(qRed(colour), qGreen(colour), qBlue(colour), int(std::lround(std::clamp(opacity, 0.0, 1.0) * 255)));
}

void paint(Canvas& canvas, const Shader& shader)
{
    shadePixels(canvas, shader, false);
}

void glaze(Canvas& canvas, const Shader& shader)
{
    shadePixels(canvas, shader, true);
}

void glow(Canvas& canvas, Vector2 centre, double radius, QRgb colour, double opacity)
{
    paint(canvas, [&](int x, int y) {
        const double nearness = 1 - (Vector2{x + 0.5, y + 0.5} - centre).length() / radius;
        return nearness > 0 ? veil(colour, opacity * std::pow(nearness, 1.5), x, y, opacity / 7) : 0;
    });
}

void dot(Canvas& canvas, Vector2 at, QRgb colour)
{
    canvas.line(at, at, colour);
}

} // namespace sprout::art
