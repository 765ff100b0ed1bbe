#include "editor/animation/timeline/TimelineLayout.h"

namespace sprout {
namespace {

constexpr int rulerHeight = 22;
constexpr int narrowestCell = 10;
constexpr int widestCell = 8000;
constexpr int edgeReach = 4;
constexpr int lanesBelowFrames = 6;

} // namespace

Lane laneOf(PartKind kind)
{
    return Lane(int(Lane::HitBoxes) + int(kind));
}

std::optional<PartKind> partKindOf(Lane lane)
{
    if (lane < Lane::HitBoxes || lane > Lane::Branches)
        return std::nullopt;
    return PartKind(int(lane) - int(Lane::HitBoxes));
}

QRect sliceOf(const QRect& whole, int index, int count)
{
    const int left = whole.width() * index / count;
    return {whole.x() + left, whole.y(), whole.width() * (index + 1) / count - left, whole.height()};
}

void TimelineLayout::setClip(const Clip* clip, double pixelsPerTick)
{
    m_clip = clip;
    m_pixelsPerTick = pixelsPerTick;
    m_edges.resize(1);
    m_starts.resize(1);
    if (!clip)
        return;
    double edge = 0;
    for (const Step& step : clip->steps) {
        edge += std::clamp<double>(toTicks(step.duration) * pixelsPerTick, narrowestCell, widestCell);
        m_edges.push_back(int(std::lround(edge)));
        m_starts.push_back(m_starts.back() + step.duration);
    }
}

void TimelineLayout::setView(QSize size, int scroll)
{
    m_size = size;
    m_scroll = scroll;
}

double TimelineLayout::fittingScale() const
{
    const double ticks = std::max(toTicks(m_starts.back()), 1.0);
    const double steps = std::max(stepCount(), 1);
    const double room = m_size.width() - gutter - endMargin;
    // A clip too long to fit must be scrolled anyway, so its cells may as well be roomy.
    const double cell = room / steps < 24 ? 48 : std::min(room / steps, 140.0);
    return cell * steps / ticks;
}

QRect TimelineLayout::lane(Lane lane) const
{
    const int thin = std::clamp((m_size.height() - rulerHeight) / 11, 15, 26);
    const int frames = std::clamp(m_size.height() - rulerHeight - lanesBelowFrames * thin, 24, 220);
    if (lane == Lane::Ruler)
        return {0, 0, m_size.width(), rulerHeight};
    if (lane == Lane::Frames)
        return {0, rulerHeight, m_size.width(), frames};
    return {0, rulerHeight + frames + (int(lane) - int(Lane::HitBoxes)) * thin, m_size.width(), thin};
}

QRect TimelineLayout::cell(int step, Lane lane) const
{
    const QRect row = this->lane(lane);
    return {edgeX(step), row.y(), edgeX(step + 1) - edgeX(step), row.height()};
}

QRect TimelineLayout::chip(int step, Part part) const
{
    return sliceOf(cell(step, laneOf(part.kind)), part.index, partCount(m_clip->steps[step], part.kind));
}

int TimelineLayout::xOf(Playhead playhead) const
{
    return int(std::lround(std::lerp(edgeX(playhead.step), edgeX(playhead.step + 1), playhead.along)));
}

int TimelineLayout::xOf(Duration time) const
{
    const int step = int(std::ranges::upper_bound(m_starts, time) - m_starts.begin()) - 1;
    if (step == stepCount())
        return edgeX(step) + int(std::lround(toTicks(time - m_starts[step]) * m_pixelsPerTick));
    return xOf(Playhead{step, toTicks(time - m_starts[step]) / toTicks(m_starts[step + 1] - m_starts[step])});
}

Playhead TimelineLayout::playheadAt(int x) const
{
    if (stepCount() == 0)
        return {};
    const int after = int(std::ranges::upper_bound(m_edges, x - edgeX(0)) - m_edges.begin());
    const int step = std::clamp(after - 1, 0, stepCount() - 1);
    return {step, std::clamp(double(x - edgeX(step)) / (edgeX(step + 1) - edgeX(step)), 0.0, 1.0)};
}

int TimelineLayout::gapAt(int x) const
{
    const Playhead nearest = playheadAt(x);
    return nearest.step < 0 ? 0 : nearest.step + (nearest.along >= 0.5 ? 1 : 0);
}

TimelineSpot TimelineLayout::spotAt(QPoint point) const
{
    TimelineSpot spot{.inGutter = point.x() < gutter};
    while (spot.lane < Lane::Flags && point.y() > lane(spot.lane).bottom())
        spot.lane = Lane(int(spot.lane) + 1);
    if (spot.inGutter || stepCount() == 0)
        return spot;

    const int gap = gapAt(point.x());
    if (spot.lane == Lane::Frames && gap > 0) {
        const int reach = std::min(edgeReach, (edgeX(gap) - edgeX(gap - 1)) / 4);
        spot.onEdge = std::abs(point.x() - edgeX(gap)) <= reach;
    }
    if (spot.onEdge)
        spot.step = gap - 1;
    else if (point.x() < edgeX(stepCount()))
        spot.step = playheadAt(point.x()).step;

    if (const std::optional<PartKind> kind = partKindOf(spot.lane); kind && spot.step >= 0) {
        for (int index = 0; index < partCount(m_clip->steps[spot.step], *kind); ++index) {
            if (chip(spot.step, {*kind, index}).contains(point))
                spot.part = Part{*kind, index};
        }
    }
    return spot;
}

} // namespace sprout
