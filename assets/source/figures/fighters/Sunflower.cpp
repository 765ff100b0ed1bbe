#include "assets/source/figures/rig/Choreography.h"

/// Marisol, a sunflower who dances in a skirt of leaves and juggles suns.
namespace sprout::art::sunflower {
namespace {

using namespace materials;
using enum Mood;

constexpr Ramp petals{{0x943c18, 0xe88818, 0xffbc24, 0xffe250, 0xfffac0}};
constexpr Ramp cheeks{{0x582428, 0xb06438, 0xe09c58, 0xf4c078, 0xffe4ac}};
constexpr Ramp sash{{0x40185c, 0x7830a0, 0xac4cd0, 0xd884ec, 0xf8ccff}};
constexpr Vector2 headCentre{1, -22};

void drawPetals(Canvas& canvas, const Rig& rig)
{
    constexpr int count = 11;
    for (const int row : {0, 1}) {
        for (int i = 0; i < count; ++i) {
            const double degrees = 90 + 360.0 * (i + 0.5 * (1 - row)) / count;
            const double length = 20.5 - row + rig.pose.power * 3.2 - std::max(0.0, polar(degrees).y) * 5;
            const double flutter = wave(2 * rig.phase + double(i) / count) * 2.5;
            const Vector2 root = headCentre - Vector2{1, 0};
            canvas.draw(
                leaf(root + polar(degrees, 7), root + polar(degrees + flutter, length) + rig.drag * 0.28, 3.3), petals,
                {.lift = row == 0 ? -0.7 : 0.55 + rig.pose.power * 0.5, .edge = row == 0 ? Edge::None : Edge::Overlap});
        }
    }
}

void drawSkirt(Canvas& canvas, const Rig& rig)
{
    const double spread = 27 + rig.pose.power * 12 + std::max(0.0, -rig.drag.y) * 1.5;
    for (const double place : {-2, 2, -1, 1, 0}) {
        const Vector2 tip = Vector2{0, -4} + polar(place * spread - 90, 11.5) + Vector2{rig.drag.x * 0.3, 0};
        canvas.draw(leaf({place * 0.6, -5}, tip, 3.6, place * 0.7), foliage, {.lift = 0.7 - std::abs(place) * 0.3});
    }
}

void drawArm(Canvas& canvas, Vector2 shoulder, Vector2 hand, double degrees, double lift)
{
    canvas.draw(limb(shoulder, hand, -12, 1.5, 1.2) |
                    leaf(hand - polar(degrees, 1.5), hand + polar(degrees, 10), 3, -1),
                foliage, {.lift = lift});
    canvas.draw(ball(hand, 1.7), sash, {.edge = Edge::None});
}

void drawHead(Canvas& canvas, const Rig& rig)
{
    if (rig.pose.seenFromBehind) {
        for (int i = 0; i < 9; ++i)
            canvas.draw(leaf(headCentre, headCentre + polar(i * 40 + 10, 13), 3.6), foliage, {.lift = 0.4});
        canvas.draw(capsule(headCentre, {0.5, -11}, 4, 2), foliage, {.lift = 0.6});
        return;
    }
    canvas.draw(ellipse(headCentre, {10.4, 10}), wood, {.lift = -0.5});
    canvas.draw(ellipse(headCentre + Vector2{0.8, 0.4}, {9.5, 9.2}), cheeks, {.lift = 0.6, .edge = Edge::None});
    for (const double x : {-4.0, 7.5})
        canvas.fill(ellipse(headCentre + Vector2{x, 4.5}, {1.8, 1}), 0xf07860);
    rig.showFace(canvas, headCentre + Vector2{1.5, -1}, {.iris = 0x2c9860, .gentle = true});
}

void drawBody(Canvas& canvas, const Rig& rig)
{
    const bool leadRaised = rig.pose.leadHand.y < -3;
    const auto drawLeadArm = [&] { drawArm(canvas, rig.trunkPoint({2, -9}), rig.leadHand, rig.pose.aim, 0.9); };
    rig.onTrunk(canvas, [&] { drawPetals(canvas, rig); });
    drawArm(canvas, rig.trunkPoint({-2, -9}), rig.rearHand, degreesOf(rig.pose.rearHand) - 20, 0.2);
    if (leadRaised)
        drawLeadArm();
    drawLegs(canvas, rig, {foliage, sash, 12.5, 1.4, 4, 1.5});
    rig.onTrunk(canvas, [&] {
        canvas.draw(capsule({0, -4}, {0.5, -11}, 2.4, 3.3), foliage, {.lift = 0.6});
        drawSkirt(canvas, rig);
        canvas.draw(ellipse({0, -4.5}, {4, 1.7}), sash, {.lift = 0.4});
        drawHead(canvas, rig);
    });
    if (!leadRaised)
        drawLeadArm();
}

const Bearing bearing{
    .standing = {5, {0, 0}, 0, 1, {12, 2}, 35, {-10, 4}, {5, 0}, {-5, 0}},
    .running = {5, {1, 0}, 14, 1, {9, 4}, 10, {-12, 3}, {}, {}, Calm},
    .rising = {5, {0, -1}, -5, 1.05, {10, 6}, -40, {-9, 7}, {5, -8}, {-3, 1.5}},
    .falling = {5, {0, -1}, -5, 1, {17, -4}, 50, {-16, 0}, {7, 2}, {-4, -2}},
    .guarding = {5, {-2, 3}, -8, 0.94, {13, -2}, 95, {9, 3}, {7, 0}, {-8, 0}, Stern, -0.4},
    .stride = 12,
    .armSwing = 4,
    .idleTicks = 8,
    .runTicks = 4,
};

const Pose ready = bearing.standing.lasting(4);

// Columns: ticks, hips, lean, height, lead hand, aim, rear hand, lead foot, rear foot, mood, power.
const PoseClip sunToss{
    "attack",
    once,
    {},
    {Pose{4, {-1, 1}, -6, 1, {-11, 6}, 190, {10, 1}, {6, 0}, {-6, 0}, Calm}.over(sunBall({-23, -20}, 6)),
     Pose{7, {-3, 3}, -16, 0.95, {-14, 6}, 180, {15, -2}, {9, -2}, {-7, 0}, Stern, 0.3}.over(
         sunBall({-33, -21}, 11, 20)),
     Pose{2, {2, 2}, 10, 1, {15, 5}, 0, {-13, 0}, {10, 0}, {-8, 0}, Shout, 0.5}
         .behind(swipe({2, -24}, {37, 23}, -175, 10, 14, fire))
         .over(sunBall({32, -22}, 10)),
     Pose{4, {4, -1}, 14, 1.08, {20, -7}, 45, {-15, 1}, {7, 0}, {-11, -8}, Shout, 1}.behind(
         swipe({8, -32}, {33, 28}, -60, 50, 8, fire)),
     Pose{9, {3, 0}, 8, 1.02, {21, -9}, 60, {-14, 3}, {7, 0}, {-9, -6}, Calm, 0.3}.over(glint({35, -46}, 4, fire)),
     ready.lasting(6)}};

Pose sawing(int ticks, double degrees)
{
    return Pose{ticks, {1, -2}, 56 + degrees / 60, 1.04, {-8, 9}, 200, {-16, -2}, {-9, -4}, {-17, -11}, Shout, 0.8}
        .behind(streaks({-34, -22}, {6, -24}, 9, fire))
        .over(swipe({22, -30}, {25, 25}, 160 - degrees, -degrees, 7, fire))
        .over(swipe({22, -30}, {25, 25}, 340 - degrees, 180 - degrees, 7, fire));
}

const PoseClip petalSaw{"run-attack",
                        once,
                        {-3, 0},
                        {
                            Pose{3, {-2, 2}, -12, 0.96, {11, 0}, 50, {-11, 2}, {7, 0}, {-6, 0}, Stern, -0.3},
                            Pose{6, {-4, 4}, -26, 0.9, {14, -1}, 70, {-12, 5}, {9, -3}, {-7, 0}, Grit, -0.6},
                            sawing(3, 40),
                            sawing(4, 100),
                            sawing(4, 160),
                            Pose{7, {4, 3}, 30, 0.94, {6, 9}, -30, {-14, -1}, {11, 0}, {-9, -3}, Grit, 0.3},
                            Pose{6, {1, 2}, -8, 0.97, {13, 2}, 40, {-12, 2}, {8, 0}, {-5, 0}, Blink},
                            ready,
                        }};

const PoseClip solarFlare{"down-attack",
                          once,
                          {},
                          {
                              Pose{4, {0, 4}, 8, 0.92, {6, 1}, 120, {3, 3}, {6, 0}, {-6, 0}, Stern, -0.4},
                              Pose{6, {0, 8}, 14, 0.82, {3, 0}, 150, {5, 2}, {7, 0}, {-7, 0}, Blink, -0.9}.behind(
                                  rays({3, -24}, 24, 34, 10, fire)),
                              Pose{2, {0, -2}, -2, 1.14, {16, -4}, 25, {-16, -4}, {3, 0}, {-3, 0}, Shout, 1}.behind(
                                  flash({0, -30}, 40, fire, 22)),
                              Pose{5, {0, -3}, -6, 1.04, {17, -6}, 35, {-17, -6}, {9, -3}, {-9, -3}, Shout, 1.5}
                                  .behind(halo({0, -30}, {36, 33}, 6, fire))
                                  .behind(rays({0, -30}, 26, 46, 12, fire)),
                              Pose{6, {0, -1}, -4, 1, {16, -2}, 15, {-16, -2}, {7, 0}, {-7, 0}, Joy, 0.7}.behind(
                                  rays({0, -30}, 41, 47, 12, fire)),
                              Pose{8, {0, 3}, 6, 0.95, {12, 5}, -10, {-12, 5}, {6, 0}, {-6, 0}, Blink, -0.2},
                              ready,
                          }};

const PoseClip sunDrop{
    "air-attack",
    once,
    {0, -4},
    {Pose{4, {0, -2}, -8, 1, {-12, -4}, 130, {11, 1}, {6, -7}, {-4, -3}, Calm}.over(sunBall({-21, -40}, 6)),
     Pose{6, {-1, -3}, -22, 1.05, {-18, -6}, 135, {14, -3}, {8, -8}, {-8, -8}, Stern, 0.3}.over(
         sunBall({-35, -45}, 11, 20)),
     Pose{2, {1, -2}, 14, 1, {17, -5}, 20, {-13, 0}, {3, -3}, {-9, -7}, Shout, 0.6}
         .behind(swipe({2, -34}, {39, 38}, 160, -5, 13, fire))
         .over(sunBall({33, -32}, 10)),
     Pose{5, {2, -3}, 30, 0.96, {10, 9}, -55, {-15, -4}, {3, -5}, {-11, -11}, Shout, 1}.behind(
         swipe({6, -28}, {37, 31}, 30, -60, 7, fire)),
     Pose{8, {1, -2}, 16, 1, {6, 9}, -80, {-14, -2}, {3, -2}, {-8, -7}, Calm, 0.3}, bearing.falling.lasting(5)}};

/// The skirt wound into a screw.
Drawing auger(int quarters)
{
    return [=](Canvas& canvas) {
        outlined(canvas, ink, [&](Canvas& layer) {
            const Shape cone = capsule({0, -8}, {0, 19}, 9.5, 0.6);
            layer.draw(cone, foliage, {.lift = 0.5});
            for (int i = 0; i < 5; ++i) {
                const double y = -20 + i * 8 + quarters * 2;
                layer.draw(cone & stem({-11, y}, {0, y + 6}, {11, y + 6}, 1.2, 1.2), petals,
                           {.lift = 0.5, .edge = Edge::None});
            }
        });
    };
}

Pose drilling(int quarters)
{
    const double start = quarters * 90;
    return Pose{3, {0, 2}, 0, 1.04, {18, -4}, 45, {-18, -4}, {1, 5}, {-1, 5}, Grit, 0.9}
        .turned(quarters)
        .behind(swipe({0, -6}, {23, 7}, start, start + 280, 11, fire))
        .behind(swipe({0, 8}, {16, 5}, start + 180, start + 460, 8, fire))
        .behind(flash({0, 21}, 7, fire, start / 2))
        .over(auger(quarters));
}

const PoseClip rootDrill{"down-air",
                         once,
                         {0, -8},
                         {
                             Pose{3, {0, -4}, 8, 0.94, {13, 4}, 30, {-12, 3}, {5, -10}, {-4, -8}, Stern},
                             Pose{5, {0, -7}, -8, 0.9, {-7, 1}, 170, {10, 0}, {5, -15}, {-3, -13}, Grit, -0.5},
                             drilling(0),
                             drilling(1),
                             drilling(2),
                             drilling(3),
                             Pose{8, {0, -1}, -6, 1, {15, -3}, 20, {-15, -3}, {4, 2}, {-5, -3}, Blink, 0.4},
                             bearing.falling.lasting(5),
                         }};

const PoseClip highNoon{
    "special",
    once,
    {0, -3},
    {Pose{6, {0, 5}, 14, 0.88, {7, 2}, 90, {5, 3}, {6, 0}, {-7, 0}, Blink, -0.6},
     Pose{6, {0, -3}, -10, 1.1, {18, -12}, 70, {-17, -10}, {2, -2}, {-3, -2}, Blink, 0.6}.over(sunBall({-2, -70}, 6)),
     Pose{7, {0, -6}, -14, 1.06, {19, -14}, 80, {-19, -12}, {5, -9}, {-3, -3}, Shout, 1.4}
         .behind(rays({-5, -46}, 26, 42, 14, fire))
         .over(sunBall({-2, -76}, 11)),
     Pose{7, {0, -7}, -14, 1.06, {19, -15}, 85, {-19, -13}, {5, -10}, {-3, -4}, Shout, 1.1}
         .behind(rays({-5, -46}, 32, 45, 14, fire, 13))
         .behind(streaks({-2, -56}, {-2, -91}, 5, fire)),
     Pose{2, {2, 0}, 12, 1, {19, -3}, 10, {-14, -2}, {9, 0}, {-8, -2}, Shout, 0.8}.behind(
         swipe({4, -36}, {32, 32}, 110, -15, 12, fire)),
     Pose{14, {3, 4}, 22, 0.94, {15, 5}, -20, {-16, -5}, {11, 0}, {-10, 0}, Grit, 0.6}.over(glint({34, -16}, 6, fire)),
     ready.lasting(6)}};

const PoseClip pirouette{
    "win",
    looping,
    {},
    {Pose{7, {0, 3}, 6, 0.94, {-4, 4}, 180, {9, 2}, {5, 0}, {-6, 0}, Blink},
     Pose{5, {0, -2}, 0, 1.05, {15, -2}, 10, {-15, -2}, {1, 0}, {-7, -9}, Joy, 0.6}.turned(1),
     Pose{5, {0, -3}, 0, 1.05, {16, -4}, 20, {-16, -4}, {1, -2}, {-7, -10}, Joy, 1}
         .over(swipe({0, -14}, {21, 6}, 150, 380, 10, fire))
         .turned(2),
     Pose{5, {0, -2}, 0, 1.05, {16, -7}, 35, {-16, -7}, {1, 0}, {-7, -9}, Joy, 0.8}.turned(3),
     Pose{8, {0, -1}, -10, 1.05, {19, -9}, 50, {-14, 4}, {2, 0}, {-10, -6}, Joy, 1}.over(sunBall({25, -50}, 7)),
     Pose{12, {0, 0}, -8, 1.02, {18, -8}, 45, {-14, 4}, {2, 0}, {-9, -5}, Joy, 0.5}
         .over(sunBall({25, -54}, 9, 20))
         .over(glint({-25, -52}, 5, fire)),
     Pose{14, {0, 0}, -8, 1.02, {18, -7}, 40, {-14, 5}, {2, 0}, {-9, -5}, Calm, 0.3}
         .over(sunBall({25, -49}, 9))
         .over(glint({-25, -52}, 3, fire))}};

} // namespace
} // namespace sprout::art::sunflower

std::vector<sprout::art::SheetClip> sprout::art::drawSunflower()
{
    using namespace sunflower;
    return drawClips({15, 9, {1, -37}, drawBody},
                     withMovement(bearing, {sunToss, petalSaw, solarFlare, sunDrop, rootDrill, highNoon, pirouette}));
}
