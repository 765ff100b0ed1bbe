#include "app/pads/Gamepads.h"

#include "app/pads/PadState.h"
#include "gamecore/base/Tr.h"
#include "gamecore/scenes/Game.h"

#include <SDL.h>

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

/// Elsewhere SDL has to start on the thread that polls it.
#ifdef Q_OS_LINUX
constexpr std::launch sdlLaunch = std::launch::async;
#else
constexpr std::launch sdlLaunch = std::launch::deferred;
#endif

bool startSdl()
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // SDL has no window whose focus it could follow.
    const bool isStarted = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    SDL_TLSCleanup(); // SDL frees what it keeps for a thread only on threads of its own.
    return isStarted;
}

} // namespace

class Gamepads::Pad {
public:
    explicit Pad(SDL_GameController* controller) : m_controller(controller, SDL_GameControllerClose) {}

    SDL_GameController* controller() const { return m_controller.get(); }
    SDL_JoystickID id() const { return SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(controller())); }
    std::set<PadButton> held() const { return m_state.held(); }

    /// Ignores events that are about something else.
    void apply(const SDL_Event& event)
    {
        if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.which == id()) {
            const auto axis = [&](SDL_GameControllerAxis which) {
                return SDL_GameControllerGetAxis(controller(), which) / double(SDL_JOYSTICK_AXIS_MAX);
            };
            m_state.setStick({axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)});
            m_state.setTrigger(PadButton::LeftTrigger, axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT));
            m_state.setTrigger(PadButton::RightTrigger, axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT));
        } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
            for (const auto& [sdlButton, button] : sdlButtons) {
                if (event.cbutton.which == id() && event.cbutton.button == sdlButton)
                    m_state.setButton(button, event.cbutton.state == SDL_PRESSED);
            }
        }
    }

private:
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> m_controller;
    PadState m_state;
};

Gamepads::Gamepads(Game& game) : m_game(game) {}

Gamepads::~Gamepads()
{
    m_pads = {};
    if (m_started.valid() && m_started.get())
        SDL_Quit();
}

void Gamepads::poll(bool isListening)
{
    if (!m_started.valid() && m_game.display().time() >= 100ms)
        m_started = std::async(sdlLaunch, startSdl);
    if (!isReady())
        return;
    // Events, unlike the present state, also hold a tap that was shorter than a tick.
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
        handle(event, isListening);
}

bool Gamepads::isReady() const
{
    return m_started.valid() && m_started.wait_for(0s) != std::future_status::timeout && m_started.get();
}

void Gamepads::rumble(std::size_t player, double strength)
{
    if (!m_pads[player] || !m_game.settings().rumble || !m_game.hints().usesPad(player))
        return;
    // The heavy motor is kept for heavy hits.
    SDL_GameControllerRumble(m_pads[player]->controller(), Uint16(strength * strength * 0xffff),
                             Uint16(strength * 0xffff), Uint32(60 + 160 * strength));
}

void Gamepads::handle(const SDL_Event& event, bool isListening)
{
    for (std::size_t player = 0; player < deviceCount; ++player) {
        Pad* pad = m_pads[player].get();
        if (!pad)
            continue;
        if (event.type == SDL_CONTROLLERDEVICEREMOVED && event.cdevice.which == pad->id()) {
            drop(player);
            continue;
        }
        std::set<PadButton> released = pad->held();
        pad->apply(event);
        for (const PadButton button : pad->held()) {
            if (released.erase(button) == 0 && isListening)
                m_game.keys().press({player, button});
        }
        for (const PadButton button : released)
            m_game.keys().release({player, button});
    }
    if (event.type == SDL_CONTROLLERDEVICEADDED || event.type == SDL_CONTROLLERDEVICEREMOVED)
        openNewPads();
}

void Gamepads::openNewPads()
{
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        const auto vacant = std::ranges::find_if(m_pads, std::logical_not());
        const auto isThis = [id = SDL_JoystickGetDeviceInstanceID(index)](const auto& pad) {
            return pad && pad->id() == id;
        };
        if (vacant == m_pads.end() || !SDL_IsGameController(index) || std::ranges::any_of(m_pads, isThis))
            continue;
        if (SDL_GameController* controller = SDL_GameControllerOpen(index)) {
            const int player = int(vacant - m_pads.begin());
            *vacant = std::make_unique<Pad>(controller);
            SDL_GameControllerSetPlayerIndex(controller, player);
            m_game.display().announce(
                tr("%1P has a pad: %2").arg(player + 1).arg(QString::fromUtf8(SDL_GameControllerName(controller))));
        }
    }
}

void Gamepads::drop(std::size_t player)
{
    m_pads[player].reset();
    m_game.keys().releaseAll(int(player));
    m_game.flow().interruptFight();
    m_game.display().announce(tr("%1P's pad was disconnected").arg(player + 1));
}

} // namespace sprout
