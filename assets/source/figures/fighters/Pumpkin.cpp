#include "assets/source/figures/fighters/Lantern.h"
#include "assets/source/figures/rig/Choreography.h"

/// Gourdon, a lantern of a pumpkin who swings a fence-post mallet.
namespace sprout::art::pumpkin {
namespace {

using namespace materials;
using enum Mood;

constexpr Ramp rind{{0x6c2020, 0xb8441c, 0xe87420, 0xfc9c38, 0xffd080}};

void drawMallet(Canvas& canvas, const Rig& rig)
{
    canvas.placed(rig.leadHand, rig.pose.aim, {1, 1}, [&] {
        canvas.draw(capsule({-6, 0}, {29, 0}, 1.7, 1.7), wood, {.lift = 0.5});
        const Shape barrel = capsule({21, -14}, {21, 14}, 7, 7);
        canvas.draw(barrel & rectangle({10, -10}, {22, 20}), wood, {.lift = 0.4});
        canvas.line({19, -5}, {19, 2}, wood[1]);
        canvas.line({24, -1}, {24, 5}, wood[1]);
        for (const double y : {-11, 7})
            canvas.draw(capsule({21, -14}, {21, 14}, 8, 8) & rectangle({10, y}, {22, 4}), steel, {.lift = 0.3});
    });
}

void drawGourd(Canvas& canvas, const Rig& rig)
{
    for (const auto& [x, radii] : {std::pair{-12.0, Vector2{10.5, 15}},
                                   {13.0, {9.5, 14.5}},
                                   {-6.0, {10.5, 17}},
                                   {9.0, {9.5, 16.5}},
                                   {2.0, {9.5, 17.5}}}) {
        const Shape lobe = ellipse({x, -16}, radii);
        canvas.draw(ellipse({x, -16}, radii + Vector2{1, 0}) & ellipse({0, -16}, {22, 16}), rind,
                    {.lift = -1.2, .edge = Edge::None});
        canvas.draw(lobe, rind, {.lift = -x * 0.025, .edge = Edge::None});
    }
    const Vector2 sway = rig.drag * 0.35 + Vector2{0, wave(2 * rig.phase) * 0.8};
    canvas.draw(leaf({-1, -33}, Vector2{-18, -34} + sway, 4, -3), foliage, {.lift = 0.5});
    canvas.draw(stem({1, -33}, {0, -40}, {6, -42}, 3.4, 2.1) | ellipse({1, -32}, {6, 2.2}), foliage);
    drawLanternFace(canvas, {4, -19}, rig.pose.mood, rig.pose.power, rind);
}

void drawFist(Canvas& canvas, Vector2 hand, double lift)
{
    canvas.draw(ellipse(hand, {4.8, 4.4}), foliage, {.lift = lift});
    for (const double x : {-1, 2})
        canvas.line(hand + Vector2{x, 1}, hand + Vector2{x, 3}, foliage[0]);
}

void drawBody(Canvas& canvas, const Rig& rig)
{
    const double side = rig.pose.leadHand.x < 0 ? -1 : 1;
    canvas.draw(limb(rig.trunkPoint({side * 12, -15}), rig.leadHand, -14 * side, 3, 2.5), foliage, {.lift = 0.2});
    drawMallet(canvas, rig);
    drawFist(canvas, rig.leadHand, 0.4);
    drawLegs(canvas, rig, {foliage, wood, 7, 2.8, 6, 7});
    rig.onTrunk(canvas, [&] { drawGourd(canvas, rig); });
    canvas.draw(limb(rig.trunkPoint({-18, -16}), rig.rearHand, 13, 3, 2.5), foliage, {.lift = 0.5});
    drawFist(canvas, rig.rearHand, 0.7);
}

const Bearing bearing{
    .standing = {5, {0, 0}, 0, 1, {27, 3}, 80, {-23, 10}, {9, 0}, {-11, 0}},
    .running = {5, {0, -2}, 9, 1, {27, 3}, 68, {-26, 5}, {}, {}, Calm},
    .rising = {5, {0, -1}, -5, 1.06, {26, 4}, 65, {-23, 11}, {10, -3}, {-8, 2}},
    .falling = {5, {0, -1}, 4, 1, {25, -8}, 105, {-28, -9}, {10, 2}, {-11, -1}},
    .guarding = {5, {-2, 2}, -6, 0.92, {25, 10}, 92, {-12, 9}, {10, 0}, {-12, 0}, Grit},
    .stride = 11,
    .armSwing = 2,
    .reach = 25,
    .idleTicks = 9,
    .runTicks = 4,
};

const Pose ready = bearing.standing.lasting(5);

// Columns: ticks, hips, lean, height, lead hand, aim, rear hand, lead foot, rear foot, mood, power.
const PoseClip malletDrop{"attack",
                          once,
                          {},
                          {
                              Pose{4, {-2, 1}, -8, 1.02, {15, -18}, 125, {-24, 6}, {10, 0}, {-11, 0}, Stern},
                              Pose{7, {-4, 0}, -22, 1.08, {-8, -25}, 172, {-23, 9}, {13, -6}, {-11, 0}, Grit, 0.6},
                              Pose{2, {2, 0}, 8, 1.04, {24, -10}, 35, {-25, 0}, {14, 0}, {-10, 0}, Shout, 1}.behind(
                                  swipe({8, -28}, {54, 50}, 150, 0, 24, fire)),
                              Pose{5, {4, 3}, 20, 0.86, {22, 8}, 0, {-25, -10}, {15, 0}, {-13, 0}, Shout, 1}
                                  .behind(swipe({10, -22}, {55, 46}, 70, -22, 9, fire))
                                  .behind(flash({52, -3}, 20, fire, 25)),
                              Pose{9, {4, 2}, 15, 0.94, {22, 8}, 4, {-25, -3}, {15, 0}, {-11, 0}, Grit, 0.4}.behind(
                                  rays({52, -4}, 16, 21, 9, dust)),
                              Pose{6, {1, 1}, 4, 0.98, {25, 6}, 48, {-24, 7}, {12, 0}, {-11, 0}, Stern},
                              ready,
                          }};

Pose bowling(double roll)
{
    return Pose{3, {0, 4}, 0, 1.04, {0, 14}, 90, {-16, 6}, {6, -1}, {-5, -1}, Grit, 1}
        .rolled(roll)
        .behind(streaks({-58, -22}, {-6, -22}, 12, fire))
        .behind(swipe({0, -22}, {32, 29}, 150, -60, 9, fire));
}

const PoseClip barrelRoll{"run-attack",
                          once,
                          {-6, 0},
                          {
                              Pose{4, {-3, 1}, -14, 1.04, {24, -4}, 115, {-24, 4}, {12, -4}, {-11, 0}, Stern},
                              Pose{6, {-2, 4}, 20, 0.84, {-14, -4}, 160, {-24, -6}, {9, 0}, {-14, 0}, Grit, 0.6},
                              bowling(75),
                              bowling(165),
                              bowling(255),
                              bowling(345),
                              bowling(90),
                              bowling(255),
                              Pose{8, {1, 3}, -16, 0.86, {26, 3}, 55, {-28, -4}, {17, -2}, {-9, 0}, Shock},
                              Pose{7, {0, 1}, 8, 1.03, {26, 0}, 80, {-25, 6}, {11, 0}, {-11, 0}, Stern},
                              ready,
                          }};

const PoseClip croquet{"down-attack",
                       once,
                       {},
                       {
                           Pose{5, {-2, 2}, 8, 0.95, {-16, 2}, 178, {-20, 10}, {11, 0}, {-12, 0}, Stern},
                           Pose{9, {-4, 3}, 18, 0.88, {-25, -8}, 150, {-25, 2}, {13, 0}, {-13, 0}, Grit, 0.8}.over(
                               glint({-50, -50}, 7, fire)),
                           Pose{2, {3, 2}, 4, 0.96, {24, 9}, -2, {-26, 2}, {14, 0}, {-12, 0}, Shout, 1}.behind(
                               swipe({4, -22}, {58, 25}, -190, 12, 30, fire)),
                           Pose{4, {4, -2}, -16, 1.1, {26, -13}, 62, {-23, 10}, {14, -5}, {-8, 0}, Shout, 1}.behind(
                               swipe({10, -32}, {50, 46}, -50, 60, 22, fire)),
                           Pose{9, {2, -2}, -24, 1.05, {14, -23}, 125, {-22, 11}, {16, -8}, {-8, 0}, Joy, 0.5}.behind(
                               swipe({6, -34}, {44, 48}, 35, 100, 5, fire)),
                           Pose{7, {0, 3}, 2, 0.92, {27, 0}, 90, {-24, 8}, {11, 0}, {-11, 0}, Stern},
                           ready,
                       }};

const PoseClip windmill{"air-attack",
                        once,
                        {0, -4},
                        {
                            Pose{4, {0, -2}, -10, 1.02, {12, -20}, 135, {-25, 4}, {11, -4}, {-9, -1}, Stern},
                            Pose{6, {-2, -3}, -26, 1.06, {-14, -22}, 185, {-23, 9}, {13, -9}, {-7, -2}, Grit, 0.6},
                            Pose{2, {1, -2}, 10, 1.02, {26, -6}, 20, {-26, -3}, {8, -1}, {-11, -5}, Shout, 1}.behind(
                                swipe({4, -28}, {57, 50}, 155, -10, 24, fire)),
                            Pose{4, {1, -4}, 36, 0.96, {12, 16}, -62, {-20, -17}, {2, -2}, {-17, -12}, Shout, 1}.behind(
                                swipe({4, -24}, {55, 47}, 45, -75, 17, fire)),
                            Pose{8, {0, -4}, 28, 1, {0, 19}, -120, {-23, -12}, {4, -2}, {-15, -9}, Grit, 0.4}.behind(
                                swipe({2, -22}, {46, 46}, -45, -110, 4, fire)),
                            Pose{6, {0, -2}, 10, 1, {23, 6}, 20, {-27, -6}, {8, 0}, {-12, -3}, Stern},
                            bearing.falling.lasting(4),
                        }};

Pose plummeting(int ticks, double height)
{
    return Pose{ticks, {0, 6}, -6, height, {22, -16}, 100, {-24, -17}, {23, -6}, {-22, -6}, Shout, 1}
        .behind(streaks({0, -78}, {0, -24}, 15, fire))
        .behind(swipe({0, -14}, {31, 26}, 170, 395, 9, fire));
}

const PoseClip deadWeight{"down-air",
                          once,
                          {0, -10},
                          {
                              Pose{4, {0, -4}, 8, 0.94, {25, 3}, 70, {-25, 7}, {10, -7}, {-10, -6}, Stern},
                              Pose{7, {0, -9}, -10, 0.82, {28, -6}, 85, {-30, -6}, {19, -15}, {-18, -13}, Grit, 0.7},
                              plummeting(2, 1.25),
                              plummeting(6, 1.1),
                              plummeting(6, 1.04),
                              Pose{9, {0, 1}, 0, 0.92, {27, -5}, 90, {-29, -4}, {15, 0}, {-15, 0}, Grit, 0.3},
                              bearing.falling.lasting(6),
                          }};

const PoseClip harvestQuake{
    "special",
    once,
    {},
    {
        Pose{8, {0, 4}, 12, 0.78, {27, 4}, 40, {-28, 5}, {13, 0}, {-14, 0}, Grit, 0.6}.behind(
            rays({0, -18}, 32, 44, 12, fire)),
        Pose{9, {0, -2}, -6, 1.22, {15, -22}, 105, {-20, 12}, {5, 3}, {-6, 4}, Shout, 1}.behind(
            streaks({0, 26}, {0, -14}, 12, fire)),
        Pose{10, {0, -3}, -28, 1, {-10, -25}, 178, {-24, 8}, {15, -10}, {-6, -2}, Grit, 1}.over(
            glint({-42, -58}, 11, fire)),
        Pose{2, {0, -2}, 12, 1.06, {24, -8}, 25, {-24, -10}, {7, -1}, {-12, -6}, Shout, 1}.behind(
            swipe({4, -28}, {55, 50}, 160, -8, 24, fire)),
        Pose{3, {-2, -1}, 26, 1.12, {17, 12}, -20, {-20, -18}, {4, 0}, {-15, -8}, Shout, 1}
            .behind(streaks({38, -70}, {38, -4}, 9, fire))
            .behind(streaks({-4, -84}, {-4, -34}, 14, fire)),
        Pose{5, {0, 5}, 14, 0.7, {22, 4}, 0, {-31, -8}, {19, 0}, {-18, 0}, Shout, 1}
            .behind(rays({6, 0}, 26, 64, 15, fire, 6))
            .behind(flash({44, -4}, 24, fire, 25)),
        Pose{8, {0, 3}, 16, 0.9, {23, 7}, 2, {-28, -5}, {17, 0}, {-16, 0}, Grit, 0.8}.behind(
            rays({6, 0}, 54, 64, 15, fire, 6)),
        Pose{9, {0, 1}, 4, 1.02, {25, 6}, 45, {-24, 7}, {13, 0}, {-13, 0}, Stern, 0.3},
        ready,
    }};

const PoseClip bellyLaugh{"win",
                          looping,
                          {},
                          {
                              Pose{8, {0, 3}, 6, 0.88, {27, 3}, 75, {-22, 10}, {10, 0}, {-11, 0}, Blink},
                              Pose{7, {0, -4}, -10, 1.12, {24, -19}, 85, {-28, -10}, {9, -2}, {-9, -2}, Joy, 1}.behind(
                                  rays({0, -32}, 34, 48, 12, fire)),
                              Pose{6, {0, 1}, -8, 0.95, {25, -14}, 88, {-22, 8}, {10, 0}, {-11, 0}, Joy, 0.3}.behind(
                                  rays({0, -32}, 44, 50, 12, fire)),
                              Pose{6, {0, -1}, -15, 1.05, {25, -17}, 92, {-21, 9}, {13, -4}, {-11, 0}, Joy, 1},
                              Pose{6, {0, 1}, -8, 0.95, {25, -14}, 88, {-22, 8}, {10, 0}, {-11, 0}, Joy, 0.3},
                              Pose{6, {0, -1}, -15, 1.05, {25, -17}, 92, {-21, 9}, {13, -4}, {-11, 0}, Joy, 1},
                              Pose{16, {0, 0}, -4, 1, {26, -10}, 88, {-23, 9}, {10, 0}, {-11, 0}, Calm, 0.6}.over(
                                  glint({34, -62}, 6, skyLight)),
                          }};

} // namespace
} // namespace sprout::art::pumpkin

std::vector<sprout::art::SheetClip> sprout::art::drawPumpkin()
{
    using namespace pumpkin;
    return drawClips(
        {.hipHeight = 9, .chestHeight = 14, .portraitCentre = {1, -30}, .draw = drawBody, .portraitScale = 0.75},
        withMovement(bearing, {malletDrop, barrelRoll, croquet, windmill, deadWeight, harvestQuake, bellyLaugh}));
}
