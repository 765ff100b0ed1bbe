#pragma once

#include "gamecore/sim/World.h"

namespace sprout {

/// Who presses a player's buttons. The last four are training dummies and yardsticks.
enum class Controller : std::uint8_t { Human, Easy, Normal, Hard, Stands, Jumps, Dodges, Hammers };

/// A computer player. All that it remembers is in this value, so it is rewound along with the world.
class Cpu {
public:
    Cpu() = default;
    Cpu(Controller controller, Random random) : m_controller(controller), m_random(random) {}

    Controller controller() const { return m_controller; }
    /// The buttons for the next tick. Call it once before every step.
    Input think(const World& world, std::size_t player, const Level& level, const Content& content);

    bool operator==(const Cpu&) const = default;

private:
    Controller m_controller = Controller::Human;
    Random m_random;
    Input m_last;
};

} // namespace sprout
