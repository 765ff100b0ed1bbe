#pragma once

#include "gamecore/base/Id.h"
#include "gamecore/sprite/Clip.h"
#include "gamecore/sprite/Sprite.h"

#include <QString>

#include <cstdint>

namespace sprout {

inline constexpr double fullEnergy = 100;

/// Where a fighter must be for a move. Ground is met by running too.
enum class Place : std::uint8_t { Ground, Running, Air };

/// A clip that a fighter can start with a button. What the move does is all in that clip's steps.
struct Move {
    Id id;
    QString name; ///< Without one it goes by its clip's.
    MoveButton button = MoveButton::Attack;
    Aim aim = Aim::None;
    Place place = Place::Ground;
    Id clip;
    int energy = 0;      ///< That it needs and spends. A move that costs any earns none.
    int usesPerJump = 0; ///< 0 for any number. Landing or being hit gives them back.
    Id landingClip;      ///< Cuts the move short when the fighter lands.
    bool leavesHelpless = false;
    bool mayLeaveLedge = false;

    /// Whether `other` asks for the very same input, so that only the first of the two can ever be played.
    bool clashesWith(const Move& other) const
    {
        return button == other.button && aim == other.aim && place == other.place && energy == other.energy &&
               usesPerJump == 0;
    }
    bool operator==(const Move&) const = default;
};

/// `sprite` is that of the move's fighter, and may be null.
QString nameOf(const Move& move, const Sprite* sprite);
/// Such as "Up + Attack".
QString inputName(MoveButton button, Aim aim);

} // namespace sprout
