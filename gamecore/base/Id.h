#pragma once

#include <QString>
#include <algorithm>
#include <array>
#include <compare>
#include <functional>
#include <optional>
#include <string_view>

namespace sprout {

/// The permanent handle of a piece of content: up to 24 of a-z, 0-9 and '-'. Renaming a thing never changes its id.
/// It is a plain value, so the world can hold one.
class Id {
public:
    static constexpr std::size_t capacity = 24;

    constexpr Id() = default;
    template <std::size_t Size>
        requires(Size <= capacity + 1)
    constexpr Id(const char (&literal)[Size])
    {
        std::copy_n(literal, Size - 1, m_letters.begin());
    }

    /// Nothing, if `text` is not spelled like an id. Empty text gives the empty id.
    static std::optional<Id> parse(QStringView text);
    /// An id that resembles `name` and for which `isTaken` says no.
    static Id fromName(QStringView name, const std::function<bool(Id)>& isTaken = {});

    QString toString() const;
    constexpr explicit operator bool() const { return m_letters[0] != 0; }
    bool operator==(const Id& other) const
    {
        return std::string_view(m_letters.data(), capacity) == std::string_view(other.m_letters.data(), capacity);
    }
    auto operator<=>(const Id&) const = default;

private:
    std::array<char, capacity> m_letters{};
};

} // namespace sprout
