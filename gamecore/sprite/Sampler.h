#pragma once

#include "gamecore/sprite/Clip.h"

namespace sprout {

/// One showing of a step.
struct Visit {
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
    std::optional<Visit> at(Duration time) const;
    /// The visits that begin in `from` <= time < `to`, in order, steps of no length included; at most `limit`.
    std::vector<Visit> beginningIn(Duration from, Duration to, std::size_t limit = 256) const;
    /// Every visit within length(), in order.
    std::vector<Visit> onePass() const;

private:
    /// A place in the endless order of visits.
    struct Cursor {
        std::int64_t position = 0;
        Duration start{};
    };

    int stepAt(std::int64_t position) const;
    Duration durationAt(std::int64_t position) const;
    Duration sum(std::int64_t first, std::int64_t count) const;
    Cursor startOfCycleAt(Duration time) const;
    Visit visitAt(Cursor cursor) const;
    void advance(Cursor& cursor) const;

    const Clip* m_clip;
    int m_intro = 0;
    int m_body = 0;
    int m_period = 0; ///< Visits in one cycle.
    std::int64_t m_passVisits = 0;
    Duration m_introLength{};
    Duration m_cycleLength{};
    Duration m_length{};
    bool m_endless = false;
};

} // namespace sprout
