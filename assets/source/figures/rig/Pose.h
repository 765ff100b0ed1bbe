#pragma once

#include "assets/source/figures/rig/Face.h"
#include "assets/source/figures/rig/Reel.h"

namespace sprout::art {

/// One frame of a fighter, in art pixels and degrees. Tables of poses give the members up to `power`, in order.
struct Pose {
    int ticks = 5;
    Vector2 hips;      ///< From where they rest.
    double lean = 0;   ///< Forwards.
    double height = 1; ///< Squash and stretch; the width makes up for it.
    Vector2 leadHand;  ///< From the chest. This hand holds the weapon.
    double aim = 0;    ///< Of the weapon, above forward.
    Vector2 rearHand;
    Vector2 leadFoot; ///< From the pivot.
    Vector2 rearFoot;
    Mood mood = Mood::Calm;
    double power = 0; ///< From 0 to 1: a pod swells, petals flare, spines bristle, a lantern blazes.

    double roll = 0;   ///< Of the whole figure, forwards.
    double facing = 1; ///< Scales its width, and mirrors it when negative.
    bool seenFromBehind = false;
    bool hidden = false; ///< Only its marks are drawn.
    std::vector<Drawing> backdrop;
    std::vector<Drawing> overlay;

    Pose lasting(int newTicks) const;
    Pose feeling(Mood newMood) const;
    Pose rolled(double degrees) const;
    /// Part of the way through a pirouette.
    Pose turned(int quarters) const;
    /// These add marks, drawn from the pivot.
    Pose behind(Drawing drawing) const;
    Pose over(Drawing drawing) const;
};

struct PoseClip {
    const char* name = nullptr;
    int repeat = once;
    Vector2 wind; ///< How loose parts are blown, in art pixels, beside their lag.
    std::vector<Pose> poses;
};

/// A pose worked out for one body.
struct Rig {
    const Pose& pose;
    Vector2 hips;
    Vector2 chest;
    Vector2 leadHand;
    Vector2 rearHand;
    Vector2 drag;     ///< How far loose parts trail.
    double phase = 0; ///< Of their flutter, in turns.

    /// Runs `drawing` with (0, 0) at the hips, leaning and squashed as the trunk is.
    void onTrunk(Canvas& canvas, const std::function<void()>& drawing) const;
    /// On the trunk. The face leans only half as far, so it keeps looking ahead.
    void showFace(Canvas& canvas, Vector2 centre, const FaceStyle& style) const;
    /// A point of the trunk, from the pivot.
    Vector2 trunkPoint(Vector2 point) const;
};

struct Body {
    double hipHeight = 0;
    double chestHeight = 0; ///< Above the hips.
    Vector2 portraitCentre; ///< From the pivot.
    void (*draw)(Canvas&, const Rig&) = nullptr;
    double middleHeight = 25; ///< Of the point that it rolls about.
    Cel cel{160, 128, {80, 96}};
    double portraitScale = 1;
};

/// Draws the clips, and after them a portrait from the first pose.
std::vector<SheetClip> drawClips(const Body& body, const std::vector<PoseClip>& clips);

/// An arm or leg that bows out, to its left for a positive `length`, when its ends are nearer than that length.
Shape limb(Vector2 from, Vector2 to, double length, double fromRadius, double toRadius);

struct LegStyle {
    Ramp skin;
    Ramp shoe;
    double length = 12;
    double radius = 2;
    double shoeLength = 5;
    double spread = 2; ///< From the middle of the hips to each leg.
};

void drawLegs(Canvas& canvas, const Rig& rig, const LegStyle& style);

} // namespace sprout::art
