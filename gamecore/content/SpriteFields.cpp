#include "gamecore/content/FieldBuilder.h"
#include "gamecore/sprite/Sprite.h"

namespace sprout {

const std::vector<Choice>& directionChoices()
{
    static const std::vector<Choice> choices{{"forward", tr("Forward")},
                                             {"reverse", tr("Reverse")},
                                             {"pingpong", tr("Ping-pong")},
                                             {"pingpong-reverse", tr("Ping-pong reverse")}};
    return choices;
}

template <>
const Fields<Box>& fieldsOf()
{
    constexpr FieldBuilder<Box> field;
    static const Fields<Box> fields{
        field(&Box::x, {"x", tr("Left"), {}, tr("px"), -1e5, 1e5}),
        field(&Box::y, {"y", tr("Top"), {}, tr("px"), -1e5, 1e5}),
        field(&Box::width, {"width", tr("Width"), {}, tr("px"), 0, 1e5}),
        field(&Box::height, {"height", tr("Height"), {}, tr("px"), 0, 1e5}),
    };
    return fields;
}

template <>
const Fields<HitBox>& fieldsOf()
{
    constexpr FieldBuilder<HitBox> field;
    static const Fields<HitBox> fields{
        field(&HitBox::damage, {"damage", tr("Damage"), tr("Health taken from the target."), {}, 0, 100}),
        field(&HitBox::knockback,
              {"knockback", tr("Knockback"),
               tr("Launch speed against a target at full health. It grows as health falls."), tr("px/s"), 0, 3000}),
        field(&HitBox::angle,
              {"angle", tr("Angle"), tr("0 is forward, 90 is up and -90 is down."), tr("°"), -180, 180}),
        field(&HitBox::hitStopTicks,
              {"hitStop", tr("Hit-stop"), tr("How long both sides freeze. Auto is damage / 3 + 3."), tr("ticks"),
               HitBox::automaticHitStop, 60, tr("Auto")}),
        field(&HitBox::shake,
              {.key = "shake", .label = tr("Shake"), .help = tr("Fired when the box hits."), .kind = FieldKind::Shake}),
        field(
            &HitBox::sound,
            {.key = "sound", .label = tr("Sound"), .help = tr("Played when the box hits."), .kind = FieldKind::Sound}),
        field(&HitBox::effect, {"effect", tr("Effect"), tr("Shown where the box hits.")}),
        field(&HitBox::group, {"group",
                               tr("Group"),
                               tr("Boxes of one group hit a target once between them. Use another group to hit again."),
                               {},
                               0,
                               31}),
    };
    return fields;
}

template <>
const Fields<Event>& fieldsOf()
{
    using enum EventKind;
    constexpr FieldBuilder<Event> field;
    const auto only = [](const std::vector<EventKind>& kinds, Field<Event> row) {
        row.applies = [kinds](const Event& event) { return std::ranges::count(kinds, event.kind) > 0; };
        return row;
    };
    static const Fields<Event> fields{
        field(&Event::kind, {.key = "kind",
                             .label = tr("Kind"),
                             .choices = {{"sound", tr("Sound")},
                                         {"shake", tr("Shake")},
                                         {"effect", tr("Effect")},
                                         {"spawn", tr("Shot")},
                                         {"impulse", tr("Impulse")},
                                         {"callout", tr("Call-out")}}}),
        only({Sound}, field(&Event::sound, {.key = "sound", .label = tr("Sound"), .kind = FieldKind::Sound})),
        only({Shake}, field(&Event::shake, {.key = "shake", .label = tr("Shake"), .kind = FieldKind::Shake})),
        only({Effect}, field(&Event::effect, {"effect", tr("Effect"), tr("Any clip. It plays once.")})),
        only({Spawn}, field(&Event::shot, {.key = "shot", .label = tr("Shot"), .kind = FieldKind::Shot})),
        only({Callout}, field(&Event::text, {"text", tr("Text"), tr("Shown above the fighter.")})),
        only({Effect, Spawn}, field(&Event::offset, &Vector2::x,
                                    {"x", tr("Forward"), tr("Stage pixels from the pivot."), tr("px"), -2000, 2000})),
        only({Effect, Spawn}, field(&Event::offset, &Vector2::y,
                                    {"y", tr("Down"), tr("Stage pixels from the pivot."), tr("px"), -2000, 2000})),
        only({Effect, Spawn},
             field(&Event::atTarget, {"atTarget", tr("At opponent"), tr("Measure from the nearest opponent's feet.")})),
        only({Spawn},
             field(&Event::angle, {"angle", tr("Angle"), tr("Added to the shot's own angle."), tr("°"), -360, 360})),
        only({Impulse}, field(&Event::velocity, &Vector2::x,
                              {"speedX", tr("Forward"), tr("0 keeps the present speed."), tr("px/s"), -3000, 3000})),
        only({Impulse}, field(&Event::velocity, &Vector2::y,
                              {"speedY", tr("Down"), tr("0 keeps the present speed."), tr("px/s"), -3000, 3000})),
    };
    return fields;
}

template <>
const Fields<Step>& fieldsOf()
{
    constexpr FieldBuilder<Step> field;
    static const Fields<Step> fields{
        field(&Step::duration, {"ms", tr("Duration"), tr("How long the frame shows."), tr("ms"), 0, 3600000}),
        field(&Step::pivot, &Vector2::x,
              {"pivotX", tr("Pivot x"), tr("The point that stands at the actor's position."), tr("px"), -1e5, 1e5}),
        field(&Step::pivot, &Vector2::y,
              {"pivotY", tr("Pivot y"), tr("The point that stands at the actor's position."), tr("px"), -1e5, 1e5}),
        field(
            &Step::armour,
            {"armour", tr("Armour"), tr("Hits up to this damage hurt but do not interrupt."), {}, 0, 100, tr("None")}),
        field(&Step::invulnerable, {"invulnerable", tr("Invulnerable"), tr("Nothing hits during this frame.")}),
        field(&Step::reflects, {"reflects", tr("Reflects"), tr("Shots that touch are sent back.")}),
        field(&Step::gravityScale,
              {"gravityScale", tr("Gravity"), tr("Multiplies gravity during this frame."), tr("×"), 0, 5}),
        field(&Step::waitsForGround,
              {"waitsForGround", tr("Until landing"), tr("The frame holds until the fighter lands.")}),
        field(&Step::cancelInto, {.key = "cancelInto",
                                  .label = tr("Cancel into"),
                                  .help = tr("Attack starts this clip during this frame."),
                                  .kind = FieldKind::OwnClip}),
    };
    return fields;
}

template <>
const Fields<Clip>& fieldsOf()
{
    constexpr FieldBuilder<Clip> field;
    static const Fields<Clip> fields{
        field(&Clip::direction, {.key = "direction", .label = tr("Direction"), .choices = directionChoices()}),
        field(&Clip::repeat,
              {"repeat", tr("Plays"), tr("Each leg of a ping-pong counts as one."), tr("×"), 0, 65535, tr("Loop")}),
        field(&Clip::introSteps, {"intro", tr("Intro"), tr("These first frames play once, before the rest repeat."),
                                  tr("frames"), 0, 50000, tr("None")}),
    };
    return fields;
}

template <>
const Fields<Sprite>& fieldsOf()
{
    constexpr FieldBuilder<Sprite> field;
    static const Fields<Sprite> fields{
        field(&Sprite::scale, {"scale", tr("Scale"), tr("Stage pixels for each pixel of art."), tr("×"), 0.01, 16}),
        field(&Sprite::drawnFacingLeft, {"facesLeft", tr("Art faces left"), tr("The game mirrors it to face right.")}),
    };
    return fields;
}

} // namespace sprout
