#pragma once

#include "gamecore/base/Progress.h"
#include "gamecore/sprite/Sampler.h"
#include "gamecore/sprite/Sprite.h"

namespace sprout {

/// The steps of one pass in the order in which they play, for formats that know no directions or repeats.
std::vector<const Step*> stepsAsPlayed(const Clip& clip);
/// The same, with their times.
std::vector<Showing> showingsOf(const Clip& clip);

/// One pass of a clip as pictures of one size, with the pivot at one place. The sprite and clip must outlive it.
class ClipFilm {
public:
    ClipFilm(const Sprite& sprite, const Clip& clip, double scale);

    const std::vector<const Step*>& steps() const { return m_steps; }
    QSize size() const { return m_bounds.size(); }
    /// Where the step's own canvas has its top left corner.
    QPoint cornerOf(const Step& step) const;
    /// ARGB32.
    QImage pictureAt(std::size_t index) const;

    struct Gif {
        QByteArray bytes;
        std::vector<int> frames; ///< For each step, the GIF's frame that shows it, or shows in its stead.
    };
    Gif toGif(Progress* progress) const;

private:
    const Sprite& m_sprite;
    const Clip& m_clip;
    double m_scale;
    std::vector<const Step*> m_steps;
    QRect m_bounds; ///< From the pivot.
};

} // namespace sprout
