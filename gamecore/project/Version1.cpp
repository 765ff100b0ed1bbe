#include "gamecore/project/Version1.h"

#include "gamecore/formats/Import.h"
#include "gamecore/project/Links.h"
#include "gamecore/repaint/FrameMatch.h"

#include <QHash>
#include <QRegularExpression>
#include <QTransform>

namespace sprout {
namespace {

/// A frame as it is read now, and how to get to its canvas from that of the frame that it was read as.
struct Rereading {
    const Frame* frame = nullptr;
    QTransform move;

    Vector2 operator()(Vector2 point) const
    {
        const QPointF moved = move.map(QPointF(point.x, point.y));
        return {moved.x(), moved.y()};
    }
    Box operator()(const Box& box) const { return Box::of(move.mapRect(box.toRect())); }
};

/// The sheet of an Animate atlas is read only by name.
void nameAnimateSheets(Sprite& sprite)
{
    static const QRegularExpression sheet(QStringLiteral(R"(^((?:.*/)?spritemap\d*)(_0)?$)"));
    for (const Frame& frame : sprite.atlas->frames) {
        const QString name = sheet.match(frame.name).captured(1);
        if (!name.isEmpty() && !sprite.source.slicingOf.contains(name))
            sprite.source.slicingOf[name] = sprite.source.slicing;
    }
}

void addTurns(QHash<quint64, Rereading>& byOldHash, const Frame& frame)
{
    const QImage canvas = frame.untrimmed();
    // Those that keep the feet down come first, for art that looks the same in two ways.
    for (const auto& [degrees, flip] :
         {std::pair{0, -1}, {180, -1}, {180, 1}, {90, 1}, {270, 1}, {90, -1}, {270, -1}}) {
        const QTransform turn = QTransform::fromScale(flip, 1).rotate(degrees);
        const quint64 hash = makeFrame({}, canvas.transformed(turn)).hash;
        if (!byOldHash.contains(hash))
            byOldHash[hash] = {&frame, QImage::trueMatrix(turn, canvas.width(), canvas.height()).inverted()};
    }
}

/// The padding had pushed the art to the right and down, and maybe partly off its canvas.
std::optional<Rereading> withoutPadding(const Frame& recorded, const Frame& frame)
{
    const int padding = std::min(recorded.offset.x() - frame.offset.x(), recorded.offset.y() - frame.offset.y());
    const bool fits =
        padding > 0 &&
        makeFrame({}, frame.pixels, frame.offset + QPoint(padding, padding), recorded.size).hash == recorded.hash;
    return fits ? std::optional(Rereading{&frame, QTransform::fromTranslate(-padding, -padding)}) : std::nullopt;
}

/// For each recorded frame whose very pixels are now read in another way.
std::vector<Rereading> findRereadings(const Atlas& record, const Atlas& art)
{
    QHash<QString, const Frame*> byName;
    for (const Frame& frame : art.frames)
        byName.insert(frame.name, &frame);
    std::vector<std::size_t> changed;
    for (std::size_t i = 0; i < record.frames.size(); ++i) {
        const Frame* namesake = byName.value(record.frames[i].name);
        if (namesake && namesake->hash != record.frames[i].hash)
            changed.push_back(i);
    }
    // The cells of a sheet that is turned change places. A frame that was only renumbered has not moved.
    QHash<quint64, Rereading> anywhere;
    QHash<const Frame*, QHash<quint64, Rereading>> inPlace;
    for (const std::size_t i : changed) {
        const Frame* frame = byName[record.frames[i].name];
        addTurns(inPlace[frame], *frame);
        anywhere.insert(inPlace[frame]);
    }
    for (const Frame& frame : art.frames)
        anywhere.insert(frame.hash, {});

    std::vector<Rereading> rereadings(record.frames.size());
    for (const std::size_t i : changed) {
        const Frame& recorded = record.frames[i];
        const Frame* frame = byName[recorded.name];
        const bool isFlipped = frame->region && frame->region->flips;
        rereadings[i] = withoutPadding(recorded, *frame)
                            .value_or(isFlipped ? inPlace[frame].value(recorded.hash) : anywhere.value(recorded.hash));
    }
    return rereadings;
}

/// What the source states is left to follow the source.
void moveTuning(Step& step, const Sprite& before, const Sprite& after, const Rereading& moved)
{
    const Step untuned = makeStep(*before.atlas, step.frame, step.id);
    step.pivot = step.pivot == untuned.pivot ? after.frameOf(step).pivotOrDefault() : moved(step.pivot);
    if (step.hurtBoxes != untuned.hurtBoxes)
        std::ranges::transform(step.hurtBoxes, step.hurtBoxes.begin(), moved);
    if (step.hitBoxes != untuned.hitBoxes) {
        for (HitBox& hit : step.hitBoxes)
            hit.box = moved(hit.box);
    }
    for (Event& event : step.events)
        event.offset = event.from == Anchor::Art ? moved(event.offset) : event.offset;
}

Sprite movedWithArt(const Sprite& before, const Atlas& art)
{
    const std::vector<Rereading> rereadings = findRereadings(*before.atlas, art);
    auto record = std::make_shared<Atlas>(*before.atlas);
    for (std::size_t i = 0; i < rereadings.size(); ++i) {
        if (const Frame* now = rereadings[i].frame) {
            Frame& frame = record->frames[i];
            std::tie(frame.size, frame.offset, frame.trimmedSize, frame.hash) =
                std::tie(now->size, now->offset, now->trimmedSize, now->hash);
        }
    }
    Sprite after = before;
    after.atlas = std::move(record);
    if (std::ranges::all_of(rereadings, [](const Rereading& each) { return each.move.m11() < 0; }))
        after.drawnFacingLeft = !before.drawnFacingLeft;
    for (Clip& clip : after.clips) {
        for (Step& step : clip.steps) {
            if (rereadings[step.frame].frame)
                moveTuning(step, before, after, rereadings[step.frame]);
        }
    }
    return after;
}

/// A clip stops following a guessed tag that is no longer guessed, and so keeps all its steps.
void releaseRegroupedClips(Sprite& sprite, const Atlas& art)
{
    const std::vector<Match> frames = matchFrames(*sprite.atlas, art);
    for (Clip& clip : sprite.clips) {
        const auto isSame = [&](const Tag& now) {
            const Tag& then = sprite.atlas->tags[clip.tag];
            return now.name == then.name ||
                   std::ranges::equal(then.frames, now.frames, {}, [&](int frame) { return frames[frame].index; });
        };
        if (clip.tag >= 0 && std::ranges::none_of(art.tags, isSame))
            clip.tag = -1;
    }
}

} // namespace

Sprite upgradedFromVersion1(Sprite sprite)
{
    if (hasBuiltInArt(sprite) || sprite.atlas->frames.empty())
        return sprite;
    nameAnimateSheets(sprite);
    const Result<Import> import = importSprite(sprite.source);
    if (!import)
        return sprite;
    const Atlas& art = *import->sprite.atlas;
    sprite = movedWithArt(sprite, art);
    if (art.hasGuessedTags)
        releaseRegroupedClips(sprite, art);
    return sprite;
}

} // namespace sprout
