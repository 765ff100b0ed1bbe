#include "gamecore/project/guess/PaletteGuess.h"

#include "gamecore/formats/image/Blend.h"

#include <QColor>
#include <QHash>
#include <bitset>
#include <map>
#include <ranges>

namespace sprout {
namespace {

constexpr std::size_t mostColours = 48;

struct ColourUse {
    QRgb colour = 0;
    std::int64_t pixels = 0;
};

/// Looks at a bounded, evenly spread sample. Most used first.
std::vector<ColourUse> countColours(const Sprite& sprite)
{
    const std::vector<int> frames = bodyFrames(sprite);
    constexpr std::size_t framesSampled = 24;
    constexpr int samplesAcross = 64;
    QHash<QRgb, std::int64_t> counts;
    for (std::size_t i = 0; i < frames.size(); i += frames.size() / framesSampled + 1) {
        const QImage& image = sprite.atlas->frames[std::size_t(frames[i])].pixels;
        for (int y = 0; y < image.height(); y += image.height() / samplesAcross + 1) {
            for (int x = 0; x < image.width(); x += image.width() / samplesAcross + 1) {
                if (const QRgb pixel = image.pixel(x, y); qAlpha(pixel) > 127)
                    ++counts[pixel | ~RGB_MASK];
            }
        }
    }
    std::vector<ColourUse> uses;
    for (const auto& [colour, pixels] : counts.asKeyValueRange())
        uses.push_back({colour, pixels});
    std::ranges::sort(uses, std::greater(), [](const ColourUse& use) { return std::pair(use.pixels, use.colour); });
    return uses;
}

constexpr int smoothTolerance = 48;

/// The most used colour of each cube of similar ones stands for them all.
std::vector<ColourUse> mergeSimilar(const std::vector<ColourUse>& uses)
{
    std::map<QRgb, ColourUse> cubes;
    for (const ColourUse& use : uses)
        cubes.try_emplace(use.colour & 0xe0e0e0, ColourUse{use.colour}).first->second.pixels += use.pixels;
    std::vector<ColourUse> merged;
    std::ranges::copy(cubes | std::views::values, std::back_inserter(merged));
    std::ranges::stable_sort(merged, std::greater(), &ColourUse::pixels);
    merged.resize(std::min(merged.size(), mostColours / 2));
    return merged;
}

std::pair<std::vector<ColourUse>, int> mainUsesAndTolerance(const Sprite& sprite)
{
    const std::vector<ColourUse> uses = countColours(sprite);
    return uses.size() > mostColours ? std::pair(mergeSimilar(uses), smoothTolerance) : std::pair(uses, 0);
}

bool hasHue(const QColor& colour)
{
    return colour.hsvSaturation() > 40 && colour.value() > 48;
}

bool isNearHue(const QColor& colour, int hue)
{
    constexpr int reach = 45;
    return hasHue(colour) && std::abs((colour.hsvHue() - hue + 540) % 360 - 180) <= reach;
}

/// Nothing, if no hue covers enough of the art to tell two fighters apart.
std::optional<int> widestHue(const std::vector<ColourUse>& uses)
{
    const auto cover = [&](const auto& isMeant) {
        std::int64_t pixels = 0;
        for (const ColourUse& use : uses)
            pixels += isMeant(QColor(use.colour)) ? use.pixels : 0;
        return pixels;
    };
    std::optional<int> widest;
    std::int64_t most = cover([](const QColor&) { return true; }) / 8;
    for (const ColourUse& use : uses) {
        const int hue = QColor(use.colour).hsvHue();
        if (const auto pixels = cover([&](const QColor& colour) { return isNearHue(colour, hue); }); pixels > most) {
            most = pixels;
            widest = hue;
        }
    }
    return widest;
}

/// `hue`, and those that small steps through the art's hues lead to: a shaded ramp drifts far, and must turn as one.
std::bitset<360> rampOfHue(const std::vector<ColourUse>& uses, int hue)
{
    constexpr int longestStep = 35;
    std::bitset<360> used;
    for (const ColourUse& use : uses) {
        if (const QColor colour(use.colour); hasHue(colour))
            used.set(std::size_t(colour.hsvHue()));
    }
    std::bitset<360> ramp;
    for (const int way : {-1, 1}) {
        for (int away = 0, last = 0; away <= 180 && away - last <= longestStep; ++away) {
            const auto degree = std::size_t((hue + way * away + 360) % 360);
            ramp.set(degree);
            last = used[degree] ? away : last;
        }
    }
    return ramp;
}

/// As bright to the eye as before, so that shading keeps its order and orange does not turn to a glaring cyan.
QRgb withHue(QRgb colour, int hue)
{
    const QRgb pure = QColor::fromHsv(hue, 255, 255).rgb();
    blendRow(&colour, &pure, 1, BlendMode::Hue, 255);
    return colour;
}

} // namespace

std::vector<int> bodyFrames(const Sprite& sprite)
{
    std::vector<bool> isBody(sprite.atlas->frames.size());
    for (const Clip& clip : sprite.clips) {
        for (const Step& step : clip.steps) {
            if (!step.hurtBoxes.empty())
                isBody[std::size_t(step.frame)] = true;
        }
    }
    const bool hasBody = std::ranges::count(isBody, true) > 0;
    std::vector<int> frames;
    for (int frame = 0; frame < std::ssize(isBody); ++frame) {
        if (!hasBody || isBody[std::size_t(frame)])
            frames.push_back(frame);
    }
    return frames;
}

Palette mainColours(const Sprite& sprite)
{
    const auto [uses, tolerance] = mainUsesAndTolerance(sprite);
    Palette palette{.tolerance = tolerance};
    for (const ColourUse& use : uses)
        palette.swaps.push_back({use.colour, use.colour});
    return palette;
}

Palette guessSecondPalette(const Sprite& sprite, int degrees)
{
    const auto [uses, tolerance] = mainUsesAndTolerance(sprite);
    const std::optional<int> hue = widestHue(uses);
    const std::bitset<360> ramp = rampOfHue(uses, hue.value_or(0));
    Palette palette{.tolerance = tolerance};
    for (const ColourUse& use : uses) {
        QColor colour(use.colour);
        if (!hue)
            colour.setHsv(degrees % 360, 130, std::max(colour.value(), 70));
        else if (hasHue(colour) && ramp[std::size_t(colour.hsvHue())])
            colour = withHue(use.colour, (colour.hsvHue() + degrees) % 360);
        // With a tolerance, a colour that stays must be listed, or it would shift along with its nearest swap.
        if (colour.rgb() != use.colour || tolerance > 0)
            palette.swaps.push_back({use.colour, colour.rgb()});
    }
    return palette;
}

} // namespace sprout
