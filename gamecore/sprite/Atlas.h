#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/base/SourceFiles.h"
#include "gamecore/sprite/Clip.h"
#include "gamecore/sprite/Frame.h"

#include <QStringList>

namespace sprout {

/// An animation as the source file states it. Clips start out as copies of tags.
struct Tag {
    QString name;
    std::vector<int> frames; ///< In authored order.
    Direction direction = Direction::Forward;
    int repeat = 0;

    bool operator==(const Tag&) const = default;
};

/// A sprite's art as read from its source, without tuning. It is shared and never changed once built.
struct Atlas {
    std::vector<Frame> frames;
    std::vector<Tag> tags;
    std::vector<QImage> pages;   ///< The sheets that regions refer to; none if the source is not a sheet.
    QStringList layers;          ///< Those that can be switched off.
    QStringList files;           ///< Everything that was read, for watching.
    SourceFilesPtr read;         ///< Those files, for copying. Null in a record of art, which has no pixels either.
    Problems problems;           ///< Met in reading it, or in matching tuning to it.
    bool hasGuessedTags = false; ///< The source states none, so they follow from names and layout.
    double scale = 1;            ///< What the source asks it to be drawn at: 0.5 for a sheet of double resolution.
};

} // namespace sprout
