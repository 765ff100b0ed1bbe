#include "gamecore/formats/slicing/Keying.h"

#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/slicing/Slicing.h"

#include <map>
#include <span>

namespace sprout {
namespace {

using Colours = std::vector<QRgb>;

/// Covers the noise that JPEG leaves in a flat colour.
constexpr int lossyTolerance = 32;

bool isNear(QRgb a, QRgb b, int tolerance)
{
    return std::abs(qRed(a) - qRed(b)) <= tolerance && std::abs(qGreen(a) - qGreen(b)) <= tolerance &&
           std::abs(qBlue(a) - qBlue(b)) <= tolerance;
}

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

bool isOfOneColour(const QImage& image, const QRect& line, int tolerance)
{
    const QRgb first = pixelRow(image, line.y())[line.x()];
    for (int y = line.top(); y <= line.bottom(); ++y) {
        for (const QRgb pixel : std::span(pixelRow(image, y) + line.x(), std::size_t(line.width()))) {
            if (pixel <= RGB_MASK || !isNear(pixel, first, tolerance))
                return false;
        }
    }
    return true;
}

std::vector<QRect> findRuledLines(const QImage& image, int tolerance)
{
    constexpr int thickest = 4;
    std::vector<QRect> rules;
    for (const QPoint step : {QPoint(1, 0), QPoint(0, 1)}) {
        QRect rule;
        for (QRect line({}, step.x() ? QSize(1, image.height()) : QSize(image.width(), 1));; line.translate(step)) {
            const bool isInside = image.rect().contains(line);
            const bool isRuled = isInside && isOfOneColour(image, line, tolerance);
            if (!rule.isNull() &&
                (!isRuled || !isNear(image.pixel(rule.topLeft()), image.pixel(line.topLeft()), tolerance))) {
                if ((step.x() ? rule.width() : rule.height()) <= thickest)
                    rules.push_back(rule);
                rule = {};
            }
            if (!isInside)
                break;
            if (isRuled)
                rule |= line;
        }
    }
    return rules;
}

/// Lines that are not of the background's own colour, with mostly background beside them.
bool hasRuledLines(const QImage& picture, QRgb background)
{
    return std::ranges::any_of(findRuledLines(picture, 0), [&](const QRect& rule) {
        const QRect beside(rule.right() + 1, 0, 1, picture.height());
        return rule.height() == picture.height() && rule.x() > 0 && picture.rect().contains(beside) &&
               picture.pixel(rule.topLeft()) != background && shareOf(samplesOf(picture, beside), background) > 0.6;
    });
}

/// A backdrop's sky does not reach its bottom edge, as the ground behind sprites does.
bool surrounds(const QImage& picture, QRgb colour, int tolerance)
{
    return std::ranges::all_of(edgesOf(picture.rect()), [&](const QRect& edge) {
        return shareOf(samplesOf(picture, edge), colour, tolerance) >= 0.25;
    });
}

/// The colour of boxes that most sprites are drawn in, once the ground around the boxes is clear.
std::optional<QRgb> boxColourOf(const QImage& keyed, int tolerance)
{
    const std::vector<Cell> islands = findIslands(keyed);
    Colours boxes;
    for (const Cell& island : islands) {
        const QRgb corner = keyed.pixel(island.rect.topLeft());
        const auto isOfBox = [&](const QRect& edge) {
            return shareOf(samplesOf(keyed, edge), corner, tolerance) > 0.3;
        };
        const Colours inside = samplesOf(keyed, island.rect, 16);
        const double share = shareOf(inside, corner, tolerance);
        if (shareOf(inside, 0) == 0 && share > 0.2 && share < 0.99 &&
            std::ranges::all_of(edgesOf(island.rect), isOfBox))
            boxes.push_back(corner);
    }
    const QRgb colour = commonestOf(boxes);
    const double boxed = shareOf(boxes, colour, tolerance) * double(boxes.size());
    return boxed >= 2 && 2 * boxed > double(islands.size()) ? std::optional(colour) : std::nullopt;
}

} // namespace

QImage withColourKey(const QImage& image, const ColourKey& key)
{
    QImage keyed = image.convertToFormat(QImage::Format_ARGB32);
    for (const QRect& rule : key.ruledLines ? findRuledLines(keyed, key.tolerance) : std::vector<QRect>()) {
        for (int y = rule.top(); y <= rule.bottom(); ++y)
            std::fill_n(writableRow(keyed, y) + rule.x(), rule.width(), 0);
    }
    for (const QRgb colour : key.colours) {
        for (int y = 0; y < keyed.height(); ++y) {
            const std::span row(writableRow(keyed, y), std::size_t(keyed.width()));
            if (key.tolerance == 0)
                std::ranges::replace_if(row, [=](QRgb pixel) { return ((pixel ^ colour) & RGB_MASK) == 0; }, 0);
            else
                std::ranges::replace_if(row, [&](QRgb pixel) { return isNear(pixel, colour, key.tolerance); }, 0);
        }
    }
    return keyed;
}

ColourKey guessColourKey(const QImage& picture)
{
    const Colours samples = samplesOf(picture, picture.rect());
    const QRgb commonest = commonestOf(samples);
    ColourKey key{.ruledLines = hasRuledLines(picture, commonest)};
    if (std::ranges::any_of(samples, [](QRgb colour) { return qAlpha(colour) != 255; }))
        return key;

    Colours rim;
    for (const QRect& edge : edgesOf(picture.rect()))
        std::ranges::copy(samplesOf(picture, edge), std::back_inserter(rim));
    const QRgb ground = key.ruledLines ? commonest : commonestOf(rim);
    // Noise has many shades, where art that is close to its background has few.
    Colours shades = samples;
    std::erase_if(shades, [&](QRgb colour) { return !isNear(colour, ground, lossyTolerance / 2); });
    std::ranges::sort(shades);
    if (std::ranges::unique(shades).begin() - shades.begin() > 24)
        key.tolerance = lossyTolerance;
    if (!key.ruledLines && !surrounds(picture, ground, key.tolerance))
        return {};

    key.colours = {ground};
    const QImage keyed = withColourKey(picture, key);
    if (const std::optional<QRgb> box = boxColourOf(keyed, key.tolerance))
        key.colours.append(*box);
    else if (shareOf(samples, ground, key.tolerance) < 0.15 || !hasVisiblePixel(keyed, keyed.rect()))
        return {};
    return key;
}

} // namespace sprout
