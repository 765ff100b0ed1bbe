#pragma once

#include "gamecore/scenes/Scene.h"

#include <functional>
#include <map>

namespace sprout {

/// A stack of scenes. Changes wait for the end of the tick, so a scene is never left while its own code runs.
class SceneManager {
public:
    using Callback = std::function<void()>;

    /// `onFailure` hears why a scene could not get ready.
    explicit SceneManager(std::function<void(const Problem&)> onFailure) : m_onFailure(std::move(onFailure)) {}

    void add(SceneId id, std::unique_ptr<Scene> scene) { m_scenes[id] = std::move(scene); }

    /// Leaves the whole stack. Does nothing if `id` is the current scene.
    void goTo(SceneId id);
    /// Leaves the whole stack and enters `id`, even if it is the current scene.
    void restart(SceneId id);
    /// Does nothing if `id` is on the stack already. `onClosed` is called when it is popped.
    void push(SceneId id, Callback onClosed = {});
    /// The last scene stays.
    void pop();

    /// Gives input to the top scene, updates those that are running, and then makes the changes.
    void tick(const SceneInput& input);
    void applyChanges();
    /// From the bottom up.
    void draw(DrawList& list) const;

    SceneId current() const { return m_stack.back().id; }
    SceneId bottom() const { return m_stack.front().id; }
    Scene& scene(SceneId id) const { return *m_scenes.at(id); }

private:
    struct Entry {
        SceneId id;
        Callback onClosed;
    };

    bool isReady(SceneId id);
    void replaceStack(SceneId id);
    Entry leaveTop();

    std::function<void(const Problem&)> m_onFailure;
    std::map<SceneId, std::unique_ptr<Scene>> m_scenes;
    std::vector<Entry> m_stack;
    std::vector<Callback> m_changes;
};

} // namespace sprout
