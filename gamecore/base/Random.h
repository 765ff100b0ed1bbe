#pragma once

#include <cstdint>

namespace sprout {

/// A seeded stream of numbers (SplitMix64) that is the same on every machine.
class Random {
public:
    constexpr Random() = default;
    /// Each `stream` of one seed is unrelated to the others.
    constexpr explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : m_state(mix(mix(seed) + stream)) {}

    constexpr std::uint64_t next() { return mix(m_state += 0x9e3779b97f4a7c15); }
    /// From 0 up to, but not including, 1.
    constexpr double unit() { return double(next() >> 11) / double(std::uint64_t(1) << 53); }
    constexpr double uniform(double low, double high) { return low + (high - low) * unit(); }
    /// From `low` to `high`, both included.
    constexpr int between(int low, int high) { return low + int(next() % std::uint64_t(high - low + 1)); }
    constexpr bool chance(double probability) { return unit() < probability; }

    bool operator==(const Random&) const = default;

private:
    static constexpr std::uint64_t mix(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    std::uint64_t m_state = 0;
};

} // namespace sprout
