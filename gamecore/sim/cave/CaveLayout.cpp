#include "gamecore/sim/cave/CaveLayout.h"

#include "gamecore/sim/cave/Cave.h"

#include <algorithm>
#include <optional>

namespace sprout {
namespace {

/// The rock that is kept round a room. Its roof is worn into the part above.
constexpr QMargins rockMargin(3, 4, 3, 2);

/// The letters of two ports that face each other.
struct Way {
    char out;
    char in;
};
constexpr Way leftwards{'<', '>'};
constexpr Way rightwards{'>', '<'};
constexpr Way upwards{'^', 'v'};
constexpr Way downwards{'v', '^'};

std::optional<QPoint> portOf(const Room& room, char letter)
{
    const std::vector<QPoint> tiles = room.find({&letter, 1});
    return tiles.empty() ? std::nullopt : std::optional(tiles.front());
}

QRect areaOf(const Link& link)
{
    if (link.isShaft())
        return {link.from, link.to + QPoint(shaftWidth - 1, 0)};
    const auto [top, bottom] = std::minmax({link.from.y(), link.to.y()});
    return {QPoint(link.from.x() + 1, top - tunnelHeight), QPoint(link.to.x() - 1, bottom + 2)};
}

class Planner {
public:
    Planner(Random& random, int depth) : m_random(random), m_depth(depth) {}

    /// Nothing, if the way ran into itself.
    std::optional<CaveLayout> plan()
    {
        m_layout.rooms.push_back(pickRoom(m_depth == lairDepth ? RoomKind::Lair : RoomKind::Start));
        if (m_depth != lairDepth && !(layMainWay() && addNooks()))
            return std::nullopt;
        const QRect all = extent();
        for (Room& room : m_layout.rooms)
            room.topLeft -= all.topLeft();
        for (Link& link : m_layout.links)
            link = {link.from - all.topLeft(), link.to - all.topLeft()};
        m_layout.size = all.size();
        return m_layout;
    }

private:
    bool layMainWay()
    {
        const auto extend = [this](Way way, RoomKind kind) { return attach(m_layout.rooms.size() - 1, way, kind); };
        const int legs = m_depth == 1 ? 3 : 4;
        bool goesRight = m_random.chance(0.5);
        for (int leg = 1; leg <= legs; ++leg) {
            if (leg > 1 && !extend(downwards, RoomKind::Passage))
                return false;
            for (int left = m_random.between(2, 3); left > 0; --left) {
                if (!extend(goesRight ? rightwards : leftwards,
                            leg == legs && left == 1 ? RoomKind::Exit : RoomKind::Passage))
                    return false;
            }
            goesRight = goesRight != m_random.chance(0.85);
        }
        return true;
    }

    /// One beside each stretch of the main way.
    bool addNooks()
    {
        const int passages = int(m_layout.rooms.size()) - 2;
        const int nooks = m_depth == 1 ? 3 : 4;
        const auto tryStretch = [&](int nook) {
            const int beside = m_random.between(1 + nook * passages / nooks, (nook + 1) * passages / nooks);
            const Way way = std::array{leftwards, rightwards, upwards, downwards}[std::size_t(m_random.between(0, 3))];
            return attach(std::size_t(beside), way, RoomKind::Nook);
        };
        for (int nook = 0; nook < nooks; ++nook) {
            for (int tries = 0; !tryStretch(nook); ++tries) {
                if (tries == 16)
                    return false;
            }
        }
        return true;
    }

    /// One of the plans that this floor has used least.
    Room pickRoom(RoomKind kind)
    {
        const RoomPlan* best = nullptr;
        double lowest = 0;
        for (const RoomPlan& each : roomPlans()) {
            if (each.kind != kind || each.fromDepth > m_depth)
                continue;
            const double wear = double(std::ranges::count(m_layout.rooms, &each, &Room::plan)) + m_random.unit();
            if (!best || wear < lowest) {
                best = &each;
                lowest = wear;
            }
        }
        return {best, m_random.chance(0.5)};
    }

    /// From a port to the one that faces it.
    QPoint pickSpan(Way way)
    {
        if (way.out == downwards.out || way.out == upwards.out)
            return {0, m_random.between(6, 10) * (way.out == downwards.out ? 1 : -1)};
        const int length = m_random.between(5, 12);
        return {way.out == rightwards.out ? length : -length, m_random.between(length < 8 ? 0 : -1, length / 3)};
    }

    bool attach(std::size_t parent, Way way, RoomKind kind)
    {
        const std::optional<QPoint> out = portOf(m_layout.rooms[parent], way.out);
        for (int tries = 0; out && tries < 8; ++tries) {
            Room room = pickRoom(kind);
            const std::optional<QPoint> ownPort = portOf(room, way.in);
            if (!ownPort)
                continue;
            const QPoint in = *out + pickSpan(way);
            room.topLeft = in - *ownPort;
            const bool isForward = way.out == rightwards.out || way.out == downwards.out;
            const Link link = isForward ? Link{*out, in} : Link{in, *out};
            const QRect all = extent() | (room.rect() + rockMargin);
            if (all.width() <= maxCaveWidth && all.height() <= maxCaveHeight && isFree(room.rect(), nullptr) &&
                isFree(areaOf(link), &m_layout.rooms[parent])) {
                m_layout.rooms.push_back(room);
                m_layout.links.push_back(link);
                return true;
            }
        }
        return false;
    }

    bool isFree(const QRect& area, const Room* except) const
    {
        const QRect wanted = area + QMargins(2, 4, 2, 4);
        return std::ranges::none_of(
                   m_layout.rooms,
                   [&](const Room& room) { return &room != except && room.rect().intersects(wanted); }) &&
               std::ranges::none_of(m_layout.links, [&](const Link& link) {
                   return areaOf(link).intersects(area + QMargins(1, 3, 1, 1));
               });
    }

    QRect extent() const
    {
        QRect all;
        for (const Room& room : m_layout.rooms)
            all |= room.rect() + rockMargin;
        return all;
    }

    Random& m_random;
    int m_depth;
    CaveLayout m_layout;
};

} // namespace

char Room::letterAt(int x, int y) const
{
    const std::string_view row = plan->rows[std::size_t(y - topLeft.y())];
    const auto column = std::size_t(x - topLeft.x());
    const char letter = row[isMirrored ? row.size() - 1 - column : column];
    return !isMirrored ? letter : letter == '<' ? '>' : letter == '>' ? '<' : letter;
}

std::vector<QPoint> Room::find(std::string_view letters) const
{
    std::vector<QPoint> tiles;
    const QRect area = rect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            if (letters.find(letterAt(x, y)) != std::string_view::npos)
                tiles.emplace_back(x, y);
        }
    }
    return tiles;
}

CaveLayout layOutCave(Random& random, int depth)
{
    std::optional<CaveLayout> layout;
    while (!layout)
        layout = Planner(random, depth).plan();
    return *layout;
}

} // namespace sprout
