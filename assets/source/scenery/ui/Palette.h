#pragma once

#include <QRgb>

namespace sprout::art {

inline constexpr QRgb uiInk = 0xff1a1430;
inline constexpr QRgb uiPanel = 0xff2d2549;
inline constexpr QRgb uiCream = 0xfffff6dc;

} // namespace sprout::art
