#pragma once

#include "gamecore/sim/world/World.h"

#include <QByteArray>

namespace sprout {

/// All of a world. Both this and its hash are the same on every machine and in every kind of build.
QByteArray toBytes(World world);
std::uint64_t hashOf(const World& world);

/// Reads what toBytes() of this version wrote; nothing if it is cut short or too long. It trusts the values.
std::optional<World> worldFromBytes(QByteArray bytes);

} // namespace sprout
