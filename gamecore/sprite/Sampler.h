#pragma once

#include "gamecore/sprite/Clip.h"

namespace sprout {

/// One time that a step is shown.
struct Showing {
    int step = 0;           ///< Index into the clip's steps.
    std::int64_t cycle = 0; ///< How often the repeating part has come round before.
    Duration start{};       ///< Clip time at which it begins.
};

/// Says what a clip shows when. The game, previews and exports all ask this, so they agree. Making one allocates
/// nothing; the clip must outlive it.
class Sampler {
public:
    explicit Sampler(const Clip& clip);

    /// The whole of a clip that ends; the intro and one cycle of an endless one.
    Duration length() const { return m_length; }
    /// An endless clip never finishes, unless it takes no time at all.
    bool isFinished(Duration time) const { return !m_endless && time >= m_length; }
    /// What shows at `time`. A finished clip holds its last step, and an empty one shows nothing.
    std::optional<Showing> at(Duration time) const;
    /// The showings that begin in `from` <= time < `to`, in order, steps of no length included; at most `limit`.
    std::vector<Showing> beginningIn(Duration from, Duration to, std::size_t limit = 256) const;
    /// Every showing within length(), in order.
    std::vector<Showing> onePass() const;

private:
    /// A place in the endless order of showings.
    struct Cursor {
        std::int64_t position = 0;
        Duration start{};
    };

    int stepAt(std::int64_t position) const;
    Duration durationAt(std::int64_t position) const;
    Duration sum(std::int64_t first, std::int64_t count) const;
    Cursor startOfCycleAt(Duration time) const;
    Showing showingAt(Cursor cursor) const;
    void advance(Cursor& cursor) const;

    const Clip* m_clip;
    int m_intro = 0;
    int m_body = 0;
    int m_period = 0; ///< Showings in one cycle.
    std::int64_t m_passShowings = 0;
    Duration m_introLength{};
    Duration m_cycleLength{};
    Duration m_length{};
    bool m_endless = false;
};

} // namespace sprout
