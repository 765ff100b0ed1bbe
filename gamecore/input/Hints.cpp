#include "gamecore/input/Hints.h"

#include "gamecore/base/Tr.h"
#include "gamecore/input/Rebinding.h"

namespace sprout {

void Hints::follow(const KeyState& keys)
{
    for (const Key key : keys.pressed()) {
        m_padWasLast = key.device != Key::keyboard;
        for (std::size_t player = 0; player < deviceCount; ++player) {
            const bool isOwn = m_padWasLast ? key.device == int(player)
                                            : std::ranges::count(m_bindings.players[player].keys, key.code) > 0;
            if (isOwn)
                m_usesPad[player] = m_padWasLast;
        }
    }
}

QString Hints::label(std::size_t player, Button button) const
{
    return boundKey(m_bindings, {player, button, usesPad(player)}).label();
}

QString Hints::confirm() const
{
    return m_padWasLast ? Key(0, PadButton::A).label() : tr("Enter");
}

QString Hints::back() const
{
    return m_padWasLast ? Key(0, PadButton::B).label() : tr("Esc");
}

} // namespace sprout
