#pragma once

#include "gamecore/sim/cpu/Rehearsal.h"

namespace sprout {

/// What can be seen of a fighter at one tick.
struct Glance {
    int serial = 0; ///< 0 if nobody was there.
    int tick = 0;
    Body body;
    Action action;

    bool operator==(const Glance&) const = default;
};

/// A hitbox that will land on the CPU.
struct Threat {
    int ticks = 0; ///< From now; 0 is the next tick.
    bool isShot = false;
};

/// What a CPU expects of its opponent. It is worked out from an old glance and from the shots that were flying then, so
/// whatever has begun since comes as a surprise.
class Expectation {
public:
    /// Both fighters must be in the content. `situation` and `self` must outlive it.
    Expectation(const Situation& situation, const Actor& self, const Actor& opponent, const Glance& glance);

    /// As it is believed to be now.
    const Actor& opponent() const { return m_opponent; }
    /// Where it will be, and whether it can be hit there, this many ticks from now.
    const Box& bodyAt(int ticks) const { return m_bodies[indexOf(ticks)]; }
    bool isOpenAt(int ticks) const { return m_open[indexOf(ticks)]; }
    /// The first hitbox that lands on the CPU if it gives `input` now and then keeps holding the same.
    std::optional<Threat> threatTo(Input input) const;

private:
    static constexpr int horizonTicks = 22;
    static std::size_t indexOf(int ticks) { return std::size_t(std::min(ticks, horizonTicks - 1)); }

    const Situation& m_situation;
    const Actor& m_self;
    Actor m_opponent;
    std::array<Box, horizonTicks> m_bodies;
    std::array<bool, horizonTicks> m_open{};
    std::vector<std::pair<int, PlacedHitBox>> m_hitBoxes; ///< With the ticks from now, in their order.
};

} // namespace sprout
