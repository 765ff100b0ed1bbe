#pragma once

#include <QString>

namespace sprout {

struct PlayOptions {
    bool edit = false;
    bool mute = false;
    QString path; ///< A project or a sprite file, or empty.
};

/// Opens the window, and returns the exit code when it is closed.
int runWindow(int& argc, char** argv, const PlayOptions& options);

} // namespace sprout
