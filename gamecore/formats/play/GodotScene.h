#pragma once

#include "gamecore/base/Json.h"

namespace sprout {

/// STEM.tscn for Godot 4: a sprite, boxes and points, an AnimationPlayer that poses them for each clip, and the play
/// data for the script STEM.gd. Each clip of that data gains "animation", its name in the AnimationPlayer.
QByteArray godotScene(const Json& playData, const QString& stem);

} // namespace sprout
