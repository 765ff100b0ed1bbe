#pragma once

#include "gamecore/base/Box.h"
#include "gamecore/base/Id.h"
#include "gamecore/base/Time.h"

#include <QStringList>
#include <cstdint>
#include <span>
#include <vector>

namespace sprout {

/// Names a clip of any sprite. As text it is "sprite/clip".
struct ClipRef {
    Id sprite;
    Id clip;

    static std::optional<ClipRef> parse(QStringView text);
    QString toString() const;
    explicit operator bool() const { return bool(sprite); }
    bool operator==(const ClipRef&) const = default;
};

struct HitBox {
    static constexpr int automaticHitStop = -1;
    static constexpr int automaticHitStun = -1;

    Box box; ///< On the frame's canvas.
    int damage = 8;
    double knockback = 300; ///< In px/s, against a target at full health.
    double angle = 35;      ///< Degrees above forward.
    int hitStopTicks = automaticHitStop;
    int group = 0; ///< In one pass of a clip, the boxes of one group hit each target once.
    Id sound = "hit";
    Id shake = "hit";
    ClipRef effect{"effects", "hit"};
    int hitStunTicks = automaticHitStun; ///< For a grab, the longest that it holds.
    bool grabs = false;                  ///< Holds its target until another hitbox of the fighter throws it.
    QString point;                       ///< Where a grab holds its target; without one, where it was caught.

    int effectiveHitStopTicks() const { return hitStopTicks == automaticHitStop ? damage / 3 + 3 : hitStopTicks; }
    /// How fast it launches a target that is left with the share `health` of its own.
    double launchSpeed(double health, double weight) const { return knockback * (1 + (1 - health)) / weight; }
    /// As the first hit of a combo.
    int effectiveHitStunTicks(double speed) const;
    bool operator==(const HitBox&) const = default;
};

/// Names a hitbox of any clip.
struct HitBoxRef {
    ClipRef clip;
    int step = 0;  ///< Its id.
    int index = 0; ///< Among the step's hitboxes.

    bool operator==(const HitBoxRef&) const = default;
};

/// A named place on the art, such as a hand or a muzzle.
struct Point {
    QString name;
    Vector2 place; ///< On the frame's canvas.

    bool operator==(const Point&) const = default;
};

/// A Custom event is for the user's own engine, and does nothing here.
enum class EventKind { Sound, Shake, Effect, Spawn, Impulse, Callout, Custom };
/// What the place of a shot or an effect is measured from. The opponent's place is the nearest one's feet.
enum class Anchor { Pivot, Art, Point, Opponent };

/// Happens when its step begins. Each kind reads only its own members; see fieldsOf<Event>().
struct Event {
    EventKind kind = EventKind::Sound;
    Id sound;
    Id shake;
    ClipRef effect;
    Id shot;
    QString text;
    Vector2 offset; ///< From Anchor::Art, a place on the canvas. From the pivot or opponent, stage pixels, x forward.
    Anchor from = Anchor::Pivot;
    double angle = 0; ///< Degrees added to the shot's own angle.
    Vector2 velocity; ///< In px/s, x forward. An axis left at 0 keeps its speed.
    QString point;
    bool follows = false; ///< An effect stays on its point as that moves.
    QString name;
    QString value;

    bool hasPlace() const { return kind == EventKind::Spawn || kind == EventKind::Effect; }
    bool operator==(const Event&) const = default;
};

enum class MoveButton : std::uint8_t { Attack, Special, Dodge };
/// The direction that is held with a button. None is met by any, and Side by Back too.
enum class Aim : std::uint8_t { None, Side, Up, Down, Back };

/// Release is of the button that began the clip. The last three stay true for the rest of the clip once they happen.
enum class Trigger : std::uint8_t { Press, Release, Hit, BeingHit, Landing };
enum class Outcome : std::uint8_t { GoToClip, AllowMove, AllowJump };

/// A move takes no more branches than this between two presses, so a loop of them ends.
inline constexpr int mostAutomaticBranches = 16;

/// A way out of a move or a dodge while its step shows. A step with one on BeingHit takes no hit but a grab.
struct Branch {
    Trigger on = Trigger::Press;
    Outcome then = Outcome::GoToClip;
    Id clip; ///< To go to; or that of the move to allow, where none allows every other move.
    MoveButton button = MoveButton::Attack; ///< These two are the press that goes to the clip.
    Aim aim = Aim::None;

    bool goesToClip() const { return then == Outcome::GoToClip; }
    /// Whether it goes to its clip by a button of its own, as the links of a chain do.
    bool isLink() const { return on == Trigger::Press && goesToClip(); }
    /// Whether it goes to its clip with no further press.
    bool isAutomatic() const { return on != Trigger::Press && goesToClip(); }
    bool operator==(const Branch&) const = default;
};

/// One frame shown for a time, and everything the game does meanwhile.
struct Step {
    int id = 0;    ///< Unique in its clip, and kept when steps are reordered.
    int frame = 0; ///< Index into the sprite's atlas.
    Duration duration{};
    Vector2 pivot;              ///< The point of the canvas that stands at the actor's position.
    std::vector<Box> hurtBoxes; ///< On the canvas. A fighter with none is hit on its body.
    std::vector<HitBox> hitBoxes;
    std::vector<Event> events;

    int armour = 0; ///< Hits up to this damage do not interrupt.
    bool invulnerable = false;
    bool reflects = false;
    double gravityScale = 1;
    bool waitsForGround = false; ///< The step lasts until the actor lands.
    std::vector<Point> points;
    std::vector<Branch> branches; ///< The first that applies is taken.
    int holdTicks = 0;            ///< How much longer the step can last while its move's button is down.
    double holdDamage = 1.5;      ///< These two multiply the move's hits after a full hold.
    double holdKnockback = 1.5;

    /// Whether it has a hitbox or fires a shot.
    bool attacks() const;
    bool branchesOn(Trigger trigger) const;
    const Point* findPoint(const QString& name) const;
    bool operator==(const Step&) const = default;
};

enum class Direction { Forward, Reverse, PingPong, PingPongReverse };

struct Clip {
    Id id;
    QString name;
    std::vector<Step> steps;
    Direction direction = Direction::Forward;
    int repeat = 0;     ///< 0 is endless. Each leg of a ping-pong counts as one.
    int introSteps = 0; ///< This many steps play once, forwards, before the rest begin to repeat.
    int tag = -1;       ///< Index of the atlas's tag that this clip follows when the art changes, or -1.

    /// An id that no step has.
    int freeStepId() const;
    bool operator==(const Clip&) const = default;
};

/// Each once, in the order in which they first appear.
QStringList pointNamesOf(std::span<const Clip> clips);

} // namespace sprout
