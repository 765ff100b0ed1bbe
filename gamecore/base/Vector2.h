#pragma once

#include <cmath>

namespace sprout {

/// A point or a direction. X runs right and y runs down.
struct Vector2 {
    double x = 0;
    double y = 0;

    constexpr Vector2 operator+(Vector2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vector2 operator-(Vector2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vector2 operator-() const { return {-x, -y}; }
    constexpr Vector2 operator*(double factor) const { return {x * factor, y * factor}; }
    constexpr Vector2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vector2& operator+=(Vector2 other) { return *this = *this + other; }
    constexpr Vector2& operator-=(Vector2 other) { return *this = *this - other; }
    constexpr Vector2& operator*=(double factor) { return *this = *this * factor; }
    bool operator==(const Vector2&) const = default;

    constexpr double dot(Vector2 other) const { return x * other.x + y * other.y; }
    double length() const { return std::sqrt(dot(*this)); }
    /// The same direction with length 1. Zero stays zero.
    Vector2 normalized() const { return length() > 0 ? *this / length() : Vector2{}; }
};

} // namespace sprout
