#include "gamecore/repaint/Repaints.h"

#include "gamecore/repaint/Rematch.h"

#include <span>

namespace sprout {

namespace {

bool hasPixels(const Atlas& atlas)
{
    return !atlas.frames.empty() && atlas.frames[0].prepared;
}

} // namespace

bool isMadeFrom(const Atlas& atlas, const Atlas& art)
{
    const auto look = [](const Frame& frame) {
        return std::tuple(std::tie(frame.hash, frame.name, frame.missing, frame.duration, frame.pivot, frame.hurtBoxes,
                                   frame.hitBoxes),
                          frame.region.value_or(Region()).rect);
    };
    const auto frames = std::span(atlas.frames).first(sourceFrameCount(atlas));
    const auto problems = std::span(atlas.problems).first(std::min(atlas.problems.size(), art.problems.size()));
    return &atlas == &art ||
           (atlas.tags == art.tags && atlas.layers == art.layers && atlas.files == art.files &&
            std::ranges::equal(problems, art.problems) && std::ranges::equal(frames, art.frames, {}, look, look));
}

void Repaints::add(const Source& source, std::shared_ptr<const Atlas> art)
{
    const auto known = std::ranges::find(m_sources, source, &Versions::source);
    auto& arts = (known == m_sources.end() ? m_sources.emplace_back(Versions{source}) : *known).arts;
    if (!arts.empty())
        arts.back() = recordOf(*arts.back());
    arts.push_back(std::move(art));
}

ContentPtr Repaints::appliedTo(const ContentPtr& content) const
{
    std::shared_ptr<Content> newer;
    for (const Sprite& sprite : content->sprites.all()) {
        const auto versions = std::ranges::find(m_sources, sprite.source, &Versions::source);
        if (versions == m_sources.end())
            continue;
        const auto& arts = versions->arts;
        const auto own =
            std::find_if(arts.rbegin(), arts.rend(), [&](const auto& art) { return isMadeFrom(*sprite.atlas, *art); });
        const bool needsOnlyPixels = own == arts.rbegin() && !hasPixels(*sprite.atlas);
        for (const auto& art : std::span(own.base() - int(needsOnlyPixels), arts.end())) {
            if (!newer)
                newer = std::make_shared<Content>(*content);
            newer->sprites.put(rematch(*newer->sprites.find(sprite.id), art));
        }
    }
    return newer ? newer : content;
}

bool Repaints::hasStalePixels(const Sprite& sprite) const
{
    const auto versions = std::ranges::find(m_sources, sprite.source, &Versions::source);
    return versions != m_sources.end() && hasPixels(*sprite.atlas) && sprite.atlas->read != versions->arts.back()->read;
}

void Repaints::rewrite(const std::function<void(Source&, std::shared_ptr<const Atlas>&)>& change)
{
    for (Versions& versions : m_sources) {
        const Source before = versions.source;
        for (std::shared_ptr<const Atlas>& art : versions.arts)
            change(versions.source = before, art);
    }
}

} // namespace sprout
