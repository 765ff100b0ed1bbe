#include "gamecore/content/FieldBuilder.h"
#include "gamecore/content/Fighter.h"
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
    const auto workedOut = [](const std::function<int(const HitBox&)>& automatic, Field<HitBox> row) {
        row.automatic = automatic;
        return row;
    };
    const auto usualHitStun = [](const HitBox& hit) {
        const Fighter usual;
        return hit.effectiveHitStunTicks(hit.launchSpeed(1 - double(hit.damage) / usual.health, usual.weight));
    };
    const auto launches = [](const HitBox& hit) { return !hit.grabs; };
    static const Fields<HitBox> fields{
        field(&HitBox::damage, {"damage", tr("Damage"), tr("Health taken from the target."), {}, 0, 100}),
        onlyIf(launches,
               field(&HitBox::knockback, {"knockback", tr("Knockback"),
                                          tr("Launch speed against a target at full health. It grows as health falls."),
                                          tr("px/s"), 0, 3000})),
        onlyIf(launches, field(&HitBox::angle, {"angle", tr("Angle"), tr("0 is forward, 90 is up and -90 is down."),
                                                tr("°"), -180, 180})),
        workedOut(&HitBox::effectiveHitStopTicks,
                  field(&HitBox::hitStopTicks,
                        {"hitStop", tr("Hit-stop"), tr("How long both sides freeze. Auto is damage / 3 + 3."),
                         tr("ticks"), HitBox::automaticHitStop, 60, tr("Auto")})),
        workedOut(usualHitStun,
                  field(&HitBox::hitStunTicks, {"hitStun", tr("Hit-stun"),
                                                tr("How long the target cannot act after the freeze, or the longest "
                                                   "that a grab holds. Auto grows with "
                                                   "the launch speed, and is shown for a fresh target of weight 1."),
                                                tr("ticks"), HitBox::automaticHitStun, 600, tr("Auto")})),
        field(&HitBox::grabs, {"grab", tr("Grab"),
                               tr("Holds the target, through armour and counters, until the next hitbox throws it.")}),
        onlyIf(&HitBox::grabs, field(&HitBox::point, {.key = "point",
                                                      .label = tr("Hold at"),
                                                      .help = tr("Without a point, it is held where it was caught."),
                                                      .kind = FieldKind::Point})),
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
    const auto only = [](EventKind kind, Field<Event> row) {
        return onlyIf([kind](const Event& event) { return event.kind == kind; }, std::move(row));
    };
    // The offset has one pair of keys on the art and another off it, and each is 0 while the other applies.
    const auto axis = [&](double Vector2::* along, std::vector<Anchor> anchors, FieldInfo info) {
        const auto applies = [anchors = std::move(anchors)](const Event& event) {
            return event.hasPlace() && std::ranges::count(anchors, event.from) > 0;
        };
        Field<Event> row = onlyIf(applies, field(&Event::offset, along, std::move(info)));
        row.get = [applies, get = row.get](const Event& event) { return applies(event) ? get(event) : 0.0; };
        row.set = [applies, set = row.set](Event& event, const QVariant& value) {
            if (applies(event))
                set(event, value);
        };
        return row;
    };
    const auto isAtPoint = [](const Event& event) { return event.hasPlace() && event.from == Anchor::Point; };
    static const Fields<Event> fields{
        field(&Event::kind, {.key = "kind",
                             .label = tr("Kind"),
                             .choices = {{"sound", tr("Sound")},
                                         {"shake", tr("Shake")},
                                         {"effect", tr("Effect")},
                                         {"spawn", tr("Shot")},
                                         {"impulse", tr("Impulse")},
                                         {"callout", tr("Call-out")},
                                         {"custom", tr("Custom")}}}),
        only(Sound, field(&Event::sound, {.key = "sound", .label = tr("Sound"), .kind = FieldKind::Sound})),
        only(Shake, field(&Event::shake, {.key = "shake", .label = tr("Shake"), .kind = FieldKind::Shake})),
        only(Effect, field(&Event::effect, {"effect", tr("Effect"), tr("Any clip. It plays once.")})),
        only(Spawn, field(&Event::shot, {.key = "shot", .label = tr("Shot"), .kind = FieldKind::Shot})),
        only(Callout, field(&Event::text, {"text", tr("Text"), tr("Shown above the fighter.")})),
        only(Custom, field(&Event::name, {"name", tr("Name"), tr("For your own engine. It does nothing here.")})),
        only(Custom, field(&Event::value, {"value", tr("Value"), tr("Any text.")})),
        onlyIf(
            &Event::hasPlace,
            field(&Event::from, {.key = "from",
                                 .label = tr("From"),
                                 .help = tr("On the art or a point, it stays there when the scale or pivot changes."),
                                 .choices = {{"pivot", tr("The pivot")},
                                             {"art", tr("The art")},
                                             {"point", tr("A point")},
                                             {"opponent", tr("The opponent")}}})),
        axis(&Vector2::x, {Anchor::Pivot, Anchor::Opponent},
             {"x", tr("Forward"), tr("In stage pixels."), tr("px"), -2e7, 2e7}),
        axis(&Vector2::y, {Anchor::Pivot, Anchor::Opponent},
             {"y", tr("Down"), tr("In stage pixels."), tr("px"), -2e7, 2e7}),
        axis(&Vector2::x, {Anchor::Art}, {"artX", tr("Left"), tr("On the frame's canvas."), tr("px"), -1e6, 1e6}),
        axis(&Vector2::y, {Anchor::Art}, {"artY", tr("Top"), tr("On the frame's canvas."), tr("px"), -1e6, 1e6}),
        onlyIf(isAtPoint, field(&Event::point, {.key = "point", .label = tr("Point"), .kind = FieldKind::Point})),
        onlyIf([isAtPoint](const Event& event) { return isAtPoint(event) && event.kind == Effect; },
               field(&Event::follows, {"follows", tr("Follows"), tr("Stays on the point as that moves.")})),
        only(Spawn,
             field(&Event::angle, {"angle", tr("Angle"), tr("Added to the shot's own angle."), tr("°"), -360, 360})),
        only(Impulse, field(&Event::velocity, &Vector2::x,
                            {"speedX", tr("Forward"), tr("0 keeps the present speed."), tr("px/s"), -3000, 3000})),
        only(Impulse, field(&Event::velocity, &Vector2::y,
                            {"speedY", tr("Down"), tr("0 keeps the present speed."), tr("px/s"), -3000, 3000})),
    };
    return fields;
}

