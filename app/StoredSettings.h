#pragma once

#include "gamecore/scenes/base/Settings.h"

#include <QSettings>

namespace sprout {

/// A value that is missing or damaged falls back to its default, and leaves the others as they were stored.
Settings loadSettings(const QSettings& store = QSettings());

/// Leaves alone whatever else the store holds, such as a later version's settings. Returns whether it was written.
bool saveSettings(const Settings& settings, QSettings&& store = QSettings());

} // namespace sprout
