#pragma once

#include <QStringList>

namespace sprout {

// Each takes the arguments after the command's name, and returns the exit code: 0, 1 for a bad file or a failed check,
// or 2 for bad usage. They need no display.

int runInspect(const QStringList& arguments);
int runCheck(const QStringList& arguments);
int runExport(const QStringList& arguments);

} // namespace sprout
