#include "editor/animation/PartStyle.h"

#include "gamecore/base/Tr.h"
#include "gamecore/content/Field.h"

namespace sprout {
namespace {

template <class Named>
QString nameOr(const Named* named, Id id)
{
    return named ? named->name : id ? tr("%1 (missing)").arg(id.toString()) : tr("None");
}

} // namespace

QColor colourOf(PartKind kind)
{
    return std::array{colours::hitBox, colours::hurtBox, colours::point, colours::event,
                      colours::branch}[std::size_t(kind)];
}

QColor colourOf(EventKind kind)
{
    return kind == EventKind::Spawn ? colours::warning : colours::event;
}

Icon iconOf(PartKind kind)
{
    return std::array{Icon::HitBox, Icon::HurtBox, Icon::Point, Icon::Event, Icon::Branch}[std::size_t(kind)];
}

Icon iconOf(EventKind kind)
{
    switch (kind) {
    case EventKind::Sound: return Icon::Sound;
    case EventKind::Shake: return Icon::Shake;
    case EventKind::Effect: return Icon::Effect;
    case EventKind::Spawn: return Icon::Shot;
    case EventKind::Impulse: return Icon::Impulse;
    case EventKind::Callout: return Icon::Callout;
    case EventKind::Custom: break;
    }
    return Icon::Custom;
}

QString subjectOf(const Event& event, const Content& content)
{
    switch (event.kind) {
    case EventKind::Sound: return nameOr(content.sounds.find(event.sound), event.sound);
    case EventKind::Shake: return nameOr(content.shakes.find(event.shake), event.shake);
    case EventKind::Effect: return nameOr(content.findClip(event.effect), event.effect.clip);
    case EventKind::Spawn: return nameOr(content.shots.find(event.shot), event.shot);
    case EventKind::Impulse: return tr("%1, %2").arg(event.velocity.x).arg(event.velocity.y);
    case EventKind::Custom: return event.value.isEmpty() ? event.name : tr("%1 = %2").arg(event.name, event.value);
    case EventKind::Callout: break;
    }
    return event.text;
}

QString outcomeOf(const Branch& branch, const Sprite& sprite)
{
    const QString clip = branch.clip ? nameOr(sprite.findClip(branch.clip), branch.clip) : tr("choose a clip");
    return branch.then == Outcome::AllowJump ? tr("may jump")
           : branch.goesToClip()             ? clip
           : branch.clip                     ? tr("may do %1").arg(clip)
                                             : tr("may do a move");
}

QString captionOf(const Branch& branch, const Sprite& sprite)
{
    const QString trigger = branch.isLink() ? inputName(branch.button, branch.aim)
                                            : fieldOf<Branch>("on").choices[std::size_t(branch.on)].label;
    return tr("%1 → %2").arg(trigger, outcomeOf(branch, sprite));
}

std::vector<FlagBadge> flagBadgesOf(const Step& step)
{
    std::vector<FlagBadge> badges;
    if (step.invulnerable)
        badges.push_back({Icon::Eye, tr("Invulnerable")});
    if (step.armour > 0)
        badges.push_back({Icon::Shield, tr("Armour %1").arg(step.armour)});
    if (step.reflects)
        badges.push_back({Icon::Mirror, tr("Reflects")});
    if (step.gravityScale != 1)
        badges.push_back({Icon::ChevronDown, tr("Gravity ×%1").arg(step.gravityScale)});
    if (step.waitsForGround)
        badges.push_back({Icon::Ground, tr("Until landing")});
    if (step.holdTicks > 0)
        badges.push_back(
            {Icon::Pause, tr("Hold %1: ×%2, ×%3").arg(step.holdTicks).arg(step.holdDamage).arg(step.holdKnockback)});
    return badges;
}

} // namespace sprout
