#include "editor/animation/PartStyle.h"

#include "gamecore/base/Tr.h"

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
    return std::array{colours::hitBox, colours::hurtBox, colours::event}[std::size_t(kind)];
}

QColor colourOf(EventKind kind)
{
    return kind == EventKind::Spawn ? colours::warning : colours::event;
}

Icon iconOf(PartKind kind)
{
    return std::array{Icon::HitBox, Icon::HurtBox, Icon::Event}[std::size_t(kind)];
}

Icon iconOf(EventKind kind)
{
    return std::array{
        Icon::Sound, Icon::Shake, Icon::Effect, Icon::Shot, Icon::Impulse, Icon::Callout}[std::size_t(kind)];
}

QString subjectOf(const Event& event, const Content& content)
{
    switch (event.kind) {
    case EventKind::Sound: return nameOr(content.sounds.find(event.sound), event.sound);
    case EventKind::Shake: return nameOr(content.shakes.find(event.shake), event.shake);
    case EventKind::Effect: return nameOr(content.findClip(event.effect), event.effect.clip);
    case EventKind::Spawn: return nameOr(content.shots.find(event.shot), event.shot);
    case EventKind::Impulse: return tr("%1, %2").arg(event.velocity.x).arg(event.velocity.y);
    case EventKind::Callout: break;
    }
    return event.text;
}

std::vector<FlagBadge> flagBadgesOf(const Step& step, const Sprite& sprite)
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
    if (step.cancelInto)
        badges.push_back(
            {Icon::StepForward, tr("Cancel into %1").arg(nameOr(sprite.findClip(step.cancelInto), step.cancelInto))});
    return badges;
}

} // namespace sprout
