#pragma once

#include "gamecore/input/Hints.h"
#include "gamecore/scenes/base/Display.h"
#include "gamecore/scenes/base/Host.h"
#include "gamecore/scenes/base/SoundPlayer.h"

namespace sprout {

/// What every scene is given. It outlives them, and leads neither to other scenes nor to their choices.
struct SceneContext {
    const ContentSource& source;
    const Settings& settings;
    const Hints& hints;
    Display& display;
    SoundPlayer& sounds;
    Host& host;

    const Content& content() const { return *source.snapshot(); }
};

} // namespace sprout
