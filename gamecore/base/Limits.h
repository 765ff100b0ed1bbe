#pragma once

#include <cstdint>

/// Files past these are refused before anything is allocated for them.
namespace sprout::limits {

inline constexpr int imageSide = 16384;
inline constexpr std::int64_t decodedBytes = std::int64_t(2) << 30;
inline constexpr int frames = 50000;
inline constexpr std::int64_t dataFileBytes = std::int64_t(64) << 20;
inline constexpr int nesting = 64;

} // namespace sprout::limits

namespace sprout {

/// These fail() past the limits.
void checkNesting(std::int64_t depth);
void checkFrameCount(std::int64_t count);
void checkPixelCount(std::int64_t count);

} // namespace sprout
