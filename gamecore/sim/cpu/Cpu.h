#pragma once

#include "gamecore/sim/cpu/Sight.h"
#include "gamecore/sim/world/Seat.h"

namespace sprout {

/// A computer player. All that it remembers is in this value, so it is rewound along with the world.
///
/// Every few ticks it glances at its opponent and, going by an older glance, decides whether to defend, attack or move.
/// In between it only follows its plan and minds its footing.
class Cpu {
public:
    Cpu() = default;
    Cpu(Controller controller, Random random) : m_controller(controller), m_random(random) {}

    /// The buttons for the next tick. Call it once before every tick.
    Input think(const World& world, std::size_t player, const Level& level, const Content& content);

    bool operator==(const Cpu&) const = default;

private:
    class Turn;

    /// How it means to fight for the next second or so.
    struct Mood {
        int until = 0;         ///< Like the others here, a tick of the world.
        double distance = 0;   ///< To keep from the opponent.
        bool isAlert = false;  ///< Otherwise it does not defend itself.
        bool isBouncy = false; ///< Comes in from the air.

        bool operator==(const Mood&) const = default;
    };

    Controller m_controller = Controller::Human;
    Random m_random;
    Input m_last;
    std::array<Glance, 3> m_glances; ///< Newest first.
    Mood m_mood;
    std::optional<Vector2> m_goal;
    Buttons m_drift; ///< Held through the present move.
    int m_dodgeAt = -1;
    int m_restsUntil = 0;
};

} // namespace sprout
