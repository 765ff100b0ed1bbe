#include "gamecore/repaint/ArtShift.h"

#include "gamecore/base/Limits.h"

#include <QTransform>
#include <map>

namespace sprout {
namespace {

/// The canvas's width and height before, and after.
using Resize = std::array<int, 4>;

Resize resizeOf(const Frame& before, const Frame& after)
{
    return {before.size.width(), before.size.height(), after.size.width(), after.size.height()};
}

/// Nothing, if either is blank.
std::optional<Vector2> shiftOfFoot(const Frame& before, const Frame& after)
{
    if (before.trimmedSize.isEmpty() || after.trimmedSize.isEmpty())
        return std::nullopt;
    const QPoint move = after.offset - before.offset;
    const QSize growth = after.trimmedSize - before.trimmedSize;
    return Vector2{std::trunc(move.x() + growth.width() / 2.0), double(move.y() + growth.height())};
}

/// Where a canvas has grown to show more of the same art, the new frame, cut as the old one was, has the old one's
/// hash.
std::optional<Vector2> shiftOfUncovered(const Frame& before, const Frame& after)
{
    if (after.pixels.isNull() || !after.pivot)
        return std::nullopt;
    const Vector2 shift = *after.pivot - before.pivotOrDefault();
    if (!(shift.length() <= 2 * limits::imageSide))
        return std::nullopt;
    const Frame cut = makeFrame({}, after.pixels, after.offset - QPoint(qRound(shift.x), qRound(shift.y)), before.size);
    return cut.hash == before.hash ? std::optional(shift) : std::nullopt;
}

/// Finds the shift that is given most often.
class ShiftTally {
public:
    void add(Vector2 shift)
    {
        if (const int count = ++m_counts[{shift.x, shift.y}]; count > m_most) {
            m_most = count;
            m_commonest = shift;
        }
    }
    Vector2 commonest() const { return m_commonest; }

private:
    std::map<std::pair<double, double>, int> m_counts;
    int m_most = 0;
    Vector2 m_commonest;
};

} // namespace

QSize stretchOfArt(const Frame& before, const Frame& after)
{
    if (before.size.isEmpty() || before.trimmedSize.isEmpty())
        return {1, 1};
    const QSize stretch(after.size.width() / before.size.width(), after.size.height() / before.size.height());
    const QTransform scale = QTransform::fromScale(stretch.width(), stretch.height());
    const bool fits =
        scale.mapRect(QRectF({}, before.size)) == QRectF({}, after.size) &&
        scale.mapRect(QRectF(before.offset, before.trimmedSize)) == QRectF(after.offset, after.trimmedSize);
    return fits ? stretch : QSize(1, 1);
}

std::vector<std::optional<Vector2>> shiftsOfArt(const Atlas& before, const Atlas& after,
                                                const std::vector<Match>& frames)
{
    std::vector<std::optional<Vector2>> shifts(frames.size());
    std::map<Resize, ShiftTally> exact;
    std::vector<std::pair<std::size_t, Resize>> redrawn;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (frames[i].index == Match::gone)
            continue;
        const Frame& from = before.frames[i];
        const Frame& to = after.frames[std::size_t(frames[i].index)];
        if (from.size == to.size)
            continue;
        shifts[i] = stretchOfArt(from, to) != QSize(1, 1) ? Vector2() : shiftOfUncovered(from, to);
        if (shifts[i])
            continue;
        const std::optional<Vector2> shift = shifts[i] = shiftOfFoot(from, to);
        if (shift && from.trimmedSize == to.trimmedSize)
            exact[resizeOf(from, to)].add(*shift);
        else
            redrawn.emplace_back(i, resizeOf(from, to));
    }
    for (const auto& [frame, resize] : redrawn) {
        if (const auto tally = exact.find(resize); tally != exact.end())
            shifts[frame] = tally->second.commonest();
    }
    return shifts;
}

} // namespace sprout
