#pragma once

#include <cstdint>

namespace sprout {

/// Different on every call.
std::uint64_t freshSeed();
/// Makes the seeds that follow the same on every run.
void repeatSeeds(std::uint32_t start);

} // namespace sprout
