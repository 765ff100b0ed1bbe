#include "assets/source/figures/rig/Choreography.h"

/// Tuco, a prizefighting cactus with a flower on his head.
namespace sprout::art::cactus {
namespace {

using namespace materials;
using enum Mood;

constexpr Ramp hide{{0x103c48, 0x1c7468, 0x30a888, 0x60d4a0, 0xb8f4c8}};
constexpr Ramp gloves{{0x54102c, 0xa81c3c, 0xe43448, 0xff6c68, 0xffd0c0}};
constexpr Ramp shorts{{0x241850, 0x44309c, 0x6850d0, 0x9480f0, 0xd0c4ff}};

void drawSpines(Canvas& canvas, double power)
{
    const double length = 3.5 + power * 9;
    for (const auto& [root, degrees] : {std::pair{Vector2{-10, -11}, 195.0},
                                        {{-10, -19}, 178.0},
                                        {{-10, -27}, 160.0},
                                        {{-7, -34}, 132.0},
                                        {{10, -12}, -15.0},
                                        {{10, -20}, 2.0},
                                        {{10, -28}, 20.0},
                                        {{6.5, -34.5}, 55.0}})
        canvas.draw(capsule(root, root + polar(degrees, length), 1.1 + power * 0.7, 0.55), ivory,
                    {.lift = 1, .edge = Edge::None});
}

void drawBloom(Canvas& canvas, const Rig& rig)
{
    const Vector2 root{-2, -36};
    const Vector2 sway = rig.drag * 0.25 + Vector2{wave(2 * rig.phase) * 0.6, 0};
    for (const double degrees : {175, 20, 138, 58, 98})
        canvas.draw(leaf(root, root + polar(degrees, 9) + sway, 2.7), roseLight, {.lift = -0.4});
    canvas.draw(ellipse(root - Vector2{0, 1}, {2.4, 1.8}), gold, {.lift = 0.6, .edge = Edge::None});
}

void drawTrunk(Canvas& canvas, const Rig& rig)
{
    drawSpines(canvas, rig.pose.power);
    const Shape trunk = capsule({0, -27}, {0, -6}, 11, 8.8);
    canvas.draw(trunk, hide, {.lift = 0.35});
    for (const double x : {-7.0, -2.0, 4.0}) {
        const Shape rib = stem({x * 0.5, -37}, {x * 1.45, -30}, {x * 0.85, -5}, 0.55, 0.55);
        canvas.draw(trunk & (rib - ellipse({4, -24}, {9, 9})), hide, {.lift = -0.9, .edge = Edge::None});
    }
    for (const Vector2 tuft : {Vector2{-5, -31}, {-6, -21}, {1, -13}, {-4, -11}, {3, -34}})
        canvas.line(tuft, tuft + Vector2{-1, -1}, ivory[3]);
    canvas.draw(ellipse({0, -3}, {10, 6.5}) & rectangle({-12, -5}, {24, 10}), shorts, {.lift = 0.5});
    canvas.draw(capsule({-8.3, -5}, {8.3, -5}, 1.6, 1.6), ivory, {.edge = Edge::None});
    if (!rig.pose.seenFromBehind)
        canvas.draw(ellipse({3, -4.5}, {3.6, 3.1}), gold, {.lift = 0.4});
    drawBloom(canvas, rig);
    rig.showFace(canvas, {3, -26.5}, {.iris = 0xc07820, .mouthDrop = 6});
}

/// A glove swells as its arm reaches out, so that a punch reads at a glance.
void drawArm(Canvas& canvas, const Rig& rig, Vector2 shoulder, Vector2 hand, double lift)
{
    const Vector2 along = hand - shoulder;
    const double size = 1 + std::clamp(((hand - rig.chest).length() - 18) / 22, 0.0, 0.5);
    const double bow = along.x < 0 ? 15 : -15;
    const double slack = std::sqrt(std::max(0.0, 1 - along.dot(along) / (bow * bow)));
    canvas.draw(limb(shoulder, hand, bow, 3.2, 2.7), hide, {.lift = lift});
    canvas.placed(hand, degreesOf(along) - std::copysign(slack * 75, bow), {size, size}, [&] {
        canvas.draw(ellipse({-4.3, 0}, {2.2, 3.9}), ivory, {.lift = lift});
        canvas.draw(ellipse({1.5, 0}, {5.8, 5.2}), gloves, {.lift = lift});
        canvas.draw(ellipse({0, -3.4}, {2.8, 1.9}, 20), gloves, {.lift = lift});
    });
}

void drawBody(Canvas& canvas, const Rig& rig)
{
    drawArm(canvas, rig, rig.trunkPoint({5, -13}), rig.leadHand, 0);
    drawLegs(canvas, rig, {hide, ivory, 10.5, 2.3, 4.8, 4});
    rig.onTrunk(canvas, [&] { drawTrunk(canvas, rig); });
    const bool crosses = rig.pose.rearHand.x > 0;
    drawArm(canvas, rig, rig.trunkPoint(crosses ? Vector2{-1, -11} : Vector2{-9, -14}), rig.rearHand, 0.6);
}

const Bearing bearing{
    .standing = {5, {0, 0}, 0, 1, {18, -5}, 0, {-15, -1}, {7, 0}, {-8, 0}},
    .running = {5, {0, -1}, 17, 1, {18, 2}, 0, {-15, 1}, {}, {}, Calm},
    .rising = {5, {0, -1}, -4, 1.05, {16, -12}, 0, {-14, 7}, {8, -6}, {-5, 1.5}},
    .falling = {5, {0, -1}, 5, 1.02, {18, -7}, 0, {-19, -8}, {7, 1.5}, {-8, -4}},
    .guarding = {5, {-2, 3}, 4, 0.92, {14, -9}, 0, {6, -2}, {8, 0}, {-9, 0}, Grit, 0.3},
    .bounce = 1.5,
    .stride = 12,
    .armSwing = 4,
    .reach = 17,
    .idleTicks = 4,
};

const Pose ready = bearing.standing.lasting(4);

// Columns: ticks, hips, lean, height, lead hand, aim, rear hand, lead foot, rear foot, mood, power.
const PoseClip jab{"attack",
                   once,
                   {},
                   {
                       Pose{3, {-2, 2}, -6, 0.97, {12, -3}, 0, {-8, 3}, {8, 0}, {-8, 0}, Stern},
                       Pose{2, {3, 1}, 12, 1.02, {28, -4}, 0, {-11, 2}, {12, 0}, {-8, 0}, Grit}.behind(
                           streaks({6, -27}, {52, -27}, 9, roseLight)),
                       Pose{3, {3, 1}, 10, 1, {26, -4}, 0, {-11, 2}, {12, 0}, {-8, 0}, Grit}.behind(
                           rays({34, -27}, 10, 17, 7, roseLight)),
                       Pose{5, {1, 2}, 4, 0.98, {19, -3}, 0, {-13, 1}, {11, 0}, {-8, 0}, Stern},
                       ready,
                   }};

const PoseClip cross{
    "attack-2",
    once,
    {},
    {Pose{3, {-1, 2}, -12, 0.96, {18, -4}, 0, {-19, -1}, {10, 0}, {-8, 0}, Grit},
     Pose{2, {5, 2}, 22, 1.03, {8, 7}, 0, {28, 4}, {12, 0}, {-9, -2}, Shout, 0.2}
         .behind(streaks({-26, -18}, {60, -17}, 10, roseLight))
         .behind(swipe({34, -17}, {23, 15}, 130, -100, 8, roseLight)),
     Pose{4, {6, 2}, 24, 1, {6, 8}, 0, {26, 4}, {12, 0}, {-8, -2}, Shout}.behind(flash({45, -19}, 12, roseLight, 20)),
     Pose{6, {3, 3}, 12, 0.96, {13, 2}, 0, {8, 4}, {11, 0}, {-8, 0}, Grit}, ready.lasting(5)}};

const PoseClip uppercut{"attack-3",
                        once,
                        {},
                        {Pose{3, {-1, 4}, 14, 0.9, {15, 7}, 0, {-16, -2}, {10, 0}, {-9, 0}, Stern},
                         Pose{4, {0, 6}, 28, 0.82, {15, 9}, 0, {-20, -6}, {12, 0}, {-10, 0}, Grit, 0.3}.over(
                             glint({29, -11}, 6, roseLight)),
                         Pose{2, {6, 0}, 6, 1.08, {24, -14}, 0, {-14, 5}, {12, 0}, {-6, -2}, Shout, 0.4}.behind(
                             swipe({10, -32}, {36, 31}, -115, 40, 20, roseLight)),
                         Pose{5, {7, -8}, -12, 1.16, {16, -28}, 0, {-13, 9}, {14, -14}, {3, -4}, Shout, 0.6}
                             .behind(swipe({10, -42}, {29, 38}, -50, 80, 10, roseLight))
                             .behind(flash({24, -68}, 15, roseLight, 20)),
                         Pose{7, {6, -9}, -16, 1.04, {14, -25}, 0, {-14, 7}, {13, -14}, {2, -7}, Grit, 0.2},
                         Pose{7, {3, 4}, 8, 0.9, {17, -1}, 0, {-13, 4}, {10, 0}, {-7, 0}, Stern}, ready.lasting(5)}};

const PoseClip stampede{"run-attack",
                        once,
                        {-8, 0},
                        {
                            Pose{3, {-2, 2}, -8, 0.96, {18, -2}, 0, {-19, 0}, {9, 0}, {-8, 0}, Stern},
                            Pose{4, {-4, 3}, -20, 0.92, {19, -4}, 0, {-23, 1}, {11, -5}, {-8, 0}, Grit, 0.3}.over(
                                glint({-35, -24}, 6, roseLight)),
                            Pose{2, {5, 1}, 40, 1.1, {-16, 0}, 0, {31, 5}, {9, -4}, {-16, -7}, Shout, 0.3}
                                .behind(streaks({-42, -22}, {40, -21}, 12, roseLight))
                                .behind(swipe({38, -20}, {25, 17}, 130, -100, 8, roseLight)),
                            Pose{6, {5, 3}, 36, 1.04, {-17, -2}, 0, {29, 5}, {14, 0}, {-15, -3}, Shout, 0.2}.behind(
                                flash({49, -18}, 16, roseLight, 20)),
                            Pose{7, {5, 5}, 30, 0.96, {-12, 0}, 0, {19, 6}, {15, 0}, {-12, 0}, Grit},
                            Pose{7, {2, 3}, 10, 0.96, {14, 0}, 0, {-2, 5}, {11, 0}, {-9, 0}, Stern},
                            ready,
                        }};

const PoseClip bristle{"down-attack",
                       once,
                       {},
                       {
                           Pose{3, {0, 3}, 6, 0.9, {13, 2}, 0, {-2, 3}, {8, 0}, {-8, 0}, Stern},
                           Pose{4, {0, 6}, 10, 0.72, {11, 1}, 0, {3, 2}, {9, 0}, {-9, 0}, Blink, -0.3},
                           Pose{2, {0, 0}, 0, 1.14, {22, -12}, 0, {-22, -12}, {10, 0}, {-10, 0}, Shout, 1.7}.behind(
                               rays({0, -28}, 12, 46, 14, roseLight)),
                           Pose{5, {0, 2}, -3, 0.96, {21, 7}, 0, {-21, 7}, {11, 0}, {-11, 0}, Shout, 1.9}.behind(
                               rays({0, -28}, 34, 46, 14, roseLight, 13)),
                           Pose{7, {0, 2}, 0, 1, {19, 4}, 0, {-19, 4}, {11, 0}, {-11, 0}, Grit, 0.8},
                           Pose{6, {0, 2}, 3, 0.96, {17, 0}, 0, {-14, 3}, {9, 0}, {-9, 0}, Stern, 0.2},
                           ready,
                       }};

const PoseClip skyHook{"air-attack",
                       once,
                       {0, -4},
                       {
                           Pose{4, {-1, -2}, -18, 1.04, {17, -2}, 0, {-23, -12}, {10, -8}, {-5, -4}, Grit},
                           Pose{2, {2, -2}, 16, 1.04, {6, 8}, 0, {29, 1}, {5, -4}, {-10, -7}, Shout, 0.3}.behind(
                               swipe({6, -30}, {40, 33}, 150, -18, 18, roseLight)),
                           Pose{5, {2, -3}, 34, 0.96, {-14, -4}, 0, {20, 15}, {4, -6}, {-12, -12}, Shout, 0.3}.behind(
                               swipe({6, -26}, {39, 33}, 50, -62, 9, roseLight)),
                           Pose{6, {1, -2}, 24, 0.98, {10, 2}, 0, {6, 14}, {4, -3}, {-10, -8}, Grit},
                           bearing.falling.lasting(5),
                       }};

const PoseClip pileDriver{
    "down-air",
    once,
    {0, -8},
    {
        Pose{3, {0, -3}, -8, 1.04, {17, -18}, 0, {-18, -16}, {8, -7}, {-5, -5}, Stern},
        Pose{5, {0, -5}, -22, 1.08, {-2, -32}, 0, {-21, -22}, {7, -8}, {-10, -11}, Grit, 0.3},
        Pose{2, {-8, -6}, 58, 1.06, {12, 23}, 0, {3, 26}, {-12, -12}, {-21, -19}, Shout, 0.4}.behind(
            swipe({-2, -18}, {40, 42}, 95, -85, 16, roseLight)),
        Pose{6, {-9, -7}, 70, 0.98, {6, 24}, 0, {-3, 25}, {-18, -16}, {-23, -25}, Shout, 0.6}.behind(
            flash({4, 10}, 16, roseLight)),
        Pose{7, {-4, -4}, 36, 1, {10, 14}, 0, {-3, 15}, {-4, -5}, {-15, -11}, Grit},
        bearing.falling.lasting(5),
    }};

PoseClip needleTwister()
{
    PoseClip clip{"special",
                  once,
                  {0, 4},
                  {
                      Pose{5, {0, 4}, 10, 0.88, {12, 3}, 0, {4, 3}, {10, 0}, {-10, 0}, Stern, 0.3},
                      Pose{7, {0, 6}, -14, 0.76, {-16, -2}, 0, {-21, 3}, {11, 0}, {-11, 0}, Grit, 0.9}.behind(
                          rays({-3, -20}, 26, 38, 12, roseLight)),
                  }};

    for (int i = 0; i < 12; ++i) {
        const double tilt = i % 2 == 0 ? 3 : -3;
        Pose pose =
            Pose{3, {0, -1}, 0, 1.08, {25, -2 - tilt}, 0, {-25, -2 + tilt}, {2, 2}, {-2, 0}, Shout, 1.1}.turned(i);
        for (int band = 0; band < 3; ++band) {
            const double radius = 20 + band * 10;
            const double start = i * 90 + band * 140;
            const Drawing gust =
                swipe({0, -3.0 - band * 17}, {radius, radius * 0.26}, start, start + 250, 14, roseLight);
            pose = band == 2 ? pose.behind(gust) : pose.over(gust);
        }
        clip.poses.push_back(pose);
    }
    clip.poses.push_back({8, {0, -2}, -6, 1.04, {21, -14}, 0, {-21, -14}, {11, -4}, {-11, -4}, Joy, 0.5});
    clip.poses.push_back(bearing.falling.lasting(8));
    return clip;
}

const PoseClip champion{
    "win",
    looping,
    {},
    {Pose{6, {0, 4}, 6, 0.9, {13, 4}, 0, {-2, 5}, {9, 0}, {-9, 0}, Grit},
     Pose{6, {0, -3}, -4, 1.1, {18, -23}, 0, {-19, -22}, {8, -1}, {-8, -1}, Joy, 0.8}.behind(
         rays({0, -42}, 32, 44, 12, gold)),
     Pose{9, {0, 0}, -3, 1.02, {19, -19}, 0, {-20, -18}, {9, 0}, {-9, 0}, Joy, 0.4}.behind(
         rays({0, -42}, 40, 45, 12, gold)),
     Pose{7, {-1, 2}, -8, 0.98, {17, -25}, 0, {-17, -3}, {9, 0}, {-9, 0}, Joy},
     Pose{7, {0, 0}, 0, 1.02, {19, -14}, 0, {-19, -14}, {9, 0}, {-9, 0}, Joy},
     Pose{7, {1, 2}, 8, 0.98, {17, -3}, 0, {-16, -26}, {9, 0}, {-9, 0}, Joy},
     Pose{18, {0, 1}, -3, 1, {18, -9}, 0, {-19, -9}, {9, 0}, {-9, 0}, Calm, 0.3}.over(glint({4, -17}, 6, fire))}};

} // namespace
} // namespace sprout::art::cactus

std::vector<sprout::art::SheetClip> sprout::art::drawCactus()
{
    using namespace cactus;
    return drawClips({12, 11, {1, -41}, drawBody},
                     withMovement(bearing, {jab, cross, uppercut, stampede, bristle, skyHook, pileDriver,
                                            needleTwister(), champion}));
}
