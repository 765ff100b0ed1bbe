#pragma once

#include "app/cli/CommandParser.h"
#include "gamecore/base/Problem.h"
#include "gamecore/content/Content.h"

namespace sprout {

/// What the INPUT of inspect, check and export holds.
struct SpriteInput {
    std::optional<Sprite> sprite; ///< Absent for a project with several sprites, when none was chosen.
    Content content;              ///< The project, or else as much as the sprite refers to.
    QString projectFolder;        ///< Empty for art.
    Problems problems;            ///< From reading it and from every check.
};

/// The ids of all sprites, for a message.
QString spriteIdsOf(const Content& content);

/// A line that lists what --character could choose from, or nothing.
QString describeCharacters(const CommandParser& parser, const SpriteInput& input);

/// Adds INPUT, and the options that say how to read it.
void addInputOptions(CommandParser& parser);

/// Fails on a bad file.
SpriteInput readInput(const CommandParser& parser);

} // namespace sprout
