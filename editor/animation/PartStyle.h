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

struct FlagBadge {
    Icon icon;
    QString text;

    bool operator==(const FlagBadge&) const = default;
};

/// One for each of the step's flags that is not at its default.
std::vector<FlagBadge> flagBadgesOf(const Step& step, const Sprite& sprite);

} // namespace sprout
