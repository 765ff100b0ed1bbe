#pragma once

#include "gamecore/sprite/Sampler.h"

#include <functional>

namespace sprout {

/// A playhead on a clip, for scenes and previews. It is handed the clip each time, so the clip may be edited meanwhile.
class Animation {
public:
    /// Called when a clip that ends reaches its end, once for each restart() or seek().
    void onFinished(std::function<void()> callback) { m_onFinished = std::move(callback); }

    /// Moves on, and returns the steps that began meanwhile.
    std::vector<Showing> advance(const Clip& clip, Duration elapsed);
    void seek(Duration time);
    void restart() { seek({}); }

    Duration time() const { return m_time; }
    bool isFinished() const { return m_finished; }

private:
    std::function<void()> m_onFinished;
    Duration m_time{};
    bool m_finished = false;
};

} // namespace sprout
