#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/base/Time.h"

#include <QImage>
#include <memory>

namespace sprout {

/// Fits frames' times to a GIF's delays. What a delay rounds away is owed to, or by, the frames after it.
class GifClock {
public:
    /// Zero for a frame that is left out.
    Duration delayFor(Duration duration);

private:
    Duration m_owed{};
    bool m_hasBegun = false;
};

struct GifOptions {
    /// Pixels less than half opaque become clear. Without it alpha is ignored, and only what changes is stored.
    bool transparent = false;
    int plays = 0; ///< 0 is endless.
};

/// Encodes an animated GIF one frame at a time. A frame of up to 255 colours keeps them exactly. Viewers slow down
/// delays under 20 ms, so frames that come faster are dropped, and the whole keeps its length.
class GifWriter {
public:
    explicit GifWriter(QSize size, GifOptions options = {});
    ~GifWriter();

    /// `image` has the writer's size, and any format.
    void add(const QImage& image, Duration duration);
    /// How many were kept so far.
    int frameCount() const;
    /// The file's bytes, for writeFile(). Call it once, last.
    Result<QByteArray> finish();

private:
    class Encoder;
    std::unique_ptr<Encoder> m_encoder;
};

} // namespace sprout
