#include "editor/clips/StepEdits.h"

#include "gamecore/base/Lists.h"

#include <numeric>
#include <ranges>

namespace sprout {
namespace {

constexpr Duration longestStep = 1h;

int countBefore(const StepIndices& indices, int place)
{
    return int(std::ranges::lower_bound(indices, place) - indices.begin());
}

StepIndices placeSteps(Clip& clip, int before, const std::vector<Step>& steps)
{
    clip.steps.insert(clip.steps.begin() + before, steps.begin(), steps.end());
    if (before < clip.introSteps)
        clip.introSteps += int(steps.size());
    return steps.empty() ? StepIndices() : stepRange(before, before + int(steps.size()) - 1);
}

/// Shares `total` out in multiples of `grain`, as `weights` ask. Rounding the running sum loses nothing.
std::vector<Duration> shareOut(Duration total, const std::vector<Duration>& weights, Duration grain)
{
    const Duration whole = std::reduce(weights.begin(), weights.end());
    std::vector<Duration> shares;
    Duration weighed{};
    Duration given{};
    for (const Duration weight : weights) {
        weighed += weight;
        const Duration end = grain * std::llround(double(total / grain) * toSeconds(weighed) / toSeconds(whole));
        shares.push_back(end - std::exchange(given, end));
    }
    return shares;
}

} // namespace

StepIndices stepRange(int a, int b)
{
    StepIndices indices(std::size_t(std::abs(a - b)) + 1);
    std::iota(indices.begin(), indices.end(), std::min(a, b));
    return indices;
}

std::vector<Step> stepsAt(const Clip& clip, const StepIndices& indices)
{
    return listOf(indices, [&](int index) { return clip.steps[index]; });
}

Duration totalDuration(const Clip& clip, const StepIndices& indices)
{
    Duration total{};
    for (const int index : indices)
        total += clip.steps[index].duration;
    return total;
}

std::vector<Step> stepsShowing(const Atlas& atlas, const std::vector<int>& frames)
{
    int id = 0;
    return listOf(frames, [&](int frame) { return makeStep(atlas, frame, id++); });
}

StepIndices insertSteps(Clip& clip, int before, std::vector<Step> steps)
{
    for (int id = clip.freeStepId(); Step & step : steps)
        step.id = id++;
    return placeSteps(clip, before, steps);
}

void removeSteps(Clip& clip, const StepIndices& indices)
{
    StepIndices kept;
    std::ranges::set_difference(std::views::iota(0, int(clip.steps.size())), indices, std::back_inserter(kept));
    clip.steps = stepsAt(clip, kept);
    clip.introSteps -= countBefore(indices, clip.introSteps);
}

StepIndices moveSteps(Clip& clip, const StepIndices& indices, int before)
{
    const int place = before - countBefore(indices, before);
    const bool staysInIntro = before <= clip.introSteps && countBefore(indices, clip.introSteps) == std::ssize(indices);
    const int intro = clip.introSteps;
    const std::vector<Step> moved = stepsAt(clip, indices);
    removeSteps(clip, indices);
    StepIndices placed = placeSteps(clip, place, moved);
    if (staysInIntro)
        clip.introSteps = intro;
    return placed;
}

void reverseSteps(Clip& clip, const StepIndices& indices)
{
    for (std::size_t i = 0; i < indices.size() / 2; ++i)
        std::swap(clip.steps[indices[i]], clip.steps[indices[indices.size() - 1 - i]]);
}

void setDuration(Step& step, Duration duration)
{
    step.duration = std::clamp(duration, Duration(), longestStep);
}

void fitDurations(Clip& clip, const StepIndices& indices, Duration total)
{
    const bool isInstant = totalDuration(clip, indices) == Duration();
    const auto weights = listOf(indices, [&](int index) { return isInstant ? oneTick : clip.steps[index].duration; });

    for (const Duration grain : {oneTick, Duration(1ms), Duration(1)}) {
        const auto isWhole = [grain](Duration time) { return time % grain == Duration(); };
        if (!isWhole(total) || !std::ranges::all_of(weights, isWhole))
            continue;
        const std::vector<Duration> shares = shareOut(total, weights, grain);
        for (std::size_t i = 0; i < indices.size(); ++i)
            setDuration(clip.steps[indices[i]], shares[i]);
        if (std::ranges::count(shares, Duration()) == std::ranges::count(weights, Duration()))
            return;
    }
}

void multiplyDurations(Clip& clip, const StepIndices& indices, double factor)
{
    for (const int index : indices)
        setDuration(clip.steps[index], fromMs(toMs(clip.steps[index].duration) * factor));
}

} // namespace sprout
