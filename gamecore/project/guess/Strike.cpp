#include "gamecore/project/guess/Strike.h"

namespace sprout {
namespace {

/// In pixels of art, forward from the pivot.
double reachOf(const Sprite& sprite, const Step& step)
{
    const Frame& frame = sprite.frameOf(step);
    if (frame.pixels.isNull())
        return 0;
    const Box art = Box::of(frame.trimRect());
    return sprite.drawnFacingLeft ? step.pivot.x - art.x : art.right() - step.pivot.x;
}

/// From the pivot to the tip, over the height of the body and of whatever is drawn well in front of it.
Box strikeBox(const Sprite& sprite, const Step& step, const Box& body)
{
    const double forward = sprite.drawnFacingLeft ? -1 : 1;
    const double reach = std::round(std::max(reachOf(sprite, step), body.width / 2 + body.height / 3));
    double top = step.pivot.y - std::ceil(body.height * 0.8);
    double bottom = step.pivot.y - std::floor(body.height * 0.1);
    const Frame& frame = sprite.frameOf(step);
    const Box outerHalf =
        Box::between({step.pivot.x + forward * std::max(reach / 2, body.width), 0},
                     {step.pivot.x + forward * std::max(reach, body.width), double(frame.size.height())});
    if (const QRect tip = outerHalf.toRect().toRect() & frame.trimRect(); !tip.isEmpty()) {
        if (const QRect drawn = visibleBounds(frame.pixels.copy(tip.translated(-frame.offset))); !drawn.isEmpty()) {
            top = std::min<double>(top, tip.y() + drawn.y());
            bottom = std::max<double>(bottom, tip.y() + drawn.y() + drawn.height());
        }
    }
    return Box::between({step.pivot.x, bottom}, {step.pivot.x + forward * reach, top});
}

} // namespace

std::size_t strikingStep(const Sprite& sprite, const Clip& clip, const Box& body)
{
    const auto reach = [&](const Step& step) { return reachOf(sprite, step); };
    const std::span later = std::span(clip.steps).subspan(clip.steps.size() > 1 ? 1 : 0);
    const double enough = reach(std::ranges::max(later, {}, reach)) - body.width / 4;
    const auto reaches = [&](const Step& step) { return reach(step) >= enough; };
    if (std::ranges::all_of(clip.steps, reaches))
        return clip.steps.size() / 2;
    return std::size_t(&*std::ranges::find_if(later, reaches) - clip.steps.data());
}

void addStrike(const Sprite& sprite, Clip& clip, const Box& body, bool isHeavy)
{
    const std::size_t index = strikingStep(sprite, clip, body);
    Step& strike = clip.steps[index];
    HitBox hit{.box = strikeBox(sprite, strike, body)};
    if (isHeavy)
        hit = {hit.box, 22, 620, 40, HitBox::automaticHitStop, 0, "hit-heavy", "heavy", {"effects", "hit-heavy"}};
    strike.hitBoxes.push_back(hit);
    strike.events.push_back({.sound = isHeavy ? Id("swing-heavy") : Id("swing")});
    if (isRetimed(sprite, clip))
        return;
    const std::span steps(clip.steps);
    hurry(steps.first(index), Ticks(isHeavy ? 14 : 7));
    hurry(steps.subspan(index, 1), Ticks(6));
    hurry(steps.subspan(index + 1), Ticks(isHeavy ? 20 : 12));
}

void hurry(std::span<Step> steps, Ticks most)
{
    Duration total{};
    for (const Step& step : steps)
        total += step.duration;
    if (total <= most)
        return;
    // Each gets a tick, and a share of the rest in whole ticks. More steps than ticks have to split them.
    const auto count = std::ssize(steps);
    const double spare = double(most.count() - count);
    Duration before{};
    for (Step& step : steps) {
        const auto sharedBy = [&](Duration time) { return std::lround(spare * toMs(time) / toMs(total)); };
        const Duration after = before + step.duration;
        step.duration = spare < 0 ? Duration(most) / count : Duration(Ticks(1 + sharedBy(after) - sharedBy(before)));
        before = after;
    }
}

bool isRetimed(const Sprite& sprite, const Clip& clip)
{
    return std::ranges::any_of(clip.steps,
                               [&](const Step& step) { return step.duration != sprite.frameOf(step).duration; });
}

} // namespace sprout
