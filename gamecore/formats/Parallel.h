#pragma once

#include <cstddef>
#include <functional>

namespace sprout {

/// Calls `work(i)` for each i below `count`, on all cores. If any throw, the rest are not started, and the exception
/// of the lowest i is thrown here.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace sprout
