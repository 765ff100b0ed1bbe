#pragma once

#include <QStringList>

namespace sprout {

/// `sproutbrawl moves`. Takes the arguments after the command's name, and returns the exit code.
int runMoves(const QStringList& arguments);

} // namespace sprout
