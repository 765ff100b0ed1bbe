#pragma once

#include "app/cli/CommandParser.h"
#include "gamecore/base/Problem.h"
#include "gamecore/content/Content.h"

namespace sprout {

/// What the INPUT of inspect, check and export holds.
struct SpriteInput {
    std::optional<Sprite> sprite; ///< Absent for a project with several sprites, when none was chosen.
    QStringList spriteIds;        ///< Those of a project.
    std::vector<Shake> shakes;
    QStringList otherSources; ///< The files of a project's other sprites.
    Problems problems;        ///< From reading it and from every check.
};

/// Adds INPUT, and the options that say how to read it.
void addInputOptions(CommandParser& parser);

/// Fails on a bad file.
SpriteInput readInput(const CommandParser& parser);

} // namespace sprout
