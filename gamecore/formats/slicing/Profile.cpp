#include "gamecore/formats/slicing/Profile.h"

#include "gamecore/formats/image/Pixels.h"

#include <cmath>
#include <numeric>
#include <span>

namespace sprout {
namespace {

/// One cell's stretch of a profile.
struct Stretch {
    int begin = 0;
    std::span<const int> lines;
    double mass = 0;
    int peak = 0;
};

/// How little two cells' shapes overlap, whatever their masses.
template <class Lines>
double unlikeness(const Stretch& cell, const Lines& other, double otherMass)
{
    const auto scale = float(otherMass / cell.mass);
    float overlap = 0;
    for (std::size_t line = 0; line < cell.lines.size(); ++line)
        overlap += std::min(float(cell.lines[line]) * scale, float(other[line]));
    return 1 - overlap / otherMass;
}

/// Takes the cells that hold a figure.
void compareFigures(const std::vector<Stretch>& figures, AxisFlaws& flaws)
{
    const auto count = double(figures.size());
    std::vector<float> average(figures.front().lines.size());
    for (const Stretch& figure : figures) {
        const auto scale = float(1 / (figure.mass * count));
        for (std::size_t line = 0; line < average.size(); ++line)
            average[line] += float(figure.lines[line]) * scale;
    }
    double centre = 0;
    for (std::size_t line = 0; line < average.size(); ++line)
        centre += average[line] * (double(line) + 0.5);
    flaws.offCentre = std::abs(2 * centre / double(average.size()) - 1);
    for (std::size_t i = 1; i < figures.size(); ++i)
        flaws.jumpy += unlikeness(figures[i], figures[i - 1].lines, figures[i - 1].mass) / (count - 1);
    for (const Stretch& figure : figures)
        flaws.scattered += unlikeness(figure, average, 1) / std::max(1.0, count - 1);
}

} // namespace

std::pair<Profile, Profile> Profile::of(const QImage& sheet)
{
    const auto width = std::size_t(sheet.width());
    std::vector<int> columnMass(width);
    std::vector<int> columnJoins(width);
    std::vector<int> rowMass;
    std::vector<int> rowJoins;
    for (int y = 0; y < sheet.height(); ++y) {
        int mass = 0;
        int joins = 0;
        if (hasVisiblePixel(sheet, {0, y, sheet.width(), 1})) {
            const QRgb* row = pixelRow(sheet, y);
            const QRgb* above = pixelRow(sheet, std::max(0, y - 1));
            for (std::size_t x = 0; x < width; ++x) {
                columnMass[x] += qAlpha(row[x]);
                mass += qAlpha(row[x]);
                joins += std::min(qAlpha(row[x]), qAlpha(above[x]));
            }
            for (std::size_t x = 1; x < width; ++x)
                columnJoins[x] += std::min(qAlpha(row[x]), qAlpha(row[x - 1]));
        }
        rowMass.push_back(mass);
        rowJoins.push_back(y > 0 ? joins : 0);
    }
    return {{std::move(columnMass), std::move(columnJoins)}, {std::move(rowMass), std::move(rowJoins)}};
}

Profile::Profile(std::vector<int> mass, std::vector<int> joins)
    : m_mass(std::move(mass)), m_joins(std::move(joins)), m_massBefore(m_mass.size() + 1)
{
    std::inclusive_scan(m_mass.begin(), m_mass.end(), m_massBefore.begin() + 1, std::plus(), 0.0);
    m_end = int(m_mass.rend() - std::find_if(m_mass.rbegin(), m_mass.rend(), std::identity()));
    m_begin = std::min(m_end, int(std::ranges::find_if(m_mass, std::identity()) - m_mass.begin()));
}

double Profile::massIn(int begin, int end) const
{
    return m_massBefore[std::min(end, length())] - m_massBefore[std::min(begin, length())];
}

int Profile::cellCount(const GridAxis& axis) const
{
    return std::max(0, length() - axis.margin + axis.spacing) / axis.pitch();
}

int Profile::spare(const GridAxis& axis) const
{
    const int rest = length() - axis.margin - cellCount(axis) * axis.pitch() + axis.spacing;
    return rest == axis.margin || rest == axis.spacing ? 0 : rest;
}

bool Profile::holdsArt(const GridAxis& axis) const
{
    const int count = cellCount(axis);
    if (count == 0 || axis.margin + count * axis.pitch() < m_end)
        return false;
    double stray = massIn(0, axis.margin);
    for (int cell = 1; axis.spacing > 0 && cell <= count; ++cell)
        stray += massIn(axis.margin + cell * axis.pitch() - axis.spacing, axis.margin + cell * axis.pitch());
    return stray <= (axis.margin + count * axis.spacing) * massIn(0, length()) / length() / 50;
}

bool Profile::isSnug(const GridAxis& axis) const
{
    const auto isReached = [&](int side) {
        for (int line = axis.margin + side; line < m_end; line += axis.pitch()) {
            if (m_mass[line] > 0)
                return true;
        }
        return false;
    };
    return isReached(0) && isReached(axis.cell - 1);
}

double Profile::partedShare(const GridAxis& axis) const
{
    double parted = 0;
    int borders = 0;
    for (int border = axis.margin + axis.pitch(); border < m_end; border += axis.pitch(), ++borders)
        parted += m_joins[border];
    return parted > 0 ? parted / borders * length() / massIn(0, length()) : 0;
}

/// How cleanly, and how evenly, one more border could part these lines.
double Profile::crowdingIn(int begin, int end) const
{
    const double total = massIn(begin, end);
    std::vector<int> peakFrom(std::size_t(end - begin));
    std::inclusive_scan(m_mass.rend() - end, m_mass.rend() - begin, peakFrom.rbegin(), std::ranges::max);
    double most = 0;
    int peakBefore = 0;
    for (int line = begin + 1; line < end; ++line) {
        peakBefore = std::max(peakBefore, m_mass[line - 1]);
        if (const int peak = std::min(peakBefore, peakFrom[line - begin]); m_joins[line] < peak) {
            const double before = massIn(begin, line);
            const double evenness = std::min(1.0, 2.5 * std::min(before, total - before) / total);
            most = std::max(most, evenness * (1 - double(m_joins[line]) / peak));
        }
    }
    return most * most;
}

AxisFlaws Profile::flaws(const GridAxis& axis) const
{
    // A cell with less than this share of the average holds a scrap of a figure, or what is left of one.
    constexpr double scrap = 0.15;
    std::vector<Stretch> cells;
    for (int begin = axis.margin; begin < m_end && begin + axis.cell <= length(); begin += axis.pitch()) {
        const std::span lines = std::span(m_mass).subspan(std::size_t(begin), std::size_t(axis.cell));
        cells.push_back({begin, lines, massIn(begin, begin + axis.cell), std::ranges::max(lines)});
    }
    const auto count = double(cells.size());
    const double total = massIn(0, length());
    const auto emptiness = [&](const Stretch& cell) { return std::max(0.0, 1 - cell.mass * count / total / scrap); };
    std::vector<Stretch> figures;
    std::ranges::copy_if(cells, std::back_inserter(figures), [&](const Stretch& cell) { return emptiness(cell) == 0; });
    if (figures.empty())
        return {};

    AxisFlaws flaws{.hollowStart = emptiness(cells.front()), .unused = 1 - count / cellCount(axis)};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const Stretch& cell = cells[i];
        (cell.begin < figures.back().begin ? flaws.hollow : flaws.fading) += emptiness(cell) / count;
        if (i > 0 && m_joins[cell.begin] > 0) {
            const double cut =
                m_joins[cell.begin] / std::max<double>(m_joins[cell.begin], std::min(cell.peak, cells[i - 1].peak));
            flaws.cut += cut / (count - 1);
            flaws.worstCut = std::max(flaws.worstCut, cut);
        }
    }
    for (const Stretch& figure : figures)
        flaws.crowded += crowdingIn(figure.begin, figure.begin + axis.cell) * figure.mass / total;
    compareFigures(figures, flaws);
    return flaws;
}

} // namespace sprout
