#include "gamecore/sprite/Sprite.h"

#include <map>
#include <set>

namespace sprout {
namespace {

bool isSameArt(const Atlas& a, const Atlas& b)
{
    const auto identity = [](const Frame& frame) {
        return std::tie(frame.name, frame.hash, frame.missing, frame.duration, frame.pivot);
    };
    return &a == &b || (a.tags == b.tags && std::ranges::equal(a.frames, b.frames, {}, identity, identity));
}

} // namespace

const Clip* Sprite::findClip(Id clip) const
{
    const auto found = std::ranges::find(clips, clip, &Clip::id);
    return found == clips.end() ? nullptr : &*found;
}

Clip* Sprite::findClip(Id clip)
{
    return const_cast<Clip*>(std::as_const(*this).findClip(clip));
}

Id Sprite::freeClipId(const QString& clipName) const
{
    return Id::fromName(clipName, [this](Id clip) { return findClip(clip) != nullptr; });
}

Box Sprite::fromPivot(const Step& step, const Box& box, Facing facing) const
{
    const Facing way = isMirrored(facing) ? Facing::Left : Facing::Right;
    return Box::between(turned(box.topLeft() - step.pivot, way) * scale,
                        turned(box.bottomRight() - step.pivot, way) * scale);
}

Vector2 Sprite::offsetOf(const Step& step, Vector2 place) const
{
    return turned(place - step.pivot, drawnFacingLeft ? Facing::Left : Facing::Right) * scale;
}

Vector2 Sprite::placeOf(const Step& step, Vector2 offset) const
{
    return step.pivot + turned(offset, drawnFacingLeft ? Facing::Left : Facing::Right) / scale;
}

std::optional<Vector2> Sprite::offsetOf(const Clip& clip, const Step& step, const QString& point) const
{
    std::optional<Vector2> offset;
    bool isPast = false;
    for (const Step& other : clip.steps) {
        if (const Point* found = other.findPoint(point))
            offset = offsetOf(other, found->place);
        isPast |= other.id == step.id;
        if (isPast && offset)
            break;
    }
    return offset;
}

Vector2 Sprite::offsetOf(const Clip& clip, const Step& step, const Event& event) const
{
    return event.from == Anchor::Art     ? offsetOf(step, event.offset)
           : event.from == Anchor::Point ? offsetOf(clip, step, event.point).value_or(Vector2())
                                         : event.offset;
}

std::vector<const Clip*> Sprite::clipsFrom(Id clip, bool (Branch::*followed)() const) const
{
    std::vector<const Clip*> reached;
    const auto reach = [&](Id next) {
        if (const Clip* found = findClip(next); found && std::ranges::count(reached, found) == 0)
            reached.push_back(found);
    };
    reach(clip);
    for (std::size_t done = 0; done < reached.size();) {
        for (const Step& step : reached[done++]->steps) {
            for (const Branch& branch : step.branches) {
                if ((branch.*followed)())
                    reach(branch.clip);
            }
        }
    }
    return reached;
}

bool Sprite::operator==(const Sprite& other) const
{
    const auto tuning = [](const Sprite& sprite) {
        return std::tie(sprite.id, sprite.name, sprite.source, sprite.scale, sprite.drawnFacingLeft,
                        sprite.secondPalette, sprite.clips, sprite.exportOnSave);
    };
    return tuning(*this) == tuning(other) && isSameArt(*atlas, *other.atlas);
}

int sourceFrameCount(const Atlas& atlas)
{
    // Art that could not be read is missing as a whole, and keeps its order.
    const auto present = std::ranges::count(atlas.frames, false, &Frame::missing);
    return int(present > 0 ? present : std::ssize(atlas.frames));
}

Step makeStep(const Atlas& atlas, int frame, int id)
{
    const Frame& source = atlas.frames[std::size_t(frame)];
    Step step{.id = id,
              .frame = frame,
              .duration = source.duration,
              .pivot = source.pivotOrDefault(),
              .hurtBoxes = source.hurtBoxes};
    for (const Box& box : source.hitBoxes)
        step.hitBoxes.push_back({.box = box});
    return step;
}

void addClipsOfTags(Sprite& sprite, const std::function<bool(int)>& isWanted)
{
    // freeClipId() would search thousands of clips, and as many times over if their names give the same id.
    std::set<Id> taken;
    for (const Clip& clip : sprite.clips)
        taken.insert(clip.id);
    std::map<QString, int> repeats;

    for (int index = 0; index < std::ssize(sprite.atlas->tags); ++index) {
        if (isWanted && !isWanted(index))
            continue;
        const Tag& tag = sprite.atlas->tags[std::size_t(index)];
        Clip clip{.id = Id::fromName(tag.name),
                  .name = tag.name,
                  .direction = tag.direction,
                  .repeat = tag.repeat,
                  .tag = index};
        constexpr qsizetype roomForNumber = 7;
        const QString stem = clip.id.toString().left(qsizetype(Id::capacity) - roomForNumber);
        while (!taken.insert(clip.id).second)
            clip.id = Id::fromName(QString(stem + u'-' + QString::number(++repeats[stem] + 1)));
        for (const int frame : tag.frames)
            clip.steps.push_back(makeStep(*sprite.atlas, frame, int(clip.steps.size())));
        sprite.clips.push_back(std::move(clip));
    }
}

} // namespace sprout
