#include "gamecore/content/Move.h"

#include "gamecore/base/Tr.h"
#include "gamecore/content/Field.h"
#include "gamecore/content/FieldBuilder.h"

namespace sprout {

QString nameOf(const Move& move, const Sprite* sprite)
{
    const Clip* clip = sprite ? sprite->findClip(move.clip) : nullptr;
    return !move.name.isEmpty() ? move.name : clip ? clip->name : move.id.toString();
}

QString inputName(MoveButton button, Aim aim)
{
    const QString& pressed = buttonChoices()[std::size_t(button)].label;
    return aim == Aim::None ? pressed : tr("%1 + %2").arg(aimChoices()[std::size_t(aim)].label, pressed);
}

const std::vector<Choice>& buttonChoices()
{
    static const std::vector<Choice> choices{
        {"attack", tr("Attack")}, {"special", tr("Special")}, {"dodge", tr("Dodge")}};
    return choices;
}

const std::vector<Choice>& aimChoices()
{
    static const std::vector<Choice> choices{
        {"none", tr("None")}, {"side", tr("Side")}, {"up", tr("Up")}, {"down", tr("Down")}, {"back", tr("Back")}};
    return choices;
}

template <>
const Fields<Move>& fieldsOf()
{
    constexpr FieldBuilder<Move> field;
    static const Fields<Move> fields{
        field(&Move::clip, {.key = "clip", .label = tr("Clip"), .kind = FieldKind::OwnClip}),
        field(&Move::button, {.key = "button", .label = tr("Button"), .choices = buttonChoices()}),
        field(&Move::aim,
              {.key = "direction",
               .label = tr("Direction"),
               .help = tr("Held with the button. A move with none serves every direction that has no move."),
               .choices = aimChoices()}),
        field(&Move::place, {.key = "place",
                             .label = tr("Place"),
                             .choices = {{"ground", tr("Ground")}, {"running", tr("Running")}, {"air", tr("Air")}}}),
        field(&Move::name, {"name", tr("Name"), tr("Shown when paused. Without one, the clip's is used.")}),
        field(&Move::energy, {"energy",
                              tr("Energy cost"),
                              tr("Out of 100. A move that costs energy earns none."),
                              {},
                              0,
                              fullEnergy,
                              tr("Free")}),
        field(&Move::usesPerJump,
              {"usesPerJump", tr("Uses per jump"), tr("Landing or being hit gives them back."), {}, 0, 10, tr("Any")}),
        field(&Move::landingClip, {.key = "landingClip",
                                   .label = tr("Landing clip"),
                                   .help = tr("Takes the move's place when the fighter lands."),
                                   .kind = FieldKind::OwnClip}),
        field(&Move::leavesHelpless, {"helpless", tr("Helpless after"),
                                      tr("If it ends in the air, the fighter can only drift until it lands.")}),
        field(&Move::mayLeaveLedge,
              {"mayLeaveLedge", tr("May leave ledge"), tr("Otherwise the move stops at the edge of a platform.")}),
    };
    return fields;
}

} // namespace sprout
