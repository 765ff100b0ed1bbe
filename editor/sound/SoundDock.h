#pragma once

#include "editor/document/Workbench.h"

#include <QDockWidget>

namespace sprout {

/// The sounds, built in and imported: their names, volume and pitch spread, and the steps that play them.
class SoundDock : public QDockWidget {
    Q_OBJECT

public:
    explicit SoundDock(const Workbench& bench);
};

} // namespace sprout
