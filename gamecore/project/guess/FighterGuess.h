#pragma once

#include "gamecore/content/Content.h"
#include "gamecore/project/guess/UseGuess.h"

namespace sprout {

/// What must be known to make a sprite a fighter. The rest follows from its pixels.
struct Casting {
    QString name;
    CastClips clips;
    double scale = 1;
    bool drawnFacingLeft = false;
};

/// A scale and facing that the sprite has been given are kept.
Casting guessCasting(const Sprite& sprite);

/// False for what seems to be a pickup, an effect or a backdrop.
bool looksLikeFighter(const Sprite& sprite);

/// Makes the bodies of the sprite's fighters follow a change of its scale.
void scaleBodies(Content& content, Id sprite, double factor);

/// Puts `sprite` into `content` with what a fighter needs and it lacks: pivots at its feet, hurt boxes, an attack and
/// a special that hit, a chain of its numbered attacks, a dodge, and a second palette. Tuning that it has is left
/// alone. Gives the new fighter.
Id addFighter(Content& content, Sprite sprite, const Casting& casting);

/// Gives the fighter a move of the clip, on the input that its name suggests or else on a free one. A clip that is
/// played already is copied first, and one that does no harm gets a hitbox. The fighter and the clip must exist.
Move addMove(Content& content, Id fighter, Id clip);

/// Adds a shot that flies as the clip, which gets a hitbox and pivots at its middle. A clip that a fighter plays is
/// copied first. Gives the new shot, or nothing if there is no such clip.
Id addShot(Content& content, ClipRef clip);

} // namespace sprout
