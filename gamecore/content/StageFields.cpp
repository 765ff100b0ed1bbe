#include "gamecore/content/FieldBuilder.h"
#include "gamecore/content/ListField.h"
#include "gamecore/content/Shake.h"
#include "gamecore/content/Sound.h"
#include "gamecore/content/Stage.h"

namespace sprout {
namespace {

FieldInfo stageLength(const char* key, const QString& label)
{
    return {key, label, {}, tr("px"), -1e4, 1e4};
}

FieldInfo swingPeriod()
{
    return {"period", tr("Period"), tr("The time of one swing there and back."), tr("ms"), 500, 600000};
}

} // namespace

template <>
const Fields<Platform>& fieldsOf()
{
    constexpr FieldBuilder<Platform> field;
    static const Fields<Platform> fields{
        field(&Platform::solid, {"solid", tr("Solid"), tr("Otherwise it holds only from above.")}),
        field(&Platform::travel, &Vector2::x, stageLength("travelX", tr("Travel x"))),
        field(&Platform::travel, &Vector2::y, stageLength("travelY", tr("Travel y"))),
        field(&Platform::period, swingPeriod()),
        field(&Platform::art, {"art", tr("Art")}),
    };
    return fields;
}

template <>
const Fields<Layer>& fieldsOf()
{
    constexpr FieldBuilder<Layer> field;
    static const Fields<Layer> fields{
        field(&Layer::art, {"art", tr("Art")}),
        field(&Layer::position, &Vector2::x, stageLength("x", tr("X"))),
        field(&Layer::position, &Vector2::y, stageLength("y", tr("Y"))),
        field(&Layer::parallax, {"parallax", tr("Parallax"), tr("0 for the sky, 1 for the ground."), tr("×"), 0, 4}),
        field(&Layer::drift, &Vector2::x, {"driftX", tr("Drift x"), {}, tr("px/s"), -2000, 2000}),
        field(&Layer::drift, &Vector2::y, {"driftY", tr("Drift y"), {}, tr("px/s"), -2000, 2000}),
        field(&Layer::repeatEvery, &Vector2::x, {"repeatX", tr("Repeat x"), {}, tr("px"), 0, 1e5}),
        field(&Layer::repeatEvery, &Vector2::y, {"repeatY", tr("Repeat y"), {}, tr("px"), 0, 1e5}),
        field(&Layer::sway, &Vector2::x, stageLength("swayX", tr("Sway x"))),
        field(&Layer::sway, &Vector2::y, stageLength("swayY", tr("Sway y"))),
        field(&Layer::period, swingPeriod()),
        field(&Layer::inFront, {"inFront", tr("In front")}),
    };
    return fields;
}

template <>
const Fields<Stage>& fieldsOf()
{
    constexpr FieldBuilder<Stage> field;
    static const Fields<Stage> fields{
        field(&Stage::music, {.key = "music", .label = tr("Music"), .kind = FieldKind::Music}),
        field(&Stage::isArena, {"arena", tr("Offered for matches")}),
        field(&Stage::firstStart, &Vector2::x, stageLength("start1X", tr("1P start x"))),
        field(&Stage::firstStart, &Vector2::y, stageLength("start1Y", tr("1P start y"))),
        field(&Stage::secondStart, &Vector2::x, stageLength("start2X", tr("2P start x"))),
        field(&Stage::secondStart, &Vector2::y, stageLength("start2Y", tr("2P start y"))),
        listField(&Stage::layers, {"layers", tr("Layers"), tr("From back to front.")}),
    };
    return fields;
}

template <>
const Fields<Shake>& fieldsOf()
{
    constexpr FieldBuilder<Shake> field;
    static const Fields<Shake> fields{
        field(&Shake::strength, {"strength", tr("Strength"), tr("Multiplies x, y and roll."), tr("×"), 0, 4}),
        field(&Shake::waveform, {.key = "waveform",
                                 .label = tr("Waveform"),
                                 .choices = {{"random", tr("Classic random")},
                                             {"noise", tr("Smooth noise")},
                                             {"sine", tr("Damped sine")},
                                             {"kick", tr("Directional kick")}}}),
        field(&Shake::x, {"x", tr("X"), tr("How far it moves sideways."), tr("px"), 0, 40}),
        field(&Shake::y, {"y", tr("Y"), tr("How far it moves up and down."), tr("px"), 0, 40}),
        field(&Shake::roll, {"roll", tr("Roll"), tr("How far it turns."), tr("°"), 0, 4}),
        field(&Shake::frequency, {"frequency", tr("Frequency"), {}, tr("Hz"), 0.5, 60}),
        field(&Shake::duration, {"duration", tr("Duration"), {}, tr("ms"), 0, 5000}),
        field(&Shake::attack,
              {"attack", tr("Attack"), tr("The time it takes to reach full strength."), tr("ms"), 0, 2000}),
        field(&Shake::decay, {"decay",
                              tr("Decay"),
                              tr("0 holds full strength to the end, 1 fades evenly, more fades sooner."),
                              {},
                              0,
                              6}),
    };
    return fields;
}

template <>
const Fields<Sound>& fieldsOf()
{
    constexpr FieldBuilder<Sound> field;
    static const Fields<Sound> fields{
        field(&Sound::volume, {"volume", tr("Volume"), {}, tr("×"), 0, 2}),
        field(&Sound::pitchSpread,
              {"pitchSpread", tr("Pitch spread"), tr("Each play is up to this share higher or lower."), {}, 0, 0.5}),
    };
    return fields;
}

} // namespace sprout
