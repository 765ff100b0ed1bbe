#include "gamecore/project/Repaints.h"

#include "gamecore/project/Rematch.h"

#include <span>

namespace sprout {
namespace {

/// Whether `atlas` is `art`, give or take what rematch() adds.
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

std::shared_ptr<const Atlas> withoutPixels(const Atlas& art)
{
    auto bare = std::make_shared<Atlas>(art);
    bare->pages.clear();
    for (Frame& frame : bare->frames) {
        frame.pixels = {};
        frame.prepared.reset();
    }
    return bare;
}

} // namespace

void Repaints::add(const Source& source, std::shared_ptr<const Atlas> art)
{
    const auto known = std::ranges::find(m_histories, source, &History::source);
    auto& versions = (known == m_histories.end() ? m_histories.emplace_back(History{source}) : *known).versions;
    if (!versions.empty())
        versions.back() = withoutPixels(*versions.back());
    versions.push_back(std::move(art));
}

ContentPtr Repaints::appliedTo(const ContentPtr& content) const
{
    std::shared_ptr<Content> newer;
    for (const Sprite& sprite : content->sprites.all()) {
        const auto history = std::ranges::find(m_histories, sprite.source, &History::source);
        if (history == m_histories.end())
            continue;
        const auto& versions = history->versions;
        const auto own = std::find_if(versions.rbegin(), versions.rend(),
                                      [&](const auto& art) { return isMadeFrom(*sprite.atlas, *art); });
        for (const auto& art : std::span(own.base(), versions.end())) {
            if (!newer)
                newer = std::make_shared<Content>(*content);
            newer->sprites.put(rematch(*newer->sprites.find(sprite.id), art));
        }
    }
    return newer ? newer : content;
}

} // namespace sprout
