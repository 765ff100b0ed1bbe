#include "gamecore/formats/slicing/Keying.h"

#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/slicing/Blobs.h"
#include "gamecore/formats/slicing/RuledLines.h"
#include "gamecore/formats/slicing/Slicing.h"

#include <map>
#include <span>

namespace sprout {
namespace {

using Colours = std::vector<QRgb>;

/// Covers the noise that JPEG leaves in a flat colour.
constexpr int lossyTolerance = 32;

/// Evenly spread pixels of an area. Clear ones are all 0.
Colours samplesOf(const QImage& image, const QRect& area, int mostAcross = 61)
{
    Colours samples;
    for (int y = area.top(); y <= area.bottom(); y += area.height() / mostAcross + 1) {
        // Rows start at different places, or every sample might fall on the same part of a cell.
        const int stride = area.width() / mostAcross + 1;
        for (int x = area.left() + y % stride; x <= area.right(); x += stride)
            samples.push_back(pixelRow(image, y)[x] > RGB_MASK ? pixelRow(image, y)[x] : 0);
    }
    return samples;
}

QRgb commonestOf(const Colours& colours)
{
    std::map<QRgb, int> counts;
    for (const QRgb colour : colours)
        ++counts[colour];
    return counts.empty() ? 0
                          : std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first;
}

double shareOf(const Colours& colours, QRgb colour, int tolerance = 0)
{
    const auto isAlike = [&](QRgb each) { return qAlpha(each) == qAlpha(colour) && isNear(each, colour, tolerance); };
    return double(std::ranges::count_if(colours, isAlike)) / double(std::max<std::size_t>(1, colours.size()));
}

std::array<QRect, 4> edgesOf(const QRect& area)
{
    return {QRect(area.topLeft(), area.topRight()), QRect(area.bottomLeft(), area.bottomRight()),
            QRect(area.topLeft(), area.bottomLeft()), QRect(area.topRight(), area.bottomRight())};
}

Colours rimOf(const QImage& picture, const QRect& area)
{
    Colours rim;
    for (const QRect& edge : edgesOf(area))
        std::ranges::copy(samplesOf(picture, edge), std::back_inserter(rim));
    return rim;
}

QRgb commonestBut(Colours colours, QRgb other, int tolerance)
{
    std::erase_if(colours, [&](QRgb colour) { return isNear(colour, other, tolerance); });
    return commonestOf(colours);
}

/// Upright lines with mostly background beside them. Level ones might be a beam that runs on from frame to frame.
bool hasLinesOnClearGround(const QImage& picture, QRgb background)
{
    return std::ranges::any_of(findCrossingLines(picture, 0), [&](const QRect& rule) {
        const QRect beside(rule.right() + 1, 0, 1, picture.height());
        return rule.height() == picture.height() && rule.x() > 0 && picture.rect().contains(beside) &&
               picture.pixel(rule.topLeft()) != background && shareOf(samplesOf(picture, beside), background) > 0.6;
    });
}

/// Covers the noise of a colour. Noise has many shades, where art that is close to its background has few.
int toleranceFor(Colours samples, QRgb ground)
{
    std::erase_if(samples, [&](QRgb colour) { return !isNear(colour, ground, lossyTolerance / 2); });
    std::ranges::sort(samples);
    return std::ranges::unique(samples).begin() - samples.begin() > 24 ? lossyTolerance : 0;
}

/// The picture without any lines that are ruled along its edges. A thin margin of its commonest colour is no line.
QRect withinRuledBorder(const QImage& picture, const Colours& samples)
{
    const QRgb commonest = commonestOf(samples);
    const int tolerance = toleranceFor(samples, commonest);
    const QRect whole = picture.rect();
    const QRect core = whole.marginsRemoved(QMargins() + thickestRuledLine);
    QRect inner = whole;
    std::optional<QRgb> colour;
    for (const QRect& rule : findCrossingLines(picture, tolerance)) {
        if (rule.intersects(core) || isNear(picture.pixel(rule.topLeft()), commonest, tolerance))
            continue;
        colour = picture.pixel(rule.topLeft());
        const bool isUpright = rule.height() == whole.height();
        if (isUpright && rule.left() == 0)
            inner.setLeft(rule.right() + 1);
        else if (isUpright && rule.right() == whole.right())
            inner.setRight(rule.left() - 1);
        else if (!isUpright && rule.top() == 0)
            inner.setTop(rule.bottom() + 1);
        else if (!isUpright && rule.bottom() == whole.bottom())
            inner.setBottom(rule.top() - 1);
    }
    if (!colour || !core.isValid())
        return whole;
    // Nor is a margin that opens out into more of its colour.
    const Colours rim = rimOf(picture, inner);
    return shareOf(rim, *colour, tolerance) < 0.15 ? inner : whole;
}

/// How many edges of the area the colour lies along. A backdrop's sky does not reach the bottom one, as the ground
/// behind sprites does.
int edgesReached(const QImage& picture, const QRect& area, QRgb colour, int tolerance)
{
    return int(std::ranges::count_if(edgesOf(area), [&](const QRect& edge) {
        return shareOf(samplesOf(picture, edge), colour, tolerance) >= 0.25;
    }));
}

/// The colour of boxes that much of the art is drawn in, on the ground that the key clears.
std::optional<QRgb> boxColourOf(const QImage& picture, const ColourKey& key)
{
    const int tolerance = key.tolerance;
    QImage keyed = withColourKey(picture, key);
    // Lines would join the boxes that they touch, and stand clear only once those are gone.
    const QRgb likeliest = commonestBut(samplesOf(picture, picture.rect()), key.colours[0], tolerance);
    const std::vector<QRect> rules = findRuledLines(withColourKey(keyed, {{likeliest}, tolerance}), tolerance);
    clearAreas(keyed, findRuledLines(keyed, tolerance));
    clearAreas(keyed, rules);

    struct Boxes {
        int count = 0;
        std::int64_t pixels = 0;
    };
    std::map<QRgb, Boxes> boxes;
    std::int64_t pixels = 0;
    for (const Blob& blob : findTouching(keyed)) {
        pixels += blob.pixels;
        QRgb corner = keyed.pixel(blob.rect.topLeft());
        if (isNear(corner, likeliest, tolerance))
            corner = likeliest;
        const auto isOfBox = [&](const QRect& edge) {
            return shareOf(samplesOf(keyed, edge), corner, tolerance) > 0.3;
        };
        const Colours inside = samplesOf(keyed, blob.rect, 16);
        const double share = shareOf(inside, corner, tolerance);
        if (shareOf(inside, 0) == 0 && share > 0.2 && share < 0.99 &&
            std::ranges::all_of(edgesOf(blob.rect), isOfBox)) {
            ++boxes[corner].count;
            boxes[corner].pixels += blob.pixels;
        }
    }
    const auto most = std::ranges::max_element(boxes, {}, [](const auto& each) { return each.second.pixels; });
    return most != boxes.end() && most->second.count >= 2 && 3 * most->second.pixels > pixels
               ? std::optional(most->first)
               : std::nullopt;
}

/// The ground of an opaque picture, and then any boxes on it.
ColourKey groundColoursOf(const QImage& picture, const Colours& samples)
{
    const QRect inner = withinRuledBorder(picture, samples);
    const Colours rim = rimOf(picture, inner);
    const QRgb ground = commonestOf(rim);
    const int tolerance = toleranceFor(samples, ground);
    const int edges = edgesReached(picture, inner, ground, tolerance);
    // A portrait may take up one edge, and boxes that reach the rim may have more of it than their ground has.
    if (const std::optional<QRgb> box = edges >= 3 ? boxColourOf(picture, {{ground}, tolerance}) : std::nullopt)
        return {{ground, *box}, tolerance};
    if (const QRgb second = commonestBut(rim, ground, tolerance);
        shareOf(rim, second, tolerance) > 0.2 && boxColourOf(picture, {{second}, tolerance}) == ground)
        return {{second, ground}, tolerance};
    return edges == 4 && shareOf(samples, ground, tolerance) >= 0.15 ? ColourKey{{ground}, tolerance} : ColourKey();
}

} // namespace

QImage withColourKey(const QImage& image, const ColourKey& key)
{
    QImage keyed = image.convertToFormat(QImage::Format_ARGB32);
    for (const QRgb colour : key.colours) {
        for (int y = 0; y < keyed.height(); ++y) {
            const std::span row(writableRow(keyed, y), std::size_t(keyed.width()));
            if (key.tolerance == 0)
                std::ranges::replace_if(row, [=](QRgb pixel) { return ((pixel ^ colour) & RGB_MASK) == 0; }, 0);
            else
                std::ranges::replace_if(row, [&](QRgb pixel) { return isNear(pixel, colour, key.tolerance); }, 0);
        }
    }
    if (key.ruledLines) {
        clearAreas(keyed, findRuledLines(keyed, key.tolerance));
        clearAreas(keyed, findCaptions(keyed, key));
    }
    return keyed;
}

ColourKey guessColourKey(const QImage& picture)
{
    const Colours samples = samplesOf(picture, picture.rect());
    if (std::ranges::any_of(samples, [](QRgb colour) { return qAlpha(colour) != 255; }))
        return {.ruledLines = hasLinesOnClearGround(picture, commonestOf(samples))};

    ColourKey key = groundColoursOf(picture, samples);
    if (!key)
        return {};
    const QImage keyed = withColourKey(picture, key);
    if (!hasVisiblePixel(keyed, keyed.rect()))
        return {};
    const QImage unruled = withColourKey(keyed, {key.colours, key.tolerance, true});
    key.ruledLines = unruled != keyed && hasVisiblePixel(unruled, unruled.rect());
    return key;
}

} // namespace sprout
