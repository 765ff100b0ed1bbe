#pragma once

#include "gamecore/formats/slicing/NameHints.h"
#include "gamecore/formats/slicing/Profile.h"
#include "gamecore/sprite/Source.h"

namespace sprout {

/// Weighs the grids that one sheet might have. A cost is in natural logs of odds: a grid that costs 1 more than another
/// is e times less likely.
class GridJudge {
public:
    struct Verdict {
        Slicing grid;
        double cost = 0;
    };

    /// Takes ARGB32 with a clear background.
    GridJudge(const QImage& sheet, const QString& name);

    QSize sheetSize() const { return {m_columns.length(), m_rows.length()}; }
    /// Infinite for a grid that would lose some of the art.
    double cost(const Slicing& grid) const;
    /// The grids worth considering, cheapest first. The whole sheet as one cell is always among them.
    std::vector<Verdict> shortlist() const;
    /// The grid of this cell whose margin and spacing fill the sheet exactly and cost least, if its borders pass
    /// between the figures.
    std::optional<Slicing> exactGridOf(QSize cell) const;

private:
    GridJudge(std::pair<Profile, Profile> profiles, NameHints hints);

    double shapeCost(const Slicing& grid) const;
    void addGrids(std::vector<Verdict>& verdicts, int margin, int spacing) const;

    Profile m_columns;
    Profile m_rows;
    NameHints m_hints;
};

} // namespace sprout
