#pragma once

#include "gamecore/scenes/base/Scene.h"

#include <memory>

namespace sprout {

/// A stack of scenes. One that is left lives to the end of the tick, so it may be left from its own code.
class SceneManager {
public:
    /// Leaves the whole stack.
    void goTo(std::unique_ptr<Scene> scene);
    void push(std::unique_ptr<Scene> scene) { m_stack.push_back(std::move(scene)); }
    /// The last scene stays.
    void pop();

    void tick(const SceneInput& input);
    void draw(DrawList& list) const;

    Scene& top() const { return *m_stack.back(); }
    /// The scene of this kind that is on the stack, or null.
    template <class Kind>
    Kind* find() const
    {
        for (const std::unique_ptr<Scene>& scene : m_stack) {
            if (auto* found = dynamic_cast<Kind*>(scene.get()))
                return found;
        }
        return nullptr;
    }

private:
    std::vector<std::unique_ptr<Scene>> m_stack;
    std::vector<std::unique_ptr<Scene>> m_left;
};

} // namespace sprout
