#pragma once

#include "gamecore/sprite/Clip.h"

#include <array>
#include <string_view>

namespace sprout {

// The content that the program asks for by name. A literal that is not listed here does not compile, and a test holds
// the built-in content to these lists. A project may delete any of it, and the game does without.

inline constexpr auto stockSounds = std::to_array<std::string_view>(
    {"air-jump", "armour",  "back",    "boss-roar", "confirm",  "count", "dodge", "energy-full",
     "exit",     "go",      "hit",     "jump",      "knockout", "land",  "lose",  "pest-die",
     "pickup",   "reflect", "respawn", "spikes",    "switch",   "win"});
inline constexpr auto stockShakes = std::to_array<std::string_view>({"heavy", "hit", "knockout"});
/// Clips of the sprite "effects".
inline constexpr auto stockEffects = std::to_array<std::string_view>(
    {"air-jump", "armour", "hit", "jump-dust", "knockout", "land-dust", "reflect", "respawn", "run-dust", "smoke"});

template <const auto& Names>
struct Stock : Id {
    template <std::size_t Size>
    consteval Stock(const char (&name)[Size]) : Id(name)
    {
        if (std::ranges::count(Names, std::string_view(name)) == 0)
            throw "Add the name to its list in Stock.h";
    }
};

using StockSound = Stock<stockSounds>;
using StockShake = Stock<stockShakes>;
using StockEffect = Stock<stockEffects>;

constexpr ClipRef clipOfEffect(StockEffect effect)
{
    return {"effects", effect};
}

} // namespace sprout
