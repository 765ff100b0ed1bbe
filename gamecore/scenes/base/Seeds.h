#pragma once

#include <QRandomGenerator>

namespace sprout {

/// Tests seed it, to have the same games on every run.
inline QRandomGenerator seedSource = QRandomGenerator::securelySeeded();

inline std::uint64_t freshSeed()
{
    return seedSource.generate();
}

} // namespace sprout
