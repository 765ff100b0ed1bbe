#include "app/pads/PadState.h"

#include <cmath>

namespace sprout {
namespace {

/// Down takes a firmer push than sideways, so that a run does not fall through a platform.
constexpr double sidewaysThreshold = 0.4;
constexpr double uprightThreshold = 0.6;
constexpr double triggerThreshold = 0.4;

/// It lets go later than it takes hold, so that a thumb resting on the threshold does not chatter.
void followAmount(std::set<PadButton>& held, PadButton button, double amount, double threshold)
{
    if (amount > threshold)
        held.insert(button);
    else if (amount < threshold - 0.12)
        held.erase(button);
}

} // namespace

void PadState::setButton(PadButton button, bool isDown)
{
    followAmount(m_buttons, button, isDown ? 1 : 0, 0.5);
}

void PadState::setTrigger(PadButton trigger, double amount)
{
    followAmount(m_buttons, trigger, amount, triggerThreshold);
}

void PadState::setStick(Vector2 lean)
{
    // A push that is mostly up or down has to lean further to count as sideways too.
    const double sideways = std::max(sidewaysThreshold, 0.6 * std::abs(lean.y));
    followAmount(m_stick, PadButton::Left, -lean.x, sideways);
    followAmount(m_stick, PadButton::Right, lean.x, sideways);
    followAmount(m_stick, PadButton::Up, -lean.y, uprightThreshold);
    followAmount(m_stick, PadButton::Down, lean.y, uprightThreshold);
}

std::set<PadButton> PadState::held() const
{
    std::set<PadButton> all = m_buttons;
    all.insert(m_stick.begin(), m_stick.end());
    return all;
}

} // namespace sprout
