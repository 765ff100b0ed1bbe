#pragma once

#include "gamecore/content/Field.h"

#include <variant>

namespace sprout {

enum class PartKind { HitBox, HurtBox, Point, Event, Branch };

/// Names one of the things that a step carries. The same Part names its like on other steps.
struct Part {
    PartKind kind = PartKind::HitBox;
    int index = 0;

    bool operator==(const Part&) const = default;
};

/// In the order of PartKind.
using PartValue = std::variant<HitBox, Box, Point, Event, Branch>;

int partCount(const Step& step, PartKind kind);
bool hasPart(const Step& step, Part part);
/// The step must have the part.
PartValue partValue(const Step& step, Part part);
Part addPart(Step& step, const PartValue& value);
/// Does nothing if the step has no such part.
void removePart(Step& step, Part part);

/// The rectangle of a hitbox or hurt box; null for another part, or if the step has no such part.
const Box* boxOf(const Step& step, Part part);
Box* boxOf(Step& step, Part part);
/// `value` with every field within its range, as a project must have it.
template <class T>
T keptInRange(T value)
{
    for (const Field<T>& field : fieldsOf<T>())
        field.set(value, field.get(value));
    return value;
}

QString partName(PartKind kind);
QString eventKindName(EventKind kind);

} // namespace sprout
