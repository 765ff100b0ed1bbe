#pragma once

#include "gamecore/sprite/Atlas.h"
#include "gamecore/sprite/ExportPlan.h"
#include "gamecore/sprite/Palette.h"
#include "gamecore/sprite/Source.h"

namespace sprout {

enum class Facing : std::int8_t { Left = -1, Right = 1 };

constexpr double sign(Facing facing)
{
    return double(int(facing));
}
constexpr Facing opposite(Facing facing)
{
    return facing == Facing::Left ? Facing::Right : Facing::Left;
}
/// Turns a vector whose x points forward into one whose x points right.
constexpr Vector2 turned(Vector2 forward, Facing facing)
{
    return {forward.x * sign(facing), forward.y};
}

struct ArtHistory;

/// Art and its tuning. Every step's frame is in the atlas.
struct Sprite {
    Id id;
    QString name;
    Source source;
    std::shared_ptr<const Atlas> atlas = std::make_shared<Atlas>();
    double scale = 1; ///< Stage pixels for each pixel of art.
    bool drawnFacingLeft = false;
    Palette secondPalette;
    std::vector<Clip> clips;
    std::optional<ExportPlan> exportOnSave;
    std::shared_ptr<const ArtHistory> history; ///< The tuning it had on earlier art, if any. Not compared.

    const Clip* findClip(Id clip) const;
    Clip* findClip(Id clip);
    /// An id like `clipName` that no clip has.
    Id freeClipId(const QString& clipName) const;
    const Frame& frameOf(const Step& step) const { return atlas->frames[std::size_t(step.frame)]; }

    bool isMirrored(Facing facing) const { return (facing == Facing::Left) != drawnFacingLeft; }
    /// A box on the step's canvas, in stage pixels from the pivot.
    Box fromPivot(const Step& step, const Box& box, Facing facing) const;
    /// A place on the step's canvas, in stage pixels from the pivot with x forward; and the other way round.
    Vector2 offsetOf(const Step& step, Vector2 place) const;
    Vector2 placeOf(const Step& step, Vector2 offset) const;
    /// Likewise for a named point. One of `clip`'s steps that lacks it goes by the last before it that has it, or else
    /// by the first.
    std::optional<Vector2> offsetOf(const Clip& clip, const Step& step, const QString& point) const;
    /// Likewise for an event of that step, except that one at the opponent is from the opponent's feet.
    Vector2 offsetOf(const Clip& clip, const Step& step, const Event& event) const;
    /// The clip, and those that it goes on to by the branches that are `followed`, each once. None if it is missing.
    std::vector<const Clip*> clipsFrom(Id clip, bool (Branch::*followed)() const) const;

    /// Atlases are equal when they have the same tags, and frames of the same names, pixels, durations and pivots.
    bool operator==(const Sprite& other) const;
};

/// How many frames came from the source, which leaves out those kept at the end for steps that lost theirs.
int sourceFrameCount(const Atlas& atlas);

/// Shows a frame as its source asks: duration, pivot and boxes.
Step makeStep(const Atlas& atlas, int frame, int id);
/// Adds a clip, with an id of its own, to follow each tag of the sprite's atlas, or each whose index `isWanted`.
void addClipsOfTags(Sprite& sprite, const std::function<bool(int)>& isWanted = {});

} // namespace sprout
