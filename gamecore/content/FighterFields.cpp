#include "gamecore/content/FieldBuilder.h"
#include "gamecore/content/Fighter.h"
#include "gamecore/content/Shot.h"

namespace sprout {

template <>
const Fields<Fighter>& fieldsOf()
{
    constexpr FieldBuilder<Fighter> field;
    static const Fields<Fighter> fields{
        field(&Fighter::health, {"health", tr("Health"), tr("For each life."), {}, 1, 1000, {}, tr("Body")}),
        field(&Fighter::weight, {"weight", tr("Weight"), tr("Divides knockback."), tr("×"), 0.1, 20}),
        field(&Fighter::energyPerDamage, {"energyPerDamage",
                                          tr("Energy gain"),
                                          tr("For each point of damage dealt. Full energy is 100."),
                                          {},
                                          0,
                                          20}),
        field(&Fighter::bodyWidth,
              {"bodyWidth", tr("Width"), tr("Of the box that meets walls and platforms."), tr("px"), 4, 400}),
        field(&Fighter::bodyHeight,
              {"bodyHeight", tr("Height"), tr("Of the box that meets walls and platforms."), tr("px"), 4, 400}),

        field(&Fighter::runSpeed, {"runSpeed", tr("Run speed"), {}, tr("px/s"), 0, 2000, {}, tr("Movement")}),
        field(&Fighter::acceleration, {"acceleration", tr("Acceleration"),
                                       tr("On the ground, both to start and to stop."), tr("px/s²"), 100, 20000}),
        field(&Fighter::airSpeed, {"airSpeed", tr("Air speed"), {}, tr("px/s"), 0, 2000}),
        field(&Fighter::airAcceleration, {"airAcceleration", tr("Air control"), {}, tr("px/s²"), 0, 20000}),
        field(&Fighter::dodgeSpeed, {"dodgeSpeed", tr("Dodge speed"), tr("Of a steered dodge."), tr("px/s"), 0, 2000}),

        field(&Fighter::jumpSpeed, {"jumpSpeed", tr("Jump speed"), {}, tr("px/s"), 0, 3000, {}, tr("Jumping")}),
        field(&Fighter::airJumpSpeed, {"airJumpSpeed", tr("Air jump speed"), {}, tr("px/s"), 0, 3000}),
        field(&Fighter::airJumps, {"airJumps", tr("Air jumps"), {}, {}, 0, 10}),
        field(&Fighter::shortHop, {"shortHop", tr("Short hop"),
                                   tr("The height of a tapped jump, as a share of a held one."), tr("×"), 0.1, 1}),
        field(&Fighter::gravity, {"gravity", tr("Gravity"), {}, tr("px/s²"), 0, 10000}),
        field(&Fighter::fallSpeed,
              {"fallSpeed", tr("Fall speed"), tr("The fastest it falls unaided."), tr("px/s"), 10, 3000}),
        field(&Fighter::fastFall, {"fastFall", tr("Fast fall"),
                                   tr("Multiplies gravity and fall speed while Down is held."), tr("×"), 1, 4}),
        field(&Fighter::coyoteTicks, {"coyoteTicks", tr("Coyote time"),
                                      tr("A jump still counts this long after leaving a ledge."), tr("ticks"), 0, 30}),
        field(&Fighter::bufferTicks,
              {"bufferTicks", tr("Input buffer"), tr("A press waits this long for its chance."), tr("ticks"), 0, 30}),

        field(&Fighter::sprite,
              {.key = "sprite", .label = tr("Sprite"), .group = tr("Identity"), .kind = FieldKind::Sprite}),
        field(&Fighter::portrait, {.key = "portrait",
                                   .label = tr("Portrait"),
                                   .help = tr("Without one, the idle picture is used."),
                                   .kind = FieldKind::OwnClip}),
        field(&Fighter::description, {"description", tr("Description"), tr("Shown in the selector.")}),
        field(&Fighter::role, {.key = "role",
                               .label = tr("Role"),
                               .choices = {{"playable", tr("Playable")},
                                           {"walker", tr("Walking pest")},
                                           {"flier", tr("Flying pest")},
                                           {"spitter", tr("Spitting pest")},
                                           {"boss", tr("Boss")}}}),
    };
    return fields;
}

const Fields<Fighter>& stateFields()
{
    static const Fields<Fighter> fields = [] {
        const std::array<Choice, stateCount> states{{
            {"idle", tr("Idle")},
            {"run", tr("Run")},
            {"jump", tr("Jump")},
            {"fall", tr("Fall")},
            {"land", tr("Land")},
            {"dodge", tr("Dodge")},
            {"helpless", tr("Helpless")},
            {"hurt", tr("Hurt")},
            {"grabbed", tr("Grabbed")},
            {"die", tr("Die")},
            {"win", tr("Win")},
        }};
        Fields<Fighter> rows;
        for (const Choice& state : states) {
            const auto clip = [index = rows.size()](auto& fighter) -> auto& { return fighter.clips[index]; };
            rows.push_back(
                FieldBuilder<Fighter>()(clip, {.key = state.key, .label = state.label, .kind = FieldKind::OwnClip}));
        }
        return rows;
    }();
    return fields;
}

template <>
const Fields<Shot>& fieldsOf()
{
    constexpr FieldBuilder<Shot> field;
    static const Fields<Shot> fields{
        field(&Shot::clip, {"clip", tr("Clip"), tr("Plays in flight. Its hitboxes do the damage.")}),
        field(&Shot::deathClip,
              {"deathClip", tr("When it breaks"), tr("Give this clip a hitbox to make an explosion.")}),
        field(&Shot::speed, {"speed", tr("Speed"), {}, tr("px/s"), 0, 5000}),
        field(&Shot::angle, {"angle", tr("Angle"), tr("0 is forward, 90 is up and -90 is down."), tr("°"), -180, 180}),
        field(&Shot::gravity, {"gravity", tr("Gravity"), {}, tr("px/s²"), -5000, 10000}),
        field(&Shot::lifetime, {"lifetime", tr("Lifetime"), {}, tr("ms"), 0, 20000}),
        field(
            &Shot::onGround,
            {.key = "onGround",
             .label = tr("On the ground"),
             .choices = {{"breaks", tr("Breaks")}, {"passes", tr("Passes through")}, {"slides", tr("Slides along")}}}),
        field(&Shot::pierces, {"pierces", tr("Pierces"), tr("Flies on after a hit.")}),
        field(&Shot::reflectable, {"reflectable", tr("Reflectable"), tr("A well-timed dodge sends it back.")}),
    };
    return fields;
}

} // namespace sprout
