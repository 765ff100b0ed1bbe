#include "editor/animation/model/Part.h"

#include "gamecore/base/Tr.h"

#include <array>

namespace sprout {
namespace {

/// Returns `use(list)`, for the step's list of parts of that kind.
auto withParts(auto& step, PartKind kind, const auto& use)
{
    return kind == PartKind::HitBox    ? use(step.hitBoxes)
           : kind == PartKind::HurtBox ? use(step.hurtBoxes)
           : kind == PartKind::Point   ? use(step.points)
           : kind == PartKind::Event   ? use(step.events)
                                       : use(step.branches);
}

} // namespace

int partCount(const Step& step, PartKind kind)
{
    return withParts(step, kind, [](const auto& parts) { return int(parts.size()); });
}

bool hasPart(const Step& step, Part part)
{
    return part.index < partCount(step, part.kind);
}

PartValue partValue(const Step& step, Part part)
{
    return withParts(step, part.kind, [&](const auto& parts) { return PartValue(parts[part.index]); });
}

Part addPart(Step& step, const PartValue& value)
{
    const auto kind = PartKind(value.index());
    return withParts(step, kind, [&]<class T>(std::vector<T>& parts) {
        parts.push_back(std::get<T>(value));
        return Part{kind, int(parts.size()) - 1};
    });
}

void removePart(Step& step, Part part)
{
    if (hasPart(step, part))
        withParts(step, part.kind, [&](auto& parts) { parts.erase(parts.begin() + part.index); });
}

const Box* boxOf(const Step& step, Part part)
{
    if (part.kind > PartKind::HurtBox || !hasPart(step, part))
        return nullptr;
    return part.kind == PartKind::HitBox ? &step.hitBoxes[part.index].box : &step.hurtBoxes[part.index];
}

Box* boxOf(Step& step, Part part)
{
    return const_cast<Box*>(boxOf(std::as_const(step), part));
}

QString partName(PartKind kind)
{
    return std::array{tr("Hitbox"), tr("Hurt Box"), tr("Point"), tr("Event"), tr("Branch")}[std::size_t(kind)];
}

QString eventKindName(EventKind kind)
{
    return fieldOf<Event>("kind").choices[std::size_t(kind)].label;
}

} // namespace sprout
