#include "assets/source/figures/rig/Pose.h"

#include <algorithm>

namespace sprout::art {
namespace {

Vector2 trunkScale(const Pose& pose)
{
    return {1 / std::pow(pose.height, 0.8), pose.height};
}

Rig rigOf(const Body& body, const Pose& pose)
{
    Rig rig{.pose = pose, .hips = pose.hips - Vector2{0, body.hipHeight}};
    rig.chest = rig.trunkPoint({0, -body.chestHeight});
    rig.leadHand = rig.chest + pose.leadHand;
    rig.rearHand = rig.chest + pose.rearHand;
    return rig;
}

Vector2 crownOf(const Body& body, const Pose& pose)
{
    return rigOf(body, pose).trunkPoint({0, -30});
}

void drawPose(Canvas& canvas, const Body& body, const Rig& rig)
{
    for (const Drawing& mark : rig.pose.backdrop)
        mark(canvas);
    outlined(canvas, ink, [&](Canvas& layer) {
        if (rig.pose.hidden)
            return;
        const Vector2 middle = rig.pose.hips - Vector2{0, body.middleHeight};
        layer.placed(middle, -rig.pose.roll, {rig.pose.facing, 1},
                     [&] { layer.placed(-middle, 0, {1, 1}, [&] { body.draw(layer, rig); }); });
    });
    for (const Drawing& mark : rig.pose.overlay)
        mark(canvas);
    if (rig.pose.leadFoot.y == 0 && rig.pose.rearFoot.y == 0)
        clearBelowGround(canvas);
}

SheetClip drawClip(const Body& body, const PoseClip& clip)
{
    SheetClip drawn{QString::fromLatin1(clip.name), {}, clip.repeat};
    const bool loops = clip.repeat == looping;
    const Pose* previous = loops ? &clip.poses.back() : &clip.poses.front();
    const std::size_t flutterFrames = loops ? clip.poses.size() : 4;
    for (const Pose& pose : clip.poses) {
        Rig rig = rigOf(body, pose);
        const Vector2 lag = crownOf(body, *previous) - crownOf(body, pose);
        rig.drag = clip.wind + lag.normalized() * std::min(lag.length(), 6.0);
        rig.phase = double(drawn.frames.size() % flutterFrames) / double(flutterFrames);
        drawn.frames.push_back(body.cel.frame(pose.ticks, [&](Canvas& canvas) { drawPose(canvas, body, rig); }));
        previous = &pose;
    }
    return drawn;
}

SheetClip portraitClip(const Body& body, const Pose& pose)
{
    const Drawing face = [&](Canvas& canvas) {
        canvas.placed(-body.portraitCentre * body.portraitScale, 0, {body.portraitScale, body.portraitScale},
                      [&] { drawPose(canvas, body, rigOf(body, pose)); });
    };
    return {QStringLiteral("portrait"), {Cel{32, 32}.frame(6, face)}};
}

Pose changed(Pose pose, const std::function<void(Pose&)>& change)
{
    change(pose);
    return pose;
}

} // namespace

Pose Pose::lasting(int newTicks) const
{
    return changed(*this, [&](Pose& pose) { pose.ticks = newTicks; });
}

Pose Pose::feeling(Mood newMood) const
{
    return changed(*this, [&](Pose& pose) { pose.mood = newMood; });
}

Pose Pose::rolled(double degrees) const
{
    return changed(*this, [&](Pose& pose) { pose.roll = degrees; });
}

Pose Pose::turned(int quarters) const
{
    static constexpr std::array<double, 4> facings{1, 0.85, -1, -0.8};
    return changed(*this, [&](Pose& pose) {
        pose.facing = facings[quarters % 4];
        pose.seenFromBehind = quarters % 4 == 1;
    });
}

Pose Pose::behind(Drawing drawing) const
{
    return changed(*this, [&](Pose& pose) { pose.backdrop.push_back(std::move(drawing)); });
}

Pose Pose::over(Drawing drawing) const
{
    return changed(*this, [&](Pose& pose) { pose.overlay.push_back(std::move(drawing)); });
}

void Rig::onTrunk(Canvas& canvas, const std::function<void()>& drawing) const
{
    canvas.placed(hips, -pose.lean, trunkScale(pose), drawing);
}

void Rig::showFace(Canvas& canvas, Vector2 centre, const FaceStyle& style) const
{
    if (!pose.seenFromBehind)
        canvas.placed(centre, pose.lean / 2, {1, 1}, [&] { drawFace(canvas, {}, pose.mood, style); });
}

Vector2 Rig::trunkPoint(Vector2 point) const
{
    const Vector2 scale = trunkScale(pose);
    return hips + rotated({point.x * scale.x, point.y * scale.y}, -pose.lean);
}

std::vector<SheetClip> drawClips(const Body& body, const std::vector<PoseClip>& clips)
{
    std::vector<SheetClip> drawn(clips.size());
    std::ranges::transform(clips, drawn.begin(), [&](const PoseClip& clip) { return drawClip(body, clip); });
    drawn.push_back(portraitClip(body, clips.front().poses.front()));
    return drawn;
}

Shape limb(Vector2 from, Vector2 to, double length, double fromRadius, double toRadius)
{
    const Vector2 along = to - from;
    const double bow = std::sqrt(std::max(0.0, length * length - along.dot(along))) * 0.7;
    const Vector2 bend = lerp(from, to, 0.5) + rotated(along.normalized(), 90) * std::copysign(bow, length);
    return stem(from, bend, to, fromRadius, toRadius);
}

void drawLegs(Canvas& canvas, const Rig& rig, const LegStyle& style)
{
    for (const auto& [foot, side] : {std::pair{rig.pose.rearFoot, -1}, {rig.pose.leadFoot, 1}}) {
        const Shading shading{.lift = side < 0 ? -0.45 : 0};
        const double thickness = std::round(style.shoeLength * 0.55);
        const Vector2 ankle = foot - Vector2{0, thickness + 1};
        const bool planted = std::abs(foot.y) < 1;
        const double tilt = planted ? 0 : std::clamp((foot.x - rig.hips.x) * 6 - 22, -85.0, 70.0);
        const Vector2 hip = rig.trunkPoint({side * style.spread, 0});
        canvas.draw(limb(hip, ankle, style.length, style.radius * 1.2, style.radius), style.skin, shading);
        canvas.placed(ankle, tilt, {1, 1}, [&] {
            const Shape toe = ellipse({style.shoeLength * 0.4, thickness * 0.9}, {style.shoeLength, thickness});
            const Shape cuff = capsule({0, 1}, {0, 2}, style.radius + 0.6, style.radius + 0.6);
            canvas.draw((toe | cuff) - rectangle({-20, thickness + 1}, {40, 20}), style.shoe, shading);
        });
    }
}

} // namespace sprout::art
