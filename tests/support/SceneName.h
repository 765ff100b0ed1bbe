#pragma once

#include "gamecore/scenes/Game.h"

#include <QRegularExpression>

namespace sprout {

/// "Menu" while a MenuScene is on top, and so on.
inline QString sceneName(const Game& game)
{
    const Scene& top = game.scenes().top();
    return QRegularExpression("([A-Z][A-Za-z]*)Scene").match(typeid(top).name()).captured(1);
}

} // namespace sprout
