#pragma once

#include "gamecore/input/Bindings.h"

namespace sprout {

/// Names keys for the screen, following the bindings and whether each player last touched keyboard or pad.
class Hints {
public:
    /// `bindings` must outlive it.
    explicit Hints(const Bindings& bindings) : m_bindings(bindings) {}

    /// Call once each tick.
    void follow(const KeyState& keys);

    bool usesPad(std::size_t player) const { return m_usesPad[player]; }
    QString label(std::size_t player, Button button) const;
    /// These two are for whoever pressed something last.
    QString confirm() const;
    QString back() const;

private:
    const Bindings& m_bindings;
    std::array<bool, deviceCount> m_usesPad{};
    bool m_padWasLast = false;
};

} // namespace sprout
