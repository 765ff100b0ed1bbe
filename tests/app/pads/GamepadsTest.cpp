#include "app/pads/Gamepads.h"
#include "gamecore/audio/Mixer.h"
#include "gamecore/scenes/Game.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/SceneName.h"
#include "tests/support/Suite.h"

#include <SDL.h>

namespace sprout {
namespace {

/// One of SDL's virtual pads, plugged in for as long as this lives.
class VirtualPad {
public:
    VirtualPad()
    {
        const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                  .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                  .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                  .userdata = &rumbles,
                                                  .Rumble = [](void* list, Uint16 /*low*/, Uint16 high) {
                                                      if (high > 0)
                                                          static_cast<std::vector<int>*>(list)->push_back(high);
                                                      return 0;
                                                  }};
        m_joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    }
    VirtualPad(const VirtualPad&) = delete;

    ~VirtualPad()
    {
        for (int index = SDL_NumJoysticks(); index-- > 0;) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(m_joystick))
                SDL_JoystickDetachVirtual(index);
        }
        SDL_JoystickClose(m_joystick);
    }

    void set(SDL_GameControllerButton button, bool isDown)
    {
        SDL_JoystickSetVirtualButton(m_joystick, button, isDown);
        SDL_JoystickUpdate();
    }

    void set(SDL_GameControllerAxis axis, double lean)
    {
        SDL_JoystickSetVirtualAxis(m_joystick, axis, Sint16(lean * SDL_JOYSTICK_AXIS_MAX));
        SDL_JoystickUpdate();
    }

    void tap(SDL_GameControllerButton button)
    {
        set(button, true);
        set(button, false);
    }

    std::vector<int> rumbles;

private:
    SDL_Joystick* m_joystick;
};

} // namespace

class GamepadsTest : public QObject, private Host {
    Q_OBJECT

    Mixer m_mixer;
    std::unique_ptr<Game> m_game;
    std::unique_ptr<Gamepads> m_pads;

    void showEditor() override {}
    void quit() override {}
    void settingsChanged() override {}
    void rumble(std::size_t player, double strength) override { m_pads->rumble(player, strength); }

    void advance(int ticks = 1)
    {
        for (int tick = 0; tick < ticks; ++tick) {
            m_pads->poll(true);
            m_game->tick();
        }
    }

    Buttons held(std::size_t player)
    {
        advance();
        return m_game->settings().bindings.inputOf(player, m_game->keys(), true).held;
    }

private slots:
    /// Pads on the developer's desk stay out of it.
    void initTestCase() { qputenv(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000"); }

    void init()
    {
        m_game = std::make_unique<Game>(static_cast<Host&>(*this), m_mixer);
        m_pads = std::make_unique<Gamepads>(*m_game);
        m_game->source().setContent(builtInContent());
        m_game->startTraining();
        advance();
        QCOMPARE(SDL_WasInit(0), 0U);
        advance(10);
        QTRY_VERIFY(m_pads->isReady());
        QCOMPARE(SDL_WasInit(SDL_INIT_VIDEO | SDL_INIT_AUDIO), 0U);
    }

    void cleanup() { m_pads.reset(); }

    void aPadPlaysFromTheMenuToAMatchAndPausesIt()
    {
        m_game->flow().showMenu();
        VirtualPad pad;
        advance();
        for (int screen = 0; screen < 3; ++screen) {
            pad.tap(SDL_CONTROLLER_BUTTON_A);
            advance(20);
        }
        QCOMPARE(sceneName(*m_game), "Match");
        pad.tap(SDL_CONTROLLER_BUTTON_START);
        advance();
        QCOMPARE(sceneName(*m_game), "Pause");
    }

    void theStickHasADeadZoneAndDoesNotChatter()
    {
        VirtualPad pad;
        advance();
        for (const auto& [lean, runs] : {std::pair{0.35, false}, {0.5, true}, {0.35, true}, {0.2, false}}) {
            pad.set(SDL_CONTROLLER_AXIS_LEFTX, lean);
            QCOMPARE(held(0).has(Button::Right), runs);
        }
        pad.set(SDL_CONTROLLER_AXIS_LEFTX, -0.9);
        pad.set(SDL_CONTROLLER_AXIS_LEFTY, 0.45);
        QVERIFY(held(0) == Buttons{Button::Left});
        pad.set(SDL_CONTROLLER_AXIS_LEFTY, 0.7);
        QVERIFY(held(0) == Buttons({Button::Left, Button::Down}));
    }

    void theDirectionPadHoldsWhenTheStickLetsGo()
    {
        VirtualPad pad;
        advance();
        pad.set(SDL_CONTROLLER_AXIS_LEFTX, 1);
        pad.set(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
        advance();
        pad.set(SDL_CONTROLLER_AXIS_LEFTX, 0);
        QVERIFY(held(0) == Buttons{Button::Right});
    }

    void aTriggerIsAButton()
    {
        VirtualPad pad;
        advance();
        for (const bool isPulled : {false, true, false}) {
            pad.set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, isPulled ? 1 : -1);
            advance();
            QCOMPARE(m_game->keys().isHeld({0, PadButton::RightTrigger}), isPulled);
        }
    }

    void unpluggingPausesLetsGoAndFreesThePlace()
    {
        std::optional<VirtualPad> first(std::in_place);
        VirtualPad second;
        VirtualPad spare;
        advance();
        first->set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
        second.set(SDL_CONTROLLER_BUTTON_Y, true);
        spare.tap(SDL_CONTROLLER_BUTTON_START);
        QVERIFY(held(0) == Buttons{Button::Left});
        QCOMPARE(sceneName(*m_game), "Training");

        first.reset();
        QVERIFY(held(0).isEmpty());
        QVERIFY(held(1) == Buttons{Button::Special});
        QCOMPARE(sceneName(*m_game), "Pause");
        spare.set(SDL_CONTROLLER_BUTTON_X, true);
        QVERIFY(held(0) == Buttons{Button::Attack});
    }

    void pressesForAnotherProgramAreIgnored()
    {
        VirtualPad pad;
        advance();
        pad.set(SDL_CONTROLLER_BUTTON_X, true);
        m_pads->poll(false);
        QVERIFY(held(0).isEmpty());
    }

    void hitsRumbleAPadThatIsInUse()
    {
        VirtualPad pad;
        advance();
        rumble(0, 1);
        QVERIFY(pad.rumbles.empty());
        for (int attack = 0; attack < 5 && pad.rumbles.empty(); ++attack) {
            pad.tap(SDL_CONTROLLER_BUTTON_X);
            advance(60);
        }
        QVERIFY(!pad.rumbles.empty());

        pad.rumbles.clear();
        m_game->changeSettings({.rumble = false});
        rumble(0, 1);
        QVERIFY(pad.rumbles.empty());
    }
};

SPROUT_SUITE(GamepadsTest, "pads")

} // namespace sprout

#include "GamepadsTest.moc"
