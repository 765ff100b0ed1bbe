#pragma once

#include "gamecore/content/Content.h"

namespace sprout {

/// The versions that sources have been through while the program ran. Any older snapshot of the content can be brought
/// up to date, by the same small changes as the present one was, so tuning ends up on the same frames.
class Repaints {
public:
    void add(const Source& source, std::shared_ptr<const Atlas> art);
    /// `content` itself, if its art is the newest.
    ContentPtr appliedTo(const ContentPtr& content) const;

private:
    struct History {
        Source source;
        std::vector<std::shared_ptr<const Atlas>> versions; ///< Only the last has its pixels.
    };

    std::vector<History> m_histories;
};

} // namespace sprout
