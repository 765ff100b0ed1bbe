#pragma once

#include "gamecore/input/Bindings.h"
#include "gamecore/render/DrawList.h"

#include <functional>

namespace sprout {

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

/// What a scene calls to be left. Flow decides where that leads.
using Exit = std::function<void()>;

/// One screen of the game. It is made each time that it is entered, with all that it needs.
class Scene {
public:
    virtual ~Scene() = default;

    /// These two are called in turn on each tick, for the top scene alone.
    virtual void input(const SceneInput& /*input*/) {}
    virtual void update() {}
    virtual void draw(DrawList& list) const = 0;
    /// Whether the scene under this one is drawn too.
    virtual bool isSeeThrough() const { return false; }
};

} // namespace sprout
