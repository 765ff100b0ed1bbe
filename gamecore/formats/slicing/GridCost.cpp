#include "gamecore/formats/slicing/GridCost.h"

#include <bit>
#include <cmath>
#include <set>

namespace sprout {
namespace {

constexpr int smallestCell = 8;
constexpr int widestGutter = 8;

/// What each of the AxisFlaws costs at its worst, and then what else does. They were fitted to sheets whose grids are
/// known, and rounded.
namespace weight {
constexpr double cut = 12;
constexpr double worstCut = 4.5;
constexpr double crowded = 9;
constexpr double hollow = 17;
constexpr double hollowStart = 3;
constexpr double fading = 5;
constexpr double unused = 10;
constexpr double unusedPadded = 2; ///< Of a side that is a power of two, which may have been padded to it.
constexpr double jumpy = 3.5;
constexpr double scattered = 6;
constexpr double offCentre = 2.5;
constexpr double spare = 8; ///< Pixels after the last whole cell.
constexpr double sparePadded = 2;
constexpr double single = 5.5; ///< One cell across.
constexpr double singleDown = 3;
constexpr double few = 3; ///< The fewer the borders, the likelier that they miss the art by chance.
constexpr double notSquare = 3.5;
constexpr double elongated = 3;
constexpr double notRound = 0.8;
constexpr double tiny = 2;
constexpr double gutters = 6;
constexpr double looseGutters = 3.5; ///< More, if the art does not come up to them.
constexpr double gutterPixel = 0.4;
constexpr double againstSize = 8; ///< The name states another.
constexpr double againstCount = 3;
} // namespace weight

GridAxis axisOf(const Slicing& grid, Qt::Orientation direction)
{
    return {direction == Qt::Horizontal ? grid.cell.width() : grid.cell.height(), grid.margin, grid.spacing};
}

double axisCost(const Profile& profile, const GridAxis& axis, Qt::Orientation direction)
{
    const AxisFlaws flaws = profile.flaws(axis);
    const bool isAcross = direction == Qt::Horizontal;
    const bool isPadded = profile.length() >= 128 && std::has_single_bit(unsigned(profile.length()));
    const int count = std::max(1, (profile.artEnd() - axis.margin + axis.pitch() - 1) / axis.pitch());
    double cost = flaws.cut * weight::cut + flaws.worstCut * weight::worstCut + flaws.crowded * weight::crowded +
                  flaws.hollow * weight::hollow + flaws.hollowStart * weight::hollowStart +
                  flaws.fading * weight::fading + flaws.jumpy * weight::jumpy + flaws.scattered * weight::scattered;
    cost += flaws.unused * (isPadded ? weight::unusedPadded : weight::unused);
    if (isAcross)
        cost += flaws.offCentre * weight::offCentre;
    if (profile.spare(axis) > 0)
        cost += isPadded ? weight::sparePadded : weight::spare;
    cost += weight::few / std::sqrt(count);
    if (count == 1)
        cost += isAcross ? weight::single : weight::singleDown;
    if (axis.cell % 8 != 0 && axis.cell % 10 != 0)
        cost += weight::notRound;
    return cost + weight::tiny * std::max(0.0, 2 - axis.cell / 8.0);
}

/// The cheapest few cell sizes, each with its cost. Only a grid without gutters may leave pixels to spare.
std::vector<std::pair<double, int>> likelyCells(const Profile& profile, int margin, int spacing,
                                                Qt::Orientation direction)
{
    constexpr std::size_t most = 6;
    std::vector<std::pair<double, int>> cells;
    const auto consider = [&](int cell) {
        const GridAxis axis{cell, margin, spacing};
        if (cell >= std::min(smallestCell, profile.length()) && profile.holdsArt(axis) &&
            profile.partedShare(axis) <= 0.7)
            cells.emplace_back(axisCost(profile, axis, direction), cell);
    };
    if (spacing == 0) {
        for (int cell = smallestCell; cell < profile.length(); ++cell) {
            if (cell < profile.artEnd() || profile.length() % cell == 0)
                consider(cell);
        }
        consider(profile.length());
    } else {
        // The last cell is followed by a margin, or by spacing like the others.
        for (const int span :
             {profile.length() - 2 * margin + spacing, margin == spacing ? 0 : profile.length() - margin}) {
            for (int count = 1; count * (smallestCell + spacing) <= span; ++count) {
                if (span % count == 0)
                    consider(span / count - spacing);
            }
        }
    }
    std::ranges::sort(cells);
    cells.resize(std::min(cells.size(), most));
    return cells;
}

} // namespace

GridJudge::GridJudge(const QImage& sheet, const QString& name) : GridJudge(Profile::of(sheet), hintsIn(name)) {}

GridJudge::GridJudge(std::pair<Profile, Profile> profiles, NameHints hints)
    : m_columns(std::move(profiles.first)), m_rows(std::move(profiles.second)), m_hints(hints)
{}

double GridJudge::shapeCost(const Slicing& grid) const
{
    const GridAxis across = axisOf(grid, Qt::Horizontal);
    const GridAxis down = axisOf(grid, Qt::Vertical);
    const double elongation = std::log(double(across.cell) / down.cell);
    double cost = weight::elongated * elongation * elongation;
    if (across.cell != down.cell)
        cost += weight::notSquare;
    if (grid.spacing > 0)
        cost += weight::gutters + (grid.margin + grid.spacing - 1) * weight::gutterPixel +
                (m_columns.isSnug(across) && m_rows.isSnug(down) ? 0 : weight::looseGutters);
    const QSize counts(m_columns.cellCount(across), m_rows.cellCount(down));
    if (m_hints.cell.isValid() && m_hints.cell != grid.cell && m_hints.cell != counts)
        cost += weight::againstSize;
    if (m_hints.count > 0 && m_hints.count != counts.width() * counts.height())
        cost += weight::againstCount;
    return cost;
}

double GridJudge::cost(const Slicing& grid) const
{
    const GridAxis across = axisOf(grid, Qt::Horizontal);
    const GridAxis down = axisOf(grid, Qt::Vertical);
    if (grid.cell.isEmpty() || !m_columns.holdsArt(across) || !m_rows.holdsArt(down))
        return INFINITY;
    return axisCost(m_columns, across, Qt::Horizontal) + axisCost(m_rows, down, Qt::Vertical) + shapeCost(grid);
}

void GridJudge::addGrids(std::vector<Verdict>& verdicts, int margin, int spacing) const
{
    const auto heights = likelyCells(m_rows, margin, spacing, Qt::Vertical);
    const double cheapest = std::ranges::min(verdicts, {}, &Verdict::cost).cost;
    const auto mayWin = [&](const std::pair<double, int>& height) {
        const bool isSnug = m_rows.isSnug({height.second, margin, spacing});
        return height.first + weight::gutters + (isSnug ? 0 : weight::looseGutters) < cheapest;
    };
    if (spacing > 0 && std::ranges::none_of(heights, mayWin))
        return;
    for (const auto& [widthCost, width] : likelyCells(m_columns, margin, spacing, Qt::Horizontal)) {
        for (const auto& [heightCost, height] : heights) {
            const Slicing grid{SliceMode::Grid, {width, height}, margin, spacing};
            verdicts.push_back({grid, widthCost + heightCost + shapeCost(grid)});
        }
    }
}

std::vector<GridJudge::Verdict> GridJudge::shortlist() const
{
    std::vector<Verdict> verdicts;
    const auto add = [&](QSize cell) {
        if (const double price = cost({SliceMode::Grid, cell}); std::isfinite(price))
            verdicts.push_back({{SliceMode::Grid, cell}, price});
    };
    add(sheetSize());
    if (m_columns.artEnd() == 0)
        return verdicts;
    if (m_hints.cell.width() >= smallestCell / 2)
        add(m_hints.cell);
    addGrids(verdicts, 0, 0);
    // Cells are most often square, even where art runs from one into the next, or one side says little.
    const QSize best = std::ranges::min(verdicts, {}, &Verdict::cost).grid.cell;
    for (const int side : std::set{best.width(), best.height(), m_columns.length(), m_rows.length()}) {
        if (side >= smallestCell)
            add({side, side});
    }
    const int clearRim = std::min(m_columns.artBegin(), m_rows.artBegin());
    for (int spacing = 1; spacing <= widestGutter; ++spacing) {
        for (int margin = 0; margin <= widestGutter; ++margin) {
            if (margin == 0 || margin == spacing || 2 * margin == spacing || margin == clearRim)
                addGrids(verdicts, margin, spacing);
        }
    }
    std::ranges::stable_sort(verdicts, {}, &Verdict::cost);
    verdicts.erase(std::ranges::unique(verdicts, {}, &Verdict::grid).begin(), verdicts.end());
    return verdicts;
}

std::optional<Slicing> GridJudge::exactGridOf(QSize cell) const
{
    const auto fills = [](const Profile& profile, const GridAxis& axis) {
        return profile.spare(axis) == 0 && profile.partedShare(axis) <= 0.3;
    };
    std::optional<Verdict> best;
    for (int margin = 0; margin <= widestGutter && !cell.isEmpty(); ++margin) {
        for (int spacing = margin > 0 ? 1 : 0; spacing <= widestGutter; ++spacing) {
            const Slicing grid{SliceMode::Grid, cell, margin, spacing};
            if (!fills(m_columns, axisOf(grid, Qt::Horizontal)) || !fills(m_rows, axisOf(grid, Qt::Vertical)))
                continue;
            if (const double price = cost(grid); price < (best ? best->cost : INFINITY))
                best = {grid, price};
        }
    }
    return best ? std::optional(best->grid) : std::nullopt;
}

} // namespace sprout
