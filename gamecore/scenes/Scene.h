#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/input/Bindings.h"
#include "gamecore/render/DrawList.h"

namespace sprout {

enum class SceneId {
    Loading,
    Menu,
    Selector,
    StageSelect,
    Match,
    Results,
    Pause,
    Training,
    Options,
    Controls,
    BurrowStart,
    Burrow,
    BurrowEnd
};

/// The mouse, in stage pixels.
struct Pointer {
    QPoint position{-1, -1};
    bool isDown = false;
    bool moved = false; ///< These three are for this tick.
    bool pressed = false;
    bool released = false;
};

struct SceneInput {
    const KeyState& keys;
    MenuInput menu;
    Pointer pointer;
};

/// One screen of the game. It is made once, and enter() resets it.
class Scene {
public:
    virtual ~Scene() = default;

    /// Asked before the present scene is left. A problem keeps the game where it is.
    virtual Result<> prepare() { return {}; }
    virtual void enter() {}
    virtual void exit() {}
    /// Each tick, before update(), for the top scene alone.
    virtual void input(const SceneInput& /*input*/) {}
    virtual void update() {}
    virtual void draw(DrawList& list) const = 0;
    /// Whether the scenes under this one go on updating.
    virtual bool updatesBelow() const { return false; }
};

} // namespace sprout
