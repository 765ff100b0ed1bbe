#include "editor/animation/model/FrameData.h"

#include "gamecore/sprite/Sampler.h"

namespace sprout {

std::optional<FrameData> frameDataOf(const Clip& clip)
{
    if (std::ranges::none_of(clip.steps, &Step::attacks))
        return std::nullopt;
    // However often the clip repeats, every step that attacks shows near each end of the pass.
    const Sampler sampler(clip);
    const std::size_t enough = 4 * clip.steps.size() + 2;
    Duration twiceThrough{};
    for (const Step& step : clip.steps)
        twiceThrough += 2 * step.duration;
    const auto attacks = [&](const Showing& showing) { return clip.steps[showing.step].attacks(); };
    const Duration end = sampler.length() + Duration(sampler.isFinished(sampler.length()) ? 1 : 0);
    const std::vector<Showing> head = sampler.beginningIn({}, end, enough);
    const std::vector<Showing> tail =
        sampler.beginningIn(std::max(end - twiceThrough - oneTick, Duration()), end, 2 * enough);
    const auto first = std::ranges::find_if(head, attacks);
    const auto last = std::find_if(tail.rbegin(), tail.rend(), attacks);
    if (first == head.end())
        return std::nullopt;
    const Showing& final = last == tail.rend() ? *std::find_if(head.rbegin(), head.rend(), attacks) : *last;
    const Duration activeEnd = final.start + clip.steps[final.step].duration;
    return FrameData{first->start, activeEnd - first->start, sampler.length() - activeEnd};
}

} // namespace sprout
