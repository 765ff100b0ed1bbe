#pragma once

#include <QImage>
#include <map>

namespace sprout::art {

/// The pixel font in white, by code point. Each image is 11 px high (2 for accents, 7 for capitals, 2 below the
/// baseline) and as wide as its advance.
std::map<char16_t, QImage> drawGlyphs();

} // namespace sprout::art
