#include "gamecore/sim/cpu/Cpu.h"

namespace sprout {

Input Cpu::think(const World& world, std::size_t player, const Level& level, const Content& /*content*/)
{
    const Actor& self = world.actors[player];
    const Actor* opponent = world.opponentOf(self);
    Buttons buttons;
    buttons.set(Button::Jump, m_controller == Controller::Jumps && world.tick % 70 < 30);
    buttons.set(Button::Dodge, m_controller == Controller::Dodges && world.tick % 2 == 0);
    if (m_controller >= Controller::Easy && m_controller <= Controller::Hard) {
        const double middle = level.bounds.centre().x;
        const double goal = std::clamp(opponent ? opponent->position.x : middle, middle - 380, middle + 380);
        buttons.set(goal < self.position.x ? Button::Left : Button::Right, std::abs(goal - self.position.x) > 40);
        buttons.set(Button::Jump, self.velocity.y < 0 || m_random.chance(self.position.y > 560 ? 0.5 : 0.02));
        buttons.set(Button::Attack, m_random.chance(0.06));
        buttons.set(Button::Special, m_random.chance(0.02));
    }
    return m_last = m_last.then(buttons);
}

} // namespace sprout
