#pragma once

#include "gamecore/content/Fighter.h"

#include <array>
#include <cstdint>
#include <map>
#include <vector>

namespace sprout {

/// What the clips of a pack are commonly drawn for. Each becomes a state or a move of its fighter.
enum class Use : std::uint8_t {
    Idle,
    Run,
    Jump,
    Fall,
    Land,
    Attack,
    RunAttack,
    UpAttack,
    DownAttack,
    AirAttack,
    DownAirAttack,
    Special,
    Dodge,
    Hurt,
    Die,
    Win
};
inline constexpr std::size_t useCount = std::size_t(Use::Win) + 1;

constexpr bool isMove(Use use)
{
    return use >= Use::Attack && use <= Use::Special;
}

/// By Use.
using CastClips = std::array<Id, useCount>;

/// The clips that are not `cast` and are named as the attack is but for a higher number, in order.
std::vector<Id> chainAfterAttack(const Sprite& sprite, const CastClips& cast);

/// The clip for each use, going by names like "run", "Walk Right" or "p1_dead". Of several characters in one sprite
/// it keeps to one. Idle is set whenever the sprite has a clip.
CastClips guessUses(const Sprite& sprite);

/// The use that a name speaks of, if any.
std::optional<Use> useNamedBy(const QString& name);
/// The same for each of a sprite's clips, cast or not.
std::map<Id, Use> namedUses(const Sprite& sprite);

/// Whether the name is that of a backdrop or of tiles.
bool namesScenery(const QString& name);
/// Whether it is that of a pickup, a shot or an effect.
bool namesProp(const QString& name);

/// The small-letter words of a name: "HeroRun_left2" gives hero, run and left.
QStringList wordsOf(const QString& name);

} // namespace sprout