template <>
const Fields<Point>& fieldsOf()
{
    constexpr FieldBuilder<Point> field;
    static const Fields<Point> fields{
        field(&Point::name, {"name", tr("Name"), tr("A frame without it goes by the last frame that has it.")}),
        field(&Point::place, &Vector2::x, {"x", tr("Left"), {}, tr("px"), -1e5, 1e5}),
        field(&Point::place, &Vector2::y, {"y", tr("Top"), {}, tr("px"), -1e5, 1e5}),
    };
    return fields;
}

template <>
const Fields<Branch>& fieldsOf()
{
    constexpr FieldBuilder<Branch> field;
    static const Fields<Branch> fields{
        field(&Branch::on, {.key = "on",
                            .label = tr("On"),
                            .help = tr("A hit or a landing counts from then to the end of the clip. Being hit on this "
                                       "frame does no harm, unless by a grab."),
                            .choices = {{"press", tr("A press")},
                                        {"release", tr("A release")},
                                        {"hit", tr("A hit")},
                                        {"being-hit", tr("Being hit")},
                                        {"landing", tr("Landing")}}}),
        onlyIf(&Branch::isLink,
               field(&Branch::button, {.key = "button", .label = tr("Button"), .choices = buttonChoices()})),
        onlyIf(&Branch::isLink,
               field(&Branch::aim, {.key = "direction", .label = tr("Direction"), .choices = aimChoices()})),
        field(&Branch::then,
              {.key = "then",
               .label = tr("Then"),
               .choices = {{"clip", tr("Go to a clip")}, {"move", tr("Allow a move")}, {"jump", tr("Allow a jump")}}}),
        onlyIf([](const Branch& branch) { return branch.then != Outcome::AllowJump; },
               field(&Branch::clip, {.key = "clip",
                                     .label = tr("Clip"),
                                     .help = tr("To go to; or that of the move to allow, where None allows any other."),
                                     .kind = FieldKind::OwnClip})),
    };
    return fields;
}

template <>
const Fields<Step>& fieldsOf()
{
    constexpr FieldBuilder<Step> field;
    const auto holds = [](const Step& step) { return step.holdTicks > 0; };
    static const Fields<Step> fields{
        field(&Step::duration, {"ms", tr("Duration"), tr("How long the frame shows."), tr("ms"), 0, 3600000}),
        field(&Step::holdTicks,
              {"hold", tr("Hold up to"), tr("The frame lasts this much longer while the move's button is down."),
               tr("ticks"), 0, 600, tr("None")}),
        onlyIf(holds,
               field(&Step::holdDamage, {"holdDamage", tr("Held damage"),
                                         tr("Multiplies the move's damage after a full hold."), tr("×"), 0.1, 5})),
        onlyIf(holds, field(&Step::holdKnockback,
                            {"holdKnockback", tr("Held launch"),
                             tr("Multiplies the move's knockback after a full hold."), tr("×"), 0.1, 5})),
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
