#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/sim/cave/Rooms.h"

#include <QRect>

namespace sprout {

/// A plan in its place. All lengths here are in tiles.
struct Room {
    const RoomPlan* plan = nullptr;
    bool isMirrored = false;
    QPoint topLeft;

    QRect rect() const { return {topLeft, QSize(int(plan->rows.front().size()), int(plan->rows.size()))}; }
    /// The plan's letter for a tile inside rect().
    char letterAt(int x, int y) const;
    /// The tiles that have one of `letters`, row by row.
    std::vector<QPoint> find(std::string_view letters) const;
};

inline constexpr int shaftWidth = 4;
inline constexpr int tunnelHeight = 5;

/// Joins two rooms' ports: a tunnel from left to right at foot level, or a shaft down its left column.
struct Link {
    QPoint from;
    QPoint to;

    bool isShaft() const { return from.x() == to.x(); }
};

struct CaveLayout {
    QSize size;
    std::vector<Room> rooms; ///< The way from the start to the exit, and then the nooks beside it.
    std::vector<Link> links;
};

/// Strings rooms into a way that winds to and fro and downwards, with rock between any two.
CaveLayout layOutCave(Random& random, int depth);

} // namespace sprout
