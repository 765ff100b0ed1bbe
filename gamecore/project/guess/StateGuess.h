#pragma once

#include "gamecore/content/Fighter.h"

#include <map>

namespace sprout {

using StateClips = std::array<Id, stateCount>;

/// The clip for each state, going by names like "run", "Walk Right" or "p1_dead". Of several characters in one sprite
/// it keeps to one. Idle is set whenever the sprite has a clip.
StateClips guessStates(const Sprite& sprite);

/// The state that a name speaks of, if any.
std::optional<State> stateNamedBy(const QString& name);
/// The same for each of a sprite's clips, cast or not.
std::map<Id, State> namedStates(const Sprite& sprite);

/// Whether the name is that of a backdrop or of tiles.
bool namesScenery(const QString& name);
/// Whether it is that of a pickup, a shot or an effect.
bool namesProp(const QString& name);

/// The small-letter words of a name: "HeroRun_left2" gives hero, run and left.
QStringList wordsOf(const QString& name);

} // namespace sprout
