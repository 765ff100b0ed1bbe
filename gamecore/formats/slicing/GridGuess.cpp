#include "gamecore/formats/slicing/GridGuess.h"

#include "gamecore/formats/Parallel.h"
#include "gamecore/formats/slicing/GridCost.h"
#include "gamecore/formats/slicing/Keying.h"

#include <ranges>

namespace sprout {
namespace {

/// How much dearer than a sheet's own best grid the pack's may be, before the sheet counts as a misfit.
constexpr double packTrust = 9;
/// What a misfit's grid gains for each side that it shares with the pack's cell, or for being a loose frame among many.
constexpr double kinship = 3;

struct JudgedSheet {
    GridJudge judge;
    std::vector<GridJudge::Verdict> shortlist;

    explicit JudgedSheet(const NamedSheet& sheet)
        : judge(onClearGround(sheet.image), sheet.name), shortlist(judge.shortlist())
    {}
    static QImage onClearGround(const QImage& sheet) { return withColourKey(sheet, guessColourKey(sheet)); }

    const Slicing& best() const { return shortlist.front().grid; }
    bool isOneFrame() const { return best().cell == judge.sheetSize(); }
    double regret(const Slicing& grid) const { return judge.cost(grid) - shortlist.front().cost; }
};

/// The grid that the sheets together regret least, out of those that several of them like.
Slicing commonGrid(const std::vector<const JudgedSheet*>& sheets)
{
    constexpr std::size_t mostLiked = 3;
    constexpr std::size_t mostTried = 6;
    std::vector<GridJudge::Verdict> nominees;
    for (const JudgedSheet* sheet : sheets) {
        for (const auto& [grid, cost] : sheet->shortlist | std::views::take(mostLiked)) {
            auto nominee = std::ranges::find(nominees, grid, &GridJudge::Verdict::grid);
            if (nominee == nominees.end())
                nominee = nominees.insert(nominee, {grid});
            nominee->cost -= std::max(0.0, packTrust - (cost - sheet->shortlist.front().cost));
        }
    }
    std::ranges::stable_sort(nominees, {}, &GridJudge::Verdict::cost);
    nominees.resize(std::min(nominees.size(), mostTried));
    for (auto& [grid, cost] : nominees) {
        cost = 0;
        for (const JudgedSheet* sheet : sheets)
            cost += std::min(packTrust, sheet->regret(grid));
    }
    return std::ranges::min(nominees, {}, &GridJudge::Verdict::cost).grid;
}

Slicing gridWithin(const JudgedSheet& sheet, const Slicing& common, bool isAmongFrames)
{
    if (sheet.regret(common) < packTrust && !(isAmongFrames && sheet.isOneFrame()))
        return common;
    const auto costInPack = [&](const GridJudge::Verdict& verdict) {
        const QSize cell = verdict.grid.cell;
        const int ties = isAmongFrames
                             ? 2 * int(cell == sheet.judge.sheetSize())
                             : int(cell.width() == common.cell.width()) + int(cell.height() == common.cell.height());
        return verdict.cost - ties * kinship;
    };
    return std::ranges::min(sheet.shortlist, {}, costInPack).grid;
}

} // namespace

Slicing guessGrid(const QImage& sheet, const QString& name)
{
    return guessGrids({{name, sheet}}).front();
}

std::vector<Slicing> guessGrids(const std::vector<NamedSheet>& sheets)
{
    std::vector<std::optional<JudgedSheet>> judged(sheets.size());
    parallelFor(sheets.size(), [&](std::size_t i) {
        if (sheets[i].slicing.mode == SliceMode::AutoGrid)
            judged[i].emplace(sheets[i]);
    });
    std::vector<const JudgedSheet*> voters;
    for (const std::optional<JudgedSheet>& sheet : judged) {
        if (sheet)
            voters.push_back(&*sheet);
    }
    const Slicing common = voters.empty() ? Slicing() : commonGrid(voters);
    const bool areFrames = 3 * std::ranges::count_if(voters, &JudgedSheet::isOneFrame) > 2 * std::ssize(voters);

    std::vector<Slicing> slicings;
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        Slicing& slicing = slicings.emplace_back(sheets[i].slicing);
        if (const std::optional<JudgedSheet>& sheet = judged[i]) {
            slicing = sheet->judge.exactGridOf(slicing.cell).value_or(gridWithin(*sheet, common, areFrames));
            slicing.keepEmpty = sheets[i].slicing.keepEmpty;
        }
    }
    return slicings;
}

} // namespace sprout
