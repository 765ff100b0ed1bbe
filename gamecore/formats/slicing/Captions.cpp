#include "gamecore/formats/NearPairs.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/slicing/Blobs.h"
#include "gamecore/formats/slicing/Slicing.h"

#include <QVector3D>

namespace sprout {
namespace {

constexpr int shortestWord = 5;
constexpr int tallestWord = 40;

QVector3D shadeOf(QRgb colour)
{
    return {float(qRed(colour)), float(qGreen(colour)), float(qBlue(colour))};
}

/// The colour of all that is visible in the area, if it has only one, or that one blended with the ground.
std::optional<QVector3D> inkOf(const QImage& sheet, const QRect& area, const ColourKey& key)
{
    const auto slack = float(12 + key.tolerance);
    std::optional<QVector3D> ground;
    if (!key.colours.isEmpty())
        ground = shadeOf(key.colours[0]);
    std::optional<QVector3D> ink;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (const QRgb pixel : std::span(pixelRow(sheet, y) + area.x(), std::size_t(area.width()))) {
            if (pixel <= RGB_MASK)
                continue;
            QVector3D shade = shadeOf(pixel);
            QVector3D purest = ink.value_or(shade);
            if (ground && shade.distanceToPoint(*ground) > purest.distanceToPoint(*ground))
                std::swap(shade, purest);
            ink = purest;
            if (slack < (ground ? shade.distanceToLine(*ground, (purest - *ground).normalized())
                                : shade.distanceToPoint(purest)))
                return std::nullopt;
        }
    }
    return ink;
}

/// Letters side by side, with their dots.
std::vector<Blob> joinLetters(const std::vector<Blob>& letters)
{
    constexpr int largestDot = 3;
    Blobs words;
    std::vector<QRect> rects;
    for (const Blob& letter : letters) {
        words.add(letter);
        rects.push_back(letter.rect);
    }
    forEachNearPair(rects, tallestWord / 2, [&](std::size_t a, std::size_t b) {
        const int space = std::max(rects[a].height(), rects[b].height()) + 3;
        const int rise = std::min(rects[a].height(), rects[b].height()) <= largestDot ? largestDot : 0;
        if (rects[a].adjusted(-space, -rise, space, rise).intersects(rects[b]))
            words.join(a, b);
        return true;
    });
    return words.joined();
}

/// Thin strokes, close together: unlike a streak, a puff of smoke, a few sparks or a figure that flashes white.
bool looksWritten(const QImage& sheet, const Blob& word)
{
    const QRect& area = word.rect;
    if (area.height() < shortestWord || 2 * area.width() < 3 * area.height() || 6 * word.pixels < areaOf(area.size()))
        return false;
    const auto at = [&](int x, int y) {
        return area.contains(x, y) && pixelRow(sheet, y)[x] > RGB_MASK ? pixelRow(sheet, y)[x] : 0;
    };
    int edges = 0;
    int solid = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right() + 1; ++x) {
            const QRgb pixel = at(x, y);
            edges += int(pixel != at(x - 1, y));
            solid += int(pixel != 0 && pixel == at(x - 1, y) && pixel == at(x + 1, y) && pixel == at(x, y - 1) &&
                         pixel == at(x, y + 1));
        }
    }
    return edges >= 5 * area.height() && 5 * solid < 2 * word.pixels;
}

/// Whether ink lies over ink with a gap between, as in E, O and S. Rows of spikes, grass and icicles have none.
bool hasStackedStrokes(const QImage& sheet, const QRect& word)
{
    int stacked = 0;
    for (int x = word.left(); x <= word.right(); ++x) {
        int strokes = 0;
        for (int y = word.top(); y <= word.bottom(); ++y)
            strokes +=
                int(pixelRow(sheet, y)[x] > RGB_MASK && (y == word.top() || pixelRow(sheet, y - 1)[x] <= RGB_MASK));
        stacked += int(strokes > 1);
    }
    return 12 * stacked >= word.width();
}

} // namespace

std::vector<QRect> findCaptions(const QImage& sheet, const ColourKey& key)
{
    std::vector<Blob> letters;
    std::vector<Blob> figures;
    std::int64_t figuresLead = 0;
    for (const Blob& blob : findTouching(sheet)) {
        const bool isLetter = blob.rect.height() <= tallestWord && inkOf(sheet, blob.rect, key);
        (isLetter ? letters : figures).push_back(blob);
        figuresLead += isLetter ? -blob.pixels : blob.pixels;
    }
    if (figuresLead <= 0 || letters.size() > limits::frames)
        return {};
    const int figureHeight = typicalBlob(figures).rect.height();
    std::erase_if(letters, [&](const Blob& letter) { return letter.rect.height() >= figureHeight; });
    std::vector<std::pair<QRect, QVector3D>> words;
    std::vector<QVector3D> sureInks;
    for (const Blob& word : joinLetters(letters)) {
        const auto ink = word.rect.height() <= tallestWord ? inkOf(sheet, word.rect, key) : std::nullopt;
        if (!ink || !looksWritten(sheet, word))
            continue;
        words.emplace_back(word.rect, *ink);
        if (hasStackedStrokes(sheet, word.rect))
            sureInks.push_back(*ink);
    }
    // "HIT" is known by the words that share its ink. Thin letters with soft edges fall short of that by a little.
    constexpr float sameInk = 60;
    std::vector<QRect> captions;
    for (const auto& word : words) {
        if (std::ranges::any_of(sureInks, [&](QVector3D ink) { return ink.distanceToPoint(word.second) <= sameInk; }))
            captions.push_back(word.first);
    }
    return captions.size() > 1 && 2 * sureInks.size() >= captions.size() ? captions : std::vector<QRect>();
}

void markCaptions(const QImage& sheet, std::vector<Cell>& cells)
{
    constexpr int fewestRows = 3;
    if (cells.empty() || cells.back().row + 1 < fewestRows)
        return;
    const std::vector<QRect> captions = findCaptions(sheet);
    if (captions.empty())
        return;
    QImage rest = sheet;
    clearAreas(rest, captions);
    for (Cell& cell : cells)
        cell.isCaption = !hasVisiblePixel(rest, cell.rect) && hasVisiblePixel(sheet, cell.rect);
}

} // namespace sprout
