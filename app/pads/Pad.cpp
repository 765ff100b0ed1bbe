#include "app/pads/Pad.h"

#include <cmath>

namespace sprout {
namespace {

constexpr std::pair<SDL_GameControllerButton, PadButton> sdlButtons[] = {
    {SDL_CONTROLLER_BUTTON_A, PadButton::A},
    {SDL_CONTROLLER_BUTTON_B, PadButton::B},
    {SDL_CONTROLLER_BUTTON_X, PadButton::X},
    {SDL_CONTROLLER_BUTTON_Y, PadButton::Y},
    {SDL_CONTROLLER_BUTTON_BACK, PadButton::Back},
    {SDL_CONTROLLER_BUTTON_START, PadButton::Start},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadButton::LeftBumper},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PadButton::RightBumper},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, PadButton::Up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, PadButton::Down},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, PadButton::Left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PadButton::Right},
};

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

void Pad::apply(const SDL_Event& event)
{
    if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.which == id()) {
        const auto axis = [&](SDL_GameControllerAxis which) {
            return SDL_GameControllerGetAxis(controller(), which) / double(SDL_JOYSTICK_AXIS_MAX);
        };
        const double x = axis(SDL_CONTROLLER_AXIS_LEFTX);
        const double y = axis(SDL_CONTROLLER_AXIS_LEFTY);
        // A push that is mostly up or down has to lean further to count as sideways too.
        const double sideways = std::max(sidewaysThreshold, 0.6 * std::abs(y));
        followAmount(m_axes, PadButton::Left, -x, sideways);
        followAmount(m_axes, PadButton::Right, x, sideways);
        followAmount(m_axes, PadButton::Up, -y, uprightThreshold);
        followAmount(m_axes, PadButton::Down, y, uprightThreshold);
        followAmount(m_axes, PadButton::LeftTrigger, axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT), triggerThreshold);
        followAmount(m_axes, PadButton::RightTrigger, axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT), triggerThreshold);
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        for (const auto& [sdlButton, button] : sdlButtons) {
            if (event.cbutton.which == id() && event.cbutton.button == sdlButton)
                followAmount(m_switches, button, event.cbutton.state == SDL_PRESSED ? 1 : 0, 0.5);
        }
    }
}

std::set<PadButton> Pad::held() const
{
    std::set<PadButton> all = m_switches;
    all.insert(m_axes.begin(), m_axes.end());
    return all;
}

} // namespace sprout
