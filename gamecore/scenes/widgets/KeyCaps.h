#pragma once

#include "gamecore/render/Text.h"

namespace sprout {

/// A word or two, and the keys that go with them.
struct KeyPrompt {
    QString words;
    QStringList keys;
};

/// One line of prompts with each key on a cap of its own, so that "." reads as a key. `colour` is that of the words.
void drawKeyPrompts(DrawLayer& layer, const std::vector<KeyPrompt>& prompts, QPoint anchor, QRgb colour, Align align);

} // namespace sprout
