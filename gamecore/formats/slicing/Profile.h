#pragma once

#include <QImage>
#include <vector>

namespace sprout {

/// One axis of a grid, in pixels.
struct GridAxis {
    int cell = 0;
    int margin = 0;
    int spacing = 0;

    int pitch() const { return cell + spacing; }
};

/// What is wrong with a grid along one axis. Each flaw runs from 0, for none of it, to about 1.
struct AxisFlaws {
    double cut = 0;         ///< Borders pass through the art.
    double worstCut = 0;    ///< The one that does so most.
    double crowded = 0;     ///< Cells hold more than one figure.
    double hollow = 0;      ///< Cells between figures hold next to nothing.
    double hollowStart = 0; ///< So does the first.
    double fading = 0;      ///< So do the last, as in a death.
    double unused = 0;      ///< The sheet goes on after the last cell with anything in it.
    double jumpy = 0;       ///< Each cell is unlike the one before.
    double scattered = 0;   ///< Cells are unlike their average, as when the art drifts through them.
    double offCentre = 0;
};

/// How much art lies in each column of a sheet, or in each row. That is enough to judge a grid by.
class Profile {
public:
    /// Of an ARGB32 sheet: its columns, then its rows.
    static std::pair<Profile, Profile> of(const QImage& sheet);

    int length() const { return int(m_mass.size()); }
    /// The first line with any art, and the one after the last. Both are 0 if there is none.
    int artBegin() const { return m_begin; }
    int artEnd() const { return m_end; }

    /// Whole cells that fit.
    int cellCount(const GridAxis& axis) const;
    /// Pixels after the last of them that are neither its spacing nor the far margin.
    int spare(const GridAxis& axis) const;
    /// Whether all the art lies in whole cells, but for stray pixels in the gutters.
    bool holdsArt(const GridAxis& axis) const;
    /// Whether art reaches both sides of a cell, which shows that its gutters are not just room inside it.
    bool isSnug(const GridAxis& axis) const;
    /// What the average border parts, as a share of the average line. It is far quicker than flaws().
    double partedShare(const GridAxis& axis) const;
    AxisFlaws flaws(const GridAxis& axis) const;

private:
    Profile(std::vector<int> mass, std::vector<int> joins);

    double massIn(int begin, int end) const;
    double crowdingIn(int begin, int end) const;

    std::vector<int> m_mass;  ///< The sum of each line's alpha.
    std::vector<int> m_joins; ///< The alpha that each line shares with the one before, which a border there would part.
    std::vector<double> m_massBefore;
    int m_begin = 0;
    int m_end = 0;
};

} // namespace sprout
