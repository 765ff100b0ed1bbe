#pragma once

#include "gamecore/camera/Camera.h"
#include "gamecore/replay/Readout.h"
#include "gamecore/sim/cpu/Cpu.h"

namespace sprout {

/// A cue that is still on screen.
template <class Cue>
struct Live : Cue {
    int start = 0; ///< The world's tick.

    bool operator==(const Live&) const = default;
};

inline constexpr int sparkTicks = 22;
inline constexpr int calloutTicks = 70;

/// What goes with a player's actor, and decides nothing in the world but its buttons.
struct Player {
    Seat seat;
    Cpu cpu;                ///< Idle for a human.
    double healthTrail = 0; ///< Lags behind health, to show what a combo took.

    void handTo(Controller controller, Random random)
    {
        seat.controller = controller;
        cpu = Cpu(controller, random);
    }
    bool isHuman() const { return seat.controller == Controller::Human; }
    bool operator==(const Player&) const = default;
};

/// Everything that can be seen at one tick, and all that is needed to go on from it.
struct Moment {
    World world;
    std::vector<Player> players;
    Camera camera;
    std::vector<Live<EffectCue>> effects;
    std::vector<Live<CalloutCue>> callouts;
    Readout readout;

    bool operator==(const Moment&) const = default;
};

/// Who plays what, where and by which rules.
struct MatchSetup {
    Seats seats{{.device = 0}, {.controller = Controller::Normal, .device = 1}};
    Id stage;
    Rules rules;
    std::uint64_t seed = 0;
};

/// `seats` are those of the world's players, and `seed` is for their CPUs.
Moment makeMoment(World world, const Level& level, const Seats& seats = {{}}, std::uint64_t seed = 0);

/// `humans`, with each CPU's own choice in its place.
Inputs decideInputs(Moment& moment, Inputs humans, const Level& level, const Content& content);

/// Advances the world, and brings all that shows it up to date.
Cues advance(Moment& moment, const Inputs& inputs, const Level& level, const Content& content);

} // namespace sprout
