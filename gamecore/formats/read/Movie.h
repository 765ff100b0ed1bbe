#pragma once

#include "gamecore/formats/read/AtlasBuilder.h"

namespace sprout {

/// The frames of a picture file, named by their numbers.
struct Movie {
    std::vector<Frame> frames;
    int plays = 0; ///< 0 is endless.
};

/// Whether these are the bytes of a GIF, WebP or PNG of more than one frame. Fails if such a file is cut short.
bool isAnimated(const QByteArray& bytes);

/// Takes only bytes that are isAnimated(). Any thread may call it.
Movie readMovie(AtlasBuilder& builder, const QByteArray& bytes);

} // namespace sprout
