#pragma once

#include "gamecore/camera/Camera.h"
#include "gamecore/camera/Shakes.h"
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

/// Everything that can be seen at one tick, and all that is needed to go on from it.
struct Moment {
    World world;
    std::array<Cpu, playerCount> cpus;
    Camera camera;
    Shakes shakes;
    std::vector<Live<EffectCue>> effects;
    std::vector<Live<CalloutCue>> callouts;
    std::array<double, playerCount> healthTrails{}; ///< Lag behind health, to show what a combo took.
    Readout readout;

    bool operator==(const Moment&) const = default;
};

/// Who plays what, where and by which rules.
struct MatchSetup {
    std::array<Id, playerCount> fighters;
    std::array<Controller, playerCount> controllers{Controller::Human, Controller::Normal};
    Id stage;
    Rules rules;
    std::uint64_t seed = 0;
};

Moment makeMoment(World world, const Level& level);
/// The setup's fighters must be in `content`.
Moment makeMoment(const MatchSetup& setup, const Level& level, const Content& content);

/// `humans`, with each CPU's own choice in its place.
Inputs decideInputs(Moment& moment, Inputs humans, const Level& level, const Content& content);

/// Steps the world, and brings all that shows it up to date.
Cues advance(Moment& moment, const Inputs& inputs, const Level& level, const Content& content);

} // namespace sprout
