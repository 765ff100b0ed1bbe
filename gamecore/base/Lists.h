#pragma once

#include <QStringList>
#include <functional>
#include <ranges>
#include <vector>

namespace sprout {

/// What `make`, a function or a member, gives for each of `items` in turn.
auto listOf(auto&& items, const auto& make)
{
    std::vector<std::decay_t<decltype(std::invoke(make, *items.begin()))>> list;
    if constexpr (std::ranges::sized_range<decltype(items)>)
        list.reserve(std::ranges::size(items));
    for (const auto& item : items)
        list.push_back(std::invoke(make, item));
    return list;
}

/// The same for text.
QStringList textsOf(auto&& items, const auto& make)
{
    const auto texts = listOf(items, make);
    return {texts.begin(), texts.end()};
}

} // namespace sprout
