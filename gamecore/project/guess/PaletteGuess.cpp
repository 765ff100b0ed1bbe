#include "gamecore/project/guess/PaletteGuess.h"

#include <QColor>
#include <QHash>
#include <map>

namespace sprout {
namespace {

constexpr std::size_t mostColours = 48;

struct ColourUse {
    QRgb colour = 0;
    std::int64_t pixels = 0;
};

/// Looks at a bounded, evenly spread sample. Most used first.
std::vector<ColourUse> countColours(const Atlas& atlas)
{
    constexpr std::size_t framesSampled = 24;
    constexpr int samplesAcross = 64;
    QHash<QRgb, std::int64_t> counts;
    for (std::size_t frame = 0; frame < atlas.frames.size(); frame += atlas.frames.size() / framesSampled + 1) {
        const QImage& image = atlas.frames[frame].pixels;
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

std::pair<std::vector<ColourUse>, int> mainUsesAndTolerance(const Atlas& atlas)
{
    const std::vector<ColourUse> uses = countColours(atlas);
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

} // namespace

Palette mainColours(const Sprite& sprite)
{
    const auto [uses, tolerance] = mainUsesAndTolerance(*sprite.atlas);
    Palette palette{.tolerance = tolerance};
    for (const ColourUse& use : uses)
        palette.swaps.push_back({use.colour, use.colour});
    return palette;
}

Palette guessSecondPalette(const Sprite& sprite, int degrees)
{
    const auto [uses, tolerance] = mainUsesAndTolerance(*sprite.atlas);
    const std::optional<int> hue = widestHue(uses);
    Palette palette{.tolerance = tolerance};
    for (const ColourUse& use : uses) {
        QColor colour(use.colour);
        if (!hue)
            colour.setHsv(degrees % 360, 130, std::max(colour.value(), 70));
        else if (isNearHue(colour, *hue))
            colour.setHsv((colour.hsvHue() + degrees) % 360, colour.hsvSaturation(), colour.value());
        // With a tolerance, a colour that stays must be listed, or it would shift along with its nearest swap.
        if (colour.rgb() != use.colour || tolerance > 0)
            palette.swaps.push_back({use.colour, colour.rgb()});
    }
    return palette;
}

} // namespace sprout
