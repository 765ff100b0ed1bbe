#pragma once

#include "gamecore/base/Json.h"
#include "gamecore/formats/Pack.h"
#include "gamecore/formats/play/PlayedClips.h"

#include <QStringList>

#include <map>
#include <utility>

namespace sprout {

/// Where the pictures and sounds of an export are.
struct PlayFiles {
    QStringList pages;
    std::map<std::pair<Id, int>, Placement> frames; ///< By sprite and frame.
    std::map<Id, QString> sounds;
};

/// All that an engine needs to play the sprite as the game does, with every rule worked out. docs/engines.md describes
/// it.
Json playData(const Sprite& sprite, const Content& content, const Belongings& belongings, const PlayFiles& files);

} // namespace sprout
