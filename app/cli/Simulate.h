#pragma once

#include <QStringList>

namespace sprout {

/// `sproutbrawl simulate`. Takes the arguments after the command's name, and returns the exit code.
int runSimulate(const QStringList& arguments);

} // namespace sprout
