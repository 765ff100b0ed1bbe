#pragma once

#include "gamecore/base/Box.h"
#include "gamecore/base/Id.h"
#include "gamecore/base/Time.h"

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

    Box box; ///< On the frame's canvas.
    int damage = 8;
    double knockback = 300; ///< In px/s, against a target at full health.
    double angle = 35;      ///< Degrees above forward.
    int hitStopTicks = automaticHitStop;
    int group = 0; ///< In one pass of a clip, the boxes of one group hit each target once.
    Id sound = "hit";
    Id shake = "hit";
    ClipRef effect{"effects", "hit"};

    int effectiveHitStopTicks() const { return hitStopTicks == automaticHitStop ? damage / 3 + 3 : hitStopTicks; }
    bool operator==(const HitBox&) const = default;
};

enum class EventKind { Sound, Shake, Effect, Spawn, Impulse, Callout };

/// Happens when its step begins. Each kind reads only its own members; see fieldsOf<Event>().
struct Event {
    EventKind kind = EventKind::Sound;
    Id sound;
    Id shake;
    ClipRef effect;
    Id shot;
    QString text;
    Vector2 offset;        ///< Stage pixels from the pivot, x forward.
    bool atTarget = false; ///< The offset is from the nearest opponent's feet instead.
    double angle = 0;      ///< Degrees added to the shot's own angle.
    Vector2 velocity;      ///< In px/s, x forward. An axis left at 0 keeps its speed.

    bool operator==(const Event&) const = default;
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
    Id cancelInto;               ///< The clip that Attack starts during this step.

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

} // namespace sprout
