#include "app/pads/Gamepads.h"

#include "app/pads/Pad.h"
#include "gamecore/base/Tr.h"
#include "gamecore/scenes/Game.h"

namespace sprout {
namespace {

bool startSdl()
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // SDL has no window whose focus it could follow.
    const bool isStarted = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    SDL_TLSCleanup(); // SDL frees what it keeps for a thread only on threads of its own.
    return isStarted;
}

} // namespace

Gamepads::Gamepads(Game& game) : m_game(game) {}

Gamepads::~Gamepads()
{
    m_pads = {};
    m_starter.reset();
    if (SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0)
        SDL_Quit();
}

void Gamepads::poll(bool isListening)
{
    if (!m_starter && m_game.display().time() >= 100ms) {
        m_starter.emplace();
#ifdef Q_OS_LINUX
        m_starter->start([](Progress&) { return startSdl(); },
                         [this](const Result<bool>& isStarted) { m_isReady = isStarted && *isStarted; });
#else // SDL has to start on the thread that polls it.
        m_isReady = startSdl();
#endif
    }
    if (!isReady())
        return;
    // Events, unlike the present state, also hold a tap that was shorter than a tick.
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
        handle(event, isListening);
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
