#pragma once

#include "gamecore/input/Key.h"

#include <SDL.h>
#include <memory>
#include <set>

namespace sprout {

/// One open pad. It turns switches, stick and triggers into buttons that are held or not.
class Pad {
public:
    explicit Pad(SDL_GameController* controller) : m_controller(controller, SDL_GameControllerClose) {}

    SDL_GameController* controller() const { return m_controller.get(); }
    SDL_JoystickID id() const { return SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(controller())); }

    /// Ignores events that are about something else.
    void apply(const SDL_Event& event);
    std::set<PadButton> held() const;

private:
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> m_controller;
    std::set<PadButton> m_switches;
    std::set<PadButton> m_axes;
};

} // namespace sprout
