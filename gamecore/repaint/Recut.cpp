#include "gamecore/repaint/Recut.h"

#include "gamecore/repaint/CarryOver.h"

#include <map>

namespace sprout {
namespace {

QRect cellOf(const Frame& frame)
{
    return {frame.region ? frame.region->rect.topLeft() : QPoint(), frame.size};
}

/// Where the frame's art lies on its picture.
QRect drawnPartOf(const Frame& frame)
{
    return frame.trimmedSize.isEmpty() ? cellOf(frame)
                                       : QRect(cellOf(frame).topLeft() + frame.offset, frame.trimmedSize);
}

/// The frames of each picture, by its name. A cell is named after its picture and its number, and a lone sheet's by
/// its number alone.
std::map<QString, std::vector<int>> framesByPicture(const Atlas& atlas)
{
    std::map<QString, std::vector<int>> pictures;
    for (int index = 0; index < std::ssize(atlas.frames); ++index) {
        const Frame& frame = atlas.frames[index];
        const qsizetype bar = std::max<qsizetype>(0, frame.name.lastIndexOf(u'_'));
        const bool isWholeSheet = frame.region && sourceFrameCount(atlas) == 1;
        pictures[isWholeSheet ? QString() : frame.region ? frame.name.first(bar) : frame.name].push_back(index);
    }
    return pictures;
}

/// Which of `frames` shows the most of the art of `frame`, if any does.
std::optional<int> mostOverlapping(const Frame& frame, const Atlas& atlas, const std::vector<int>& frames)
{
    const auto overlap = [&, drawn = drawnPartOf(frame)](int other) {
        const QRect shared = drawn & drawnPartOf(atlas.frames[other]);
        return std::int64_t(shared.width()) * shared.height();
    };
    const auto best = std::ranges::max_element(frames, {}, overlap);
    return best != frames.end() && overlap(*best) > 0 ? std::optional(*best) : std::nullopt;
}

std::vector<int> recutFrames(const Sprite& sprite, const Clip& clip, const Atlas& art, const Pieces& pieces)
{
    std::vector<int> frames;
    for (int previous = -1; const Step& step : clip.steps) {
        const bool isRepeated = std::exchange(previous, step.frame) == step.frame;
        for (const Piece& piece : pieces[step.frame]) {
            if (isRepeated || frames.empty() || frames.back() != piece.frame)
                frames.push_back(piece.frame);
        }
    }
    if (frames.empty())
        return frames;
    // A clip of one row or column keeps to one, though its old cells took in some of the next.
    for (const auto edge : {&QRect::top, &QRect::left}) {
        const auto lineOf = [&](const Step& step) { return (cellOf(sprite.frameOf(step)).*edge)(); };
        if (std::ranges::count(clip.steps, lineOf(clip.steps[0]), lineOf) < std::ssize(clip.steps))
            continue;
        const auto farEdge = edge == &QRect::top ? &QRect::bottom : &QRect::right;
        const int end = (cellOf(art.frames[frames[0]]).*farEdge)();
        std::erase_if(frames, [&](int frame) { return (cellOf(art.frames[frame]).*edge)() > end; });
        break;
    }
    return frames;
}

} // namespace

Pieces piecesOfFrames(const Atlas& before, const Atlas& after)
{
    Pieces pieces(before.frames.size());
    const auto add = [&](int from, int to) {
        const QPoint shift = cellOf(before.frames[from]).topLeft() - cellOf(after.frames[to]).topLeft();
        pieces[from].push_back({to, {double(shift.x()), double(shift.y())}});
    };
    std::map<QString, std::vector<int>> newFrames = framesByPicture(after);
    for (const auto& [picture, oldFrames] : framesByPicture(before)) {
        for (const int frame : newFrames[picture]) {
            if (const std::optional<int> from = mostOverlapping(after.frames[frame], before, oldFrames))
                add(*from, frame);
        }
        for (const int frame : oldFrames) {
            if (!pieces[frame].empty())
                continue;
            if (const std::optional<int> to = mostOverlapping(before.frames[frame], after, newFrames[picture]))
                add(frame, *to);
        }
    }
    // A frame that was lost no longer knows its place.
    for (int frame = sourceFrameCount(before); frame < std::ssize(pieces); ++frame) {
        const auto back = std::ranges::find_if(after.frames, [&lost = before.frames[frame]](const Frame& each) {
            return each.name == lost.name && each.size == lost.size;
        });
        if (back != after.frames.end())
            pieces[frame] = {{int(back - after.frames.begin())}};
    }
    return pieces;
}

Sprite recut(const Sprite& sprite, const std::shared_ptr<const Atlas>& art, const Pieces& pieces,
             const std::set<Id>& kept)
{
    std::vector<Match> firstPieces;
    for (const std::vector<Piece>& ofFrame : pieces)
        firstPieces.push_back({ofFrame.empty() ? Match::gone : ofFrame[0].frame});
    const std::vector<Match> tags = matchTags(*sprite.atlas, *art, firstPieces);

    Sprite result = sprite;
    result.atlas = art;
    result.history.reset();
    result.clips.clear();
    for (Clip clip : sprite.clips) {
        std::vector<int> frames = recutFrames(sprite, clip, *art, pieces);
        bool isGone = frames.empty() && !clip.steps.empty();
        if (clip.tag >= 0) {
            const Tag& before = sprite.atlas->tags[clip.tag];
            clip.tag = tags[clip.tag].index;
            isGone = clip.tag == Match::gone;
            if (!isGone && clip.name == before.name)
                clip.name = art->tags[clip.tag].name;
            if (!isGone && std::ranges::equal(clip.steps, before.frames, {}, &Step::frame))
                frames = art->tags[clip.tag].frames;
        }
        // A clip that had lost its picture takes all of it back.
        const auto isLost = [&](const Step& step) { return sprite.frameOf(step).missing; };
        if (const auto tag = std::ranges::find(art->tags, clip.name, &Tag::name);
            tag != art->tags.end() && std::ranges::all_of(clip.steps, isLost))
            frames = tag->frames;
        if (isGone && !kept.contains(clip.id))
            continue;
        clip.steps.clear();
        for (const int frame : frames)
            clip.steps.push_back(makeStep(*art, frame, int(clip.steps.size())));
        result.clips.push_back(std::move(clip));
    }
    addClipsForNewTags(result, tags);
    return result;
}

} // namespace sprout
