#include "gamecore/formats/slicing/RuledLines.h"

#include "gamecore/formats/image/Pixels.h"

namespace sprout {
namespace {

/// A picture as lines that all run one way: its rows, or its columns.
struct PictureLines {
    const QImage& picture;
    bool areRows;

    int count() const { return areRows ? picture.height() : picture.width(); }
    int length() const { return areRows ? picture.width() : picture.height(); }
    /// Clear beyond the first and the last line.
    QRgb at(int line, int along) const
    {
        return line < 0 || line >= count() ? 0
               : areRows                   ? pixelRow(picture, line)[along]
                                           : pixelRow(picture, along)[line];
    }
    QRect areaOf(int line, int thickness, int begin, int end) const
    {
        return areRows ? QRect(begin, line, end - begin, thickness) : QRect(line, begin, thickness, end - begin);
    }

    /// Where the visible colour at `begin` ends. That is `begin` itself if it is clear.
    int endOfRun(int line, int begin, int tolerance) const
    {
        const QRgb colour = at(line, begin);
        int end = begin;
        while (end < length() && at(line, end) > RGB_MASK && isNear(at(line, end), colour, tolerance))
            ++end;
        return end;
    }
    /// Whether most of a run has clear ground close on both sides, unlike the outline of a figure.
    bool isBare(int line, int begin, int end) const
    {
        int bare = 0;
        for (int along = begin; along < end; ++along) {
            int thickness = 1;
            for (const int step : {-1, 1}) {
                for (int next = line + step; thickness <= thickestRuledLine && at(next, along) > RGB_MASK; next += step)
                    ++thickness;
            }
            bare += int(thickness <= thickestRuledLine);
        }
        return 2 * bare > end - begin;
    }
};

void addBareLines(std::vector<QRect>& rules, const PictureLines& lines, int tolerance)
{
    // No spear or beam of a small figure is this long.
    const int shortest = std::max(96, lines.length() / 2);
    for (int line = 0; line < lines.count(); ++line) {
        std::optional<QRgb> colour;
        std::vector<std::pair<int, int>> runs;
        for (int begin = 0; begin < lines.length();) {
            const int end = lines.endOfRun(line, begin, tolerance);
            const bool isLong = end - begin >= shortest;
            // What shows of a line beyond whatever lies over it goes with it.
            if (end > begin && (isLong || begin == 0 || end == lines.length()) && lines.isBare(line, begin, end)) {
                runs.emplace_back(begin, end);
                if (isLong)
                    colour = lines.at(line, begin);
            }
            begin = std::max(end, begin + 1);
        }
        for (const auto& [begin, end] : runs) {
            if (colour && isNear(lines.at(line, begin), *colour, tolerance))
                rules.push_back(lines.areaOf(line, 1, begin, end));
        }
    }
}

} // namespace

std::vector<QRect> findCrossingLines(const QImage& picture, int tolerance)
{
    std::vector<QRect> rules;
    for (const bool areRows : {false, true}) {
        const PictureLines lines{picture, areRows};
        const auto crosses = [&](int line) { return lines.endOfRun(line, 0, tolerance) == lines.length(); };
        for (int first = 0; first < lines.count();) {
            int end = first;
            while (end < lines.count() && crosses(end) && isNear(lines.at(end, 0), lines.at(first, 0), tolerance))
                ++end;
            if (end > first && end - first <= thickestRuledLine)
                rules.push_back(lines.areaOf(first, end - first, 0, lines.length()));
            first = std::max(end, first + 1);
        }
    }
    return rules;
}

std::vector<QRect> findRuledLines(const QImage& picture, int tolerance)
{
    std::vector<QRect> rules = findCrossingLines(picture, tolerance);
    for (const bool areRows : {false, true})
        addBareLines(rules, {picture, areRows}, tolerance);
    return rules;
}

} // namespace sprout
