#pragma once

#include "editor/animation/model/Part.h"
#include "editor/theme/Icons.h"
#include "gamecore/content/Content.h"

namespace sprout {

QColor colourOf(PartKind kind);
QColor colourOf(EventKind kind);
Icon iconOf(PartKind kind);
Icon iconOf(EventKind kind);

/// What an event plays, fires or says, in a word or two.
QString subjectOf(const Event& event, const Content& content);

/// Where a branch leads, and the same after what sets it off.
QString outcomeOf(const Branch& branch, const Sprite& sprite);
QString captionOf(const Branch& branch, const Sprite& sprite);

struct FlagBadge {
    Icon icon;
    QString text;

    bool operator==(const FlagBadge&) const = default;
};

/// One for each of the step's flags that is not at its default.
std::vector<FlagBadge> flagBadgesOf(const Step& step);

} // namespace sprout
