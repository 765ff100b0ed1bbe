#pragma once

#include "gamecore/sprite/Sprite.h"

#include <span>

namespace sprout {

/// The first step that reaches about as far as any, or the middle one if none stands out. Never the first of several.
std::size_t strikingStep(const Sprite& sprite, const Clip& clip, const Box& body);

/// Gives an attack a hitbox and a sound where its art reaches farthest. Unless it has been retimed, it is also made
/// quick enough to fight with. `body` is that of the sprite at rest.
void addStrike(const Sprite& sprite, Clip& clip, const Box& body, bool isHeavy);

/// Shortens steps in proportion, if together they last longer than `most`.
void hurry(std::span<Step> steps, Ticks most);

bool isRetimed(const Sprite& sprite, const Clip& clip);

} // namespace sprout
