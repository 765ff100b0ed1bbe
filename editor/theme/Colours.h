#pragma once

#include <QColor>

/// The editor's colours, named for their jobs. Widgets that paint themselves use these and no others.
namespace sprout::colours {

inline constexpr QColor gutter{0x12, 0x13, 0x17}; ///< Between panels, and around the game.
inline constexpr QColor well{0x19, 0x1b, 0x20};   ///< Fields, lists, plots and canvases.
inline constexpr QColor panel{0x23, 0x26, 0x2d};
inline constexpr QColor raised{0x31, 0x35, 0x3f}; ///< Buttons and timeline cells.
inline constexpr QColor hover{0x3c, 0x41, 0x4d};
inline constexpr QColor line{0x3a, 0x3e, 0x49};
inline constexpr QColor checkerDark{0x26, 0x28, 0x2e};
inline constexpr QColor checkerLight{0x2f, 0x32, 0x39};

inline constexpr QColor text{0xdd, 0xe0, 0xe7};
inline constexpr QColor dimText{0x9a, 0xa1, 0xb0};
inline constexpr QColor disabledText{0x60, 0x66, 0x73};

inline constexpr QColor accent{0x6f, 0xcf, 0x7a};    ///< Focus, and what is switched on.
inline constexpr QColor selection{0x2f, 0x58, 0x41}; ///< Behind selected text and rows.
inline constexpr QColor changed{0xf2, 0xb8, 0x4b};   ///< A value that differs from the original.
inline constexpr QColor warning{0xf2, 0xb8, 0x4b};
inline constexpr QColor error{0xf2, 0x6d, 0x6d};

inline constexpr QColor playhead{0xf5, 0xf0, 0xdc};
inline constexpr QColor fightTime{0x5c, 0xe1, 0xe6}; ///< Where the fight is, on the scrubber and the timeline.
inline constexpr QColor hitBox{0xff, 0x5c, 0x5c};
inline constexpr QColor hurtBox{0x55, 0xaa, 0xff};
inline constexpr QColor pivot{0xff, 0xe0, 0x5c};
inline constexpr QColor event{0xc5, 0x92, 0xff};
inline constexpr QColor point{0x5c, 0xe6, 0xb8};
inline constexpr QColor branch{0xff, 0xa9, 0x5c};
inline constexpr QColor axisX{0xff, 0x7d, 0x6e};
inline constexpr QColor axisY{0x7d, 0xdb, 0x84};
inline constexpr QColor axisRoll{0x6c, 0xb6, 0xff};

/// `alpha` is from 0 to 255.
inline QColor translucent(QColor colour, int alpha)
{
    return {colour.red(), colour.green(), colour.blue(), alpha};
}

} // namespace sprout::colours
