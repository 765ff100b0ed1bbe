#include "gamecore/formats/slicing/SheetClips.h"

#include "gamecore/base/Tr.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/slicing/NameHints.h"

#include <map>
#include <ranges>

namespace sprout {
namespace {

using Rows = std::vector<std::vector<int>>;

/// An order in which sheets list the four ways that a character faces.
struct FacingOrder {
    std::array<const char*, 4> names;
    int left;
    int right;
};

constexpr std::array facingOrders{
    FacingOrder{{"up", "left", "down", "right"}, 1, 3}, // Liberated Pixel Cup
    FacingOrder{{"down", "left", "right", "up"}, 1, 2}, // RPG Maker
    FacingOrder{{"down", "up", "left", "right"}, 2, 3},
};

/// The share of two cells' visible pixels that are the same, with the second read right to left if `isMirrored`.
double likeness(const QImage& sheet, const QRect& a, const QRect& b, bool isMirrored)
{
    int visible = 0;
    int same = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb first = pixelRow(sheet, a.y() + y)[a.x() + x];
            const QRgb second = pixelRow(sheet, b.y() + y)[isMirrored ? b.right() - x : b.x() + x];
            visible += int((first | second) > RGB_MASK);
            same += int(first > RGB_MASK && first == second);
        }
    }
    return double(same) / std::max(1, visible);
}

bool mayFaceFourWays(const Slices& slices, const Rows& rows)
{
    return slices.grid.cell.isValid() && rows.size() == 4 && rows[0].size() > 1 && rows[1].size() == rows[2].size() &&
           rows[2].size() == rows[3].size();
}

/// The rows of a whole Liberated Pixel Cup character, which are known by their lengths.
QStringList universalRowNames(const Rows& rows)
{
    static const std::vector<std::pair<QString, std::size_t>> moves{
        {"spellcast", 7}, {"thrust", 8}, {"walk", 9}, {"slash", 6}, {"shoot", 13}};
    QStringList names;
    for (const auto& [move, length] : moves) {
        for (const char* facing : facingOrders[0].names) {
            if (std::ssize(rows) <= names.size() + 1 || rows[names.size()].size() != length)
                return {};
            names.append(move + u' ' + facing);
        }
    }
    return names << "die";
}

} // namespace

std::vector<std::vector<int>> linesOf(const std::vector<Cell>& cells, Qt::Orientation orientation)
{
    std::map<int, std::vector<int>> lines;
    for (int frame = 0; frame < std::ssize(cells); ++frame) {
        if (!cells[frame].isCaption)
            lines[orientation == Qt::Horizontal ? cells[frame].row : cells[frame].column].push_back(frame);
    }
    const auto frames = std::views::values(lines);
    return {frames.begin(), frames.end()};
}

std::vector<QStringList> knownRowNames(const std::vector<NamedSheet>& sheets, const std::vector<Slices>& slices)
{
    // Left and right are mirror images. A sword hand spoils that in some sheets, so they all decide together.
    std::vector<QStringList> names;
    std::vector<std::size_t> fourWay;
    std::array<double, facingOrders.size()> mirroring{};
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        const Rows rows = linesOf(slices[i].cells, Qt::Horizontal);
        names.push_back(universalRowNames(rows));
        if (!mayFaceFourWays(slices[i], rows))
            continue;
        fourWay.push_back(i);
        for (std::size_t order = 0; order < facingOrders.size(); ++order) {
            const Rows::value_type& lefts = rows[facingOrders[order].left];
            const QRect& left = slices[i].cells[lefts.front()].rect;
            const QRect& right = slices[i].cells[rows[facingOrders[order].right].front()].rect;
            mirroring[order] +=
                likeness(sheets[i].image, left, right, true) - likeness(sheets[i].image, left, right, false);
        }
    }
    const auto best = std::ranges::max_element(mirroring);
    if (*best > 0.2 * double(fourWay.size())) {
        for (const std::size_t i : fourWay) {
            for (const char* facing : facingOrders[best - mirroring.begin()].names)
                names[i].append(withoutHints(sheets[i].name) + u' ' + facing);
        }
    }
    return names;
}

std::vector<Tag> tagsOfSheet(const QString& name, const std::vector<Cell>& cells, const QStringList& rowNames)
{
    const Rows rows = linesOf(cells, Qt::Horizontal);
    if (rows.empty())
        return {};
    const auto isFull = [&](const std::vector<int>& row) { return row.size() == rows[0].size(); };
    if (rowNames.isEmpty() && std::all_of(rows.begin(), rows.end() - 1, isFull) &&
        rows.back().size() <= rows[0].size()) {
        Tag whole{name};
        std::ranges::copy(std::views::join(rows), std::back_inserter(whole.frames));
        return {whole};
    }
    std::vector<Tag> tags;
    tags.reserve(rows.size());
    for (int row = 0; row < std::ssize(rows); ++row)
        tags.push_back({rowNames.value(row, tr("%1 row %2").arg(name, QString::number(row + 1))), rows[row]});
    return tags;
}

} // namespace sprout
