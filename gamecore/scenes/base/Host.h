#pragma once

#include <cstddef>

namespace sprout {

/// What scenes ask of the program around them.
class Host {
public:
    virtual ~Host() = default;

    virtual void showEditor() = 0;
    virtual void quit() = 0;
    /// A scene has changed Game::settings(): store them, and apply those that concern the window.
    virtual void settingsChanged() = 0;
    /// `strength` runs from 0 to 1.
    virtual void rumble(std::size_t device, double strength) = 0;
};

} // namespace sprout
