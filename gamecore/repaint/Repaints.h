#pragma once

#include "gamecore/content/Content.h"

#include <functional>

namespace sprout {

/// The versions that sources have been through while the program ran. Any older snapshot of the content can be brought
/// up to date, by the same small changes as the present one was, so tuning ends up on the same frames.
class Repaints {
public:
    void add(const Source& source, std::shared_ptr<const Atlas> art);

    /// `content` itself, if its art is the newest.
    ContentPtr appliedTo(const ContentPtr& content) const;

    /// Whether the sprite holds pixels that appliedTo() would replace, and so has no need of.
    bool hasStalePixels(const Sprite& sprite) const;

    /// Calls `change` for each version, as for a sprite whose files have moved.
    void rewrite(const std::function<void(Source&, std::shared_ptr<const Atlas>&)>& change);

private:
    struct Versions {
        Source source;
        std::vector<std::shared_ptr<const Atlas>> arts; ///< Only the last has its pixels.
    };

    std::vector<Versions> m_sources;
};

/// Whether `atlas` is `art`, give or take pixels and what rematch() adds.
bool isMadeFrom(const Atlas& atlas, const Atlas& art);

} // namespace sprout
