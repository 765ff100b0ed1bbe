#pragma once

#include "gamecore/base/Job.h"
#include "gamecore/base/Problem.h"
#include "gamecore/base/Time.h"

#include <QImage>
#include <memory>

struct st_gif;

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
    int frameCount() const { return m_frames; }
    /// The file's bytes, for writeFile(). Call it once, last.
    Result<QByteArray> finish();

private:
    bool close();

    QSize m_size;
    GifOptions m_options;
    QByteArray m_bytes;
    st_gif* m_gif = nullptr;
    QImage m_previous;
    GifClock m_clock;
    bool m_isSound = true;
    int m_frames = 0;
    int m_compressed = 0; ///< Read it only after waiting for the compressor.
    Job m_compressor;     ///< Works on each frame while the next is drawn and quantised.
};

} // namespace sprout
