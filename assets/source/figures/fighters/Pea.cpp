#include "assets/source/figures/rig/Choreography.h"

/// Pip, a pea in flying goggles and a long scarf, who fires from a pod.
namespace sprout::art::pea {
namespace {

using namespace materials;
using enum Mood;

constexpr Ramp scarf{{0x5c1430, 0xac2438, 0xe44040, 0xff7858, 0xffbc90}};
constexpr Ramp husk{{0x0c2830, 0x14504c, 0x1c7858, 0x34a068, 0x78d088}};
constexpr Ramp lens{{0x203c78, 0x3c84c8, 0x68c8f0, 0xb8f0ff, 0xf8ffff}};

void drawScarfTails(Canvas& canvas, const Rig& rig)
{
    constexpr int links = 7;
    const double stretch = 1 + std::min(rig.drag.length() / 30, 0.35);
    for (const auto& [linkLength, lag] : {std::pair{2.1, 0.35}, {3.0, 0.0}}) {
        const double heading = degreesOf(Vector2{-9, 1 + lag * 12} + rig.drag);
        Vector2 joint = rig.trunkPoint({-5, -10});
        Shape ribbon = ball(joint, 2);
        for (int i = 0; i < links; ++i) {
            const Vector2 next =
                joint + polar(heading + (6 + i * 5) * wave(2 * rig.phase - lag - i * 0.13), linkLength * stretch);
            const double radius = i == links - 1 ? 0.7 : 1.4 + i * 0.17;
            ribbon = ribbon | capsule(joint, next, 1.3 + i * 0.16, radius);
            joint = next;
        }
        canvas.draw(ribbon, scarf, {.lift = 0.2 - lag * 2});
    }
}

void drawHead(Canvas& canvas, const Rig& rig)
{
    const Vector2 sway = rig.drag * 0.4 + Vector2{wave(2 * rig.phase) * 0.8, 0};
    const Vector2 root{-3, -31};
    const Vector2 fork = root + Vector2{-1, -4} + sway * 0.3;
    canvas.draw(leaf(fork, fork + Vector2{-11, -2} + sway, 3, -1.5), foliage, {.lift = 0.5});
    canvas.draw(leaf(fork, fork + Vector2{6, -6} + sway, 2.3, 1) | capsule(root, fork, 1.5, 1.2), foliage,
                {.lift = 0.8});

    const Shape head = ellipse({1, -21}, {12.5, 11.5});
    canvas.draw(head, peaSkin);
    canvas.draw(head & stem({-13, -22}, {-5, -28}, {12, -29}, 1.6, 1.6), wood, {.edge = Edge::None});
    for (const auto& [centre, radius] : {std::pair{Vector2{9, -29.5}, 3.4}, {{2, -30}, 4.0}}) {
        canvas.draw(ball(centre, radius), gold);
        canvas.draw(ball(centre + Vector2{0.3, 0}, radius - 1.3), lens, {.lift = 0.3, .edge = Edge::None});
    }
    rig.showFace(canvas, {4.5, -21}, {.iris = 0x8c4c28});
}

void drawPodArm(Canvas& canvas, const Rig& rig)
{
    canvas.draw(limb(rig.trunkPoint({3, -6}), rig.leadHand, -8, 1.8, 1.5), peaSkin);
    canvas.placed(rig.leadHand, rig.pose.aim, {1 - rig.pose.power * 0.08, 1 + rig.pose.power * 0.35}, [&] {
        canvas.draw(leaf({-3, 0}, {24, -2}, 4.6, -1.5) | capsule({3, -0.5}, {14, -0.5}, 3.6, 3.6), husk);
        for (const double x : {4.5, 10.0, 15.5})
            canvas.draw(ball({x, -2.5}, 2.7), peaSkin, {.lift = 1});
        canvas.draw(stem({0, 1}, {10, 3.5}, {22, -1.5}, 1.6, 0.9), husk, {.lift = 0.5, .edge = Edge::None});
    });
    canvas.draw(ball(rig.leadHand + polar(rig.pose.aim - 90, 1), 2.9), ivory);
}

void drawBody(Canvas& canvas, const Rig& rig)
{
    const bool podBehind = rig.pose.leadHand.y < -3 || rig.pose.leadHand.x < 0;
    drawScarfTails(canvas, rig);
    if (podBehind)
        drawPodArm(canvas, rig);
    canvas.draw(limb(rig.trunkPoint({-3, -7}), rig.rearHand, -8, 1.8, 1.5), peaSkin, {.lift = -0.3});
    canvas.draw(ball(rig.rearHand, 2.9), ivory, {.lift = -0.3});
    drawLegs(canvas, rig, {peaSkin, wood, 9, 1.7, 4.8, 2.5});
    rig.onTrunk(canvas, [&] {
        const Shape trunk = ellipse({0, -4}, {6, 6.5});
        canvas.draw(trunk, wood, {.lift = 0.4});
        canvas.draw(trunk & rectangle({1, -9}, {3, 12}), ivory, {.edge = Edge::None});
        canvas.draw(ellipse({0, -9.5}, {7.5, 3.4}), scarf, {.lift = 0.4});
        drawHead(canvas, rig);
    });
    if (!podBehind)
        drawPodArm(canvas, rig);
}

const Bearing bearing{
    .standing = {5, {0, 0}, 0, 1, {10, 4}, 8, {-9, 6}, {6, 0}, {-7, 0}},
    .running = {5, {1, 0}, 16, 1, {12, 2}, 12, {-8, 6}, {}, {}, Calm},
    .rising = {5, {0, -1}, -4, 1.05, {12, 4}, 30, {-9, 6}, {7, -7}, {-4, 1.5}},
    .falling = {5, {0, -1}, 6, 1.02, {13, 0}, -18, {-15, 1}, {8, -3}, {-6, 1.5}},
    .guarding = {5, {-2, 3}, -6, 0.94, {16, 6}, 85, {6, 4}, {8, 0}, {-9, 0}, Grit},
    .armSwing = 2,
};

const Pose ready = bearing.standing.lasting(4);

// Columns: ticks, hips, lean, height, lead hand, aim, rear hand, lead foot, rear foot, mood, power.
const PoseClip podShot{"attack",
                       once,
                       {},
                       {
                           Pose{3, {-1, 1}, -6, 1, {10, 4}, 24, {-9, 3}, {7, 0}, {-8, 0}, Stern, 0.3},
                           Pose{5, {-2, 3}, 6, 0.94, {6, 5}, 0, {-11, 4}, {9, 0}, {-9, 0}, Grit, 1},
                           Pose{2, {2, 1}, 12, 1.03, {13, 2}, 0, {-13, 2}, {10, 0}, {-9, 0}, Shout, -0.4}
                               .behind(streaks({4, -20}, {40, -20}, 7, limeLight))
                               .over(flash({43, -19}, 10, limeLight)),
                           Pose{4, {-3, 1}, -16, 1.03, {14, 3}, 32, {-12, -1}, {8, -3}, {-9, 0}, Shout}.over(
                               halo({37, -22}, {4, 8}, 3, limeLight)),
                           Pose{6, {-2, 2}, -8, 0.97, {10, 2}, 24, {-10, 3}, {7, 0}, {-9, 0}, Stern},
                           ready,
                       }};

const PoseClip slideKick{"run-attack",
                         once,
                         {-7, -3},
                         {
                             Pose{3, {-1, 4}, 24, 0.9, {-9, 4}, 175, {-11, 0}, {6, 0}, {-8, 0}, Stern},
                             Pose{3, {0, -4}, -12, 1.06, {-9, 2}, 160, {-12, -3}, {8, -11}, {-4, -3}, Grit},
                             Pose{2, {6, 4}, -50, 1.05, {-8, 3}, 150, {-12, 5}, {29, -3}, {12, -1}, Shout}
                                 .behind(streaks({-30, -11}, {36, -8}, 7, limeLight))
                                 .behind(swipe({16, -9}, {23, 11}, 130, -60, 10, limeLight)),
                             Pose{5, {6, 5}, -42, 1, {-9, 4}, 155, {-12, 6}, {26, -3}, {11, 0}, Shout}.behind(
                                 flash({32, -9}, 10, limeLight, 20)),
                             Pose{6, {5, 5}, -34, 1, {-9, 5}, 160, {-12, 7}, {23, -2}, {9, 0}, Grit}.behind(
                                 streaks({-30, -6}, {0, -6}, 4, dust)),
                             Pose{7, {2, 5}, 12, 0.9, {11, 5}, 25, {-10, 6}, {12, 0}, {-4, 0}, Stern},
                             ready.lasting(5),
                         }};

const PoseClip podUppercut{
    "down-attack",
    once,
    {},
    {
        Pose{3, {-1, 3}, 12, 0.94, {-3, 6}, -172, {-9, 0}, {8, 0}, {-8, 0}, Stern},
        Pose{5, {-3, 5}, 26, 0.86, {-11, 3}, 178, {8, 5}, {9, 0}, {-10, 0}, Grit, 0.5},
        Pose{2, {3, 2}, 10, 1, {13, 3}, 5, {-12, 2}, {11, 0}, {-9, 0}, Shout, 0.4}.behind(
            swipe({6, -20}, {35, 21}, -165, 22, 19, limeLight)),
        Pose{4, {4, -4}, -14, 1.12, {15, -11}, 72, {-11, 6}, {11, -8}, {-2, -1}, Shout, 0.4}.behind(
            swipe({8, -30}, {32, 33}, -60, 82, 15, limeLight)),
        Pose{6, {3, -5}, -20, 1.04, {16, -12}, 98, {-12, 4}, {10, -9}, {-2, -3}, Grit}.behind(
            swipe({6, -32}, {28, 32}, 45, 110, 4, limeLight)),
        Pose{6, {1, 3}, 4, 0.93, {15, 4}, 45, {-9, 4}, {8, 0}, {-7, 0}, Stern},
        ready,
    }};

const PoseClip skyShot{"air-attack",
                       once,
                       {0, -4},
                       {
                           Pose{3, {0, -2}, -8, 1, {11, 4}, 24, {-11, 0}, {7, -7}, {-3, -4}, Stern, 0.3},
                           Pose{4, {-1, -2}, 10, 0.94, {6, 6}, 0, {-12, 3}, {5, -7}, {-6, -6}, Grit, 1},
                           Pose{2, {1, -2}, 18, 1.03, {13, 2}, 0, {-14, 0}, {1, -2}, {-11, -6}, Shout, -0.4}
                               .behind(streaks({4, -23}, {40, -23}, 7, limeLight))
                               .over(flash({43, -21}, 10, limeLight)),
                           Pose{5, {-2, -2}, -24, 1, {14, 2}, 38, {-13, 0}, {12, -10}, {5, -3}, Shout}.over(
                               halo({37, -24}, {4, 8}, 3, limeLight)),
                           Pose{6, {-1, -2}, -10, 1, {11, 2}, 20, {-13, -1}, {9, -5}, {-2, -2}, Stern},
                           bearing.falling.lasting(4),
                       }};

const PoseClip podPogo{
    "down-air",
    once,
    {0, -9},
    {
        Pose{3, {0, -4}, -8, 1, {14, -6}, 20, {-11, -2}, {7, -9}, {-4, -7}, Stern},
        Pose{5, {0, -8}, -14, 1.08, {17, -15}, -70, {-13, -6}, {8, -15}, {-4, -13}, Grit, 0.7},
        Pose{2, {-3, -2}, 24, 1.05, {2, 17}, -90, {-14, -4}, {-7, -8}, {-15, -13}, Shout, -0.2}.behind(
            streaks({4, -30}, {4, 24}, 10, limeLight)),
        Pose{5, {-3, -2}, 22, 0.94, {2, 14}, -90, {-15, -3}, {-8, -9}, {-15, -14}, Shout, 0.4}.behind(
            flash({4, 14}, 12, limeLight)),
        Pose{5, {-3, -2}, 18, 1, {3, 13}, -88, {-14, -4}, {-6, -7}, {-13, -11}, Grit}.behind(
            halo({4, 14}, {13, 5}, 3, limeLight)),
        Pose{7, {-1, -2}, 10, 1, {9, 7}, -50, {-13, -2}, {3, -3}, {-9, -6}, Stern},
        bearing.falling.lasting(4),
    }};

PoseClip peaStorm()
{
    constexpr int volleys = 18;
    PoseClip clip{"special",
                  once,
                  {-8, -3},
                  {
                      Pose{6, {0, -1}, -10, 1.06, {16, -8}, 85, {-10, 4}, {7, 0}, {-7, 0}, Calm, 0.4}.over(
                          glint({13, -51}, 7, limeLight)),
                      Pose{6, {0, -2}, -14, 1.08, {17, -10}, 90, {-11, 2}, {7, 0}, {-7, 0}, Shout, 1}.behind(
                          rays({12, -38}, 18, 32, 10, limeLight)),
                      Pose{6, {-2, 4}, 12, 0.9, {8, 5}, 0, {3, 6}, {11, 0}, {-13, 0}, Grit, 1.4},
                  }};
    for (int i = 0; i < volleys; ++i) {
        const double kick = i % 2;
        clip.poses.push_back(Pose{3, {0, 3}, 10, 1, {12, 2}, kick * 4 - 2, {8, 5}, {11, 0}, {-13, 0}, Shout, 0.2}.over(
            flash({40, -17 - kick * 2}, 12, limeLight, kick * 25)));
        clip.poses.push_back(Pose{5, {-2, 3}, 2, 0.96, {9, 2}, 6, {5, 5}, {11, 0}, {-13, 0}, Grit, 1.1}.over(
            halo({38, -19}, {3, 7}, 2.5, limeLight)));
    }
    clip.poses.push_back(Pose{10, {-1, 1}, -8, 1, {16, 3}, 60, {-9, 5}, {8, 0}, {-9, 0}, Blink, -0.4});
    clip.poses.push_back(ready);
    return clip;
}

const PoseClip cheer{
    "win",
    looping,
    {-3, 0},
    {Pose{8, {0, 4}, 8, 0.88, {14, 4}, 40, {-8, 4}, {7, 0}, {-7, 0}, Blink},
     Pose{5, {0, -6}, -6, 1.12, {16, -11}, 72, {-12, 3}, {3, -4}, {-4, -3}, Joy},
     Pose{6, {0, -12}, -10, 1.02, {17, -13}, 78, {-16, -7}, {10, -18}, {-9, -16}, Joy, 0.8}.over(
         flash({20, -68}, 8, limeLight)),
     Pose{6, {0, -11}, -8, 1, {17, -12}, 80, {-16, -9}, {9, -15}, {-9, -14}, Joy}.over(rays({20, -70}, 7, 14, 8, gold)),
     Pose{5, {0, -4}, -2, 1.05, {16, -9}, 74, {-14, -3}, {5, -2}, {-5, -2}, Joy}.over(rays({20, -70}, 13, 16, 8, gold)),
     Pose{6, {0, 3}, 2, 0.92, {15, -4}, 70, {-9, 4}, {7, 0}, {-7, 0}, Joy},
     Pose{20, {0, 0}, -6, 1.02, {16, -7}, 75, {-7, 5}, {7, 0}, {-7, 0}, Calm}.over(glint({8, -44}, 5, skyLight))}};

} // namespace
} // namespace sprout::art::pea

std::vector<sprout::art::SheetClip> sprout::art::drawPea()
{
    using namespace pea;
    return drawClips({12, 7, {1, -35}, drawBody},
                     withMovement(bearing, {podShot, slideKick, podUppercut, skyShot, podPogo, peaStorm(), cheer}));
}
