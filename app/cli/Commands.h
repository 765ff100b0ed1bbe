#pragma once

namespace sprout {

/// Runs the subcommand that the arguments name, or else the game, and returns the exit code.
int runCommandLine(int& argc, char** argv);

} // namespace sprout
