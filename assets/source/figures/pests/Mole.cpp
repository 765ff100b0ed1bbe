#include "assets/source/figures/effects/Particles.h"
#include "assets/source/figures/pests/Vermin.h"
#include "assets/source/figures/rig/Choreography.h"

/// The Foreman, a huge mole in a miner's helmet and dungarees.
namespace sprout::art::mole {
namespace {

using namespace materials;
using enum Mood;

constexpr Ramp fur{{0x241830, 0x4c3858, 0x74587c, 0x9c7ca0, 0xc4a8c0}};
constexpr Ramp paws{{0x68284c, 0xc06078, 0xec90a0, 0xffbcb8, 0xffe8dc}};
constexpr Ramp denim{{0x142444, 0x204878, 0x306ca4, 0x5094c8, 0x90c8e8}};
constexpr Shading velvet{.lift = 0.15, .grain = 0.3};

void drawClaw(Canvas& canvas, Vector2 shoulder, Vector2 hand, double lift)
{
    const Vector2 along = hand - shoulder;
    canvas.draw(limb(shoulder, hand, along.x < 0 ? 24 : -24, 10, 7), fur, {.lift = lift, .grain = velvet.grain});
    canvas.placed(hand, degreesOf(along), {1, along.x < 0 ? -1.0 : 1.0}, [&] {
        for (const double finger : {1.5, 0.5, -0.5, -1.5}) {
            const double length = 28 - std::abs(finger) * 3;
            canvas.draw(stem({7, finger * 4.5}, {19, finger * 7 - 2}, {length, finger * 6 + 4}, 3, 0.7), ivory,
                        {.lift = lift + 0.3});
        }
        canvas.draw(ellipse({2, 0}, {9, 10.5}), paws, {.lift = lift});
    });
}

void drawMuzzle(Canvas& canvas, Mood mood)
{
    const bool gaping = mood == Shout || mood == Ouch || mood == Shock || mood == Out;
    const double gape = gaping ? 10 : 2.5;
    canvas.draw(ellipse({18, 8 + gape * 0.5}, {14, gape + 3.5}), fur, {.lift = 0.8});
    const Shape mouth = ellipse({19, 7 + gape * 0.5}, {12, gape});
    canvas.fill(mouth, 0x481028);
    if (gaping)
        canvas.draw(mouth & ellipse({18, 21}, {8, 6}), paws, {.lift = -0.6, .edge = Edge::None});
    for (const double x : {20, 25})
        canvas.draw(rectangle({x, 5}, {4, 9}, {-0.3, -0.3}), ivory);
    canvas.draw(capsule({16, 1}, {33, -1}, 7.5, 5), paws, {.lift = -0.2});
    canvas.draw(ellipse({37, -3}, {6, 5}), roseLight, {.lift = -0.9});
    canvas.fill(ellipse({35, -5}, {2, 1}), white);
    for (const double y : {-1, 3})
        canvas.line({20, y * 0.6 + 2}, {7, y * 1.6 + 3}, ivory[2]);
}

void drawHead(Canvas& canvas, const Pose& pose)
{
    canvas.draw(ellipse({2, 0}, {24, 20}), fur, {.lift = 0.3, .edge = Edge::None, .grain = velvet.grain});
    canvas.placed({22, -8}, 0, {-0.85, 1}, [&] { drawBeadyEye(canvas, {}, 4.6, pose.mood); });
    drawMuzzle(canvas, pose.mood);
    drawBeadyEye(canvas, {9, -7}, 5.2, pose.mood);

    const bool knocked = pose.mood == Ouch || pose.mood == Shock;
    canvas.placed({1, knocked ? -20.0 : -14.0}, knocked ? 16 : 4, {1, 1}, [&] {
        const Shape dome = ellipse({0, 1}, {22, 17}) & rectangle({-30, -20}, {60, 20});
        canvas.draw(dome, gold, {.lift = 0.2});
        canvas.draw(dome & stem({8, -16}, {-6, -14}, {-10, 0}, 1.6, 1.6), gold, {.lift = -0.8, .edge = Edge::None});
        canvas.draw(capsule({-23, 0}, {28, -0.5}, 2.3, 1.8), gold);
        canvas.draw(ellipse({17, -9}, {6, 6.5}), steel);
        const Ramp& lamp = pose.mood == Out ? soot : (pose.power > 0.5 ? fire : skyLight);
        canvas.draw(ellipse({19, -9}, {3.8, 4.8}), lamp, {.lift = pose.power > 0.5 ? -0.8 : 1});
    });
}

void drawTrunk(Canvas& canvas, const Rig& rig)
{
    const Shape trunk = ellipse({-2, -26}, {34, 33});
    canvas.draw(stem({-30, -8}, {-44, -6}, Vector2{-46, -18} + rig.drag * 0.4, 3.5, 1.2), paws);
    for (const double degrees : {120, 136, 152, 168}) {
        const Vector2 root = Vector2{-2, -26} + polar(degrees, 28);
        canvas.draw(leaf(root, root + polar(degrees + 35, 12 + rig.pose.power * 5), 4), fur, {.lift = 0.4});
    }
    canvas.draw(trunk, fur, {.lift = velvet.lift, .edge = Edge::None, .grain = velvet.grain});
    canvas.draw(trunk & (ellipse({0, 8}, {60, 28}) | rectangle({0, -34}, {30, 20})), denim,
                {.lift = 0.6, .grain = velvet.grain});
    canvas.draw(trunk & stem({2, -33}, {-4, -48}, {-16, -56}, 2.6, 2.6), denim, {.lift = 0.4});
    canvas.draw(ball({4, -31}, 2.6), gold, {.lift = 0.5});
    canvas.draw(rectangle({10, -24}, {13, 9}, {0.1, 0}), denim);
    canvas.draw(polygon({{-16, -11}, {-7, -12}, {-6, -4}, {-15, -3}}), wood, {.lift = 0.6});
    canvas.placed({6, -56}, 0, {1, 1}, [&] { drawHead(canvas, rig.pose); });
}

void drawBody(Canvas& canvas, const Rig& rig)
{
    drawClaw(canvas, rig.trunkPoint({16, -38}), rig.leadHand, -0.3);
    drawLegs(canvas, rig, {denim, paws, 12, 6.5, 12, 13});
    rig.onTrunk(canvas, [&] { drawTrunk(canvas, rig); });
    drawClaw(canvas, rig.trunkPoint({rig.pose.rearHand.x > 0 ? -4.0 : -20.0, -36}), rig.rearHand, 0.3);
}

// Columns: ticks, hips, lean, height, lead hand, aim, rear hand, lead foot, rear foot, mood, power.
const Pose standing{9, {}, 2, 1, {38, 12}, 0, {-30, 19}, {14, 0}, {-20, 0}, Calm};

PoseClip trudge()
{
    PoseClip clip = bobbing("run", standing.lasting(5), 8, 0, 0, {-6, 0});
    for (std::size_t i = 0; i < clip.poses.size(); ++i) {
        Pose& pose = clip.poses[i];
        const double turns = double(i) / double(clip.poses.size());
        const Vector2 step{13 * wave(turns), -8 * wave(turns + 0.25)};
        pose.hips.y = std::round(-3 - 2 * wave(2 * turns + 0.25));
        pose.lean = 8 + 2 * wave(turns);
        pose.leadFoot = {8 + step.x, std::min(0.0, step.y)};
        pose.rearFoot = {-13 - step.x, std::min(0.0, -step.y)};
        pose.leadHand += Vector2{-0.3, -0.3} * step.x;
        pose.rearHand.x += step.x * 0.7;
    }
    return clip;
}

const Pose reeling{5, {-3, 0}, -14, 1.05, {42, -8}, 0, {-42, 2}, {20, -6}, {-20, 0}, Ouch};
const PoseClip flinch{"hurt",
                      once,
                      {6, 0},
                      {
                          reeling,
                          Pose{7, {-2, 2}, -7, 0.96, {40, 4}, 0, {-38, 12}, {16, 0}, {-20, 0}, Ouch},
                      }};

PoseClip collapse()
{
    PoseClip clip{"die", once, {}, {}};
    for (int i = 0; i < 6; ++i) {
        Pose pose = reeling.lasting(7).feeling(i % 2 == 0 ? Shock : Ouch);
        pose.lean += i % 2 * 8;
        pose.leadHand.y -= i % 2 * 14;
        clip.poses.push_back(pose.over(flash(Vector2{0, -50} + polar(i * 140, 26), 18, fire, i * 20)));
    }
    const Pose slumped{26, {0, 8}, -10, 0.84, {42, 22}, 0, {-42, 22}, {34, -5}, {6, -3}, Out};
    clip.poses.push_back(slumped);
    for (int i = 0; i < 7; ++i) {
        Pose pose = slumped.lasting(5);
        pose.hidden = i > 1;
        const Spray cloud{17, 0, 360, 62, 24, -12, {0, -42}};
        clip.poses.push_back(pose.over([=](Canvas& canvas) { drawPuffs(canvas, cloud, i * 0.135, dust); }));
    }
    return clip;
}

const PoseClip clawSwipe{
    "attack",
    once,
    {},
    {
        Pose{10, {-2, 0}, -6, 1.02, {38, 6}, 0, {-42, -4}, {14, 0}, {-20, 0}, Grit}.over(warning({30, -104})),
        Pose{14, {-5, 0}, -14, 1.05, {40, 4}, 0, {-38, -28}, {18, -6}, {-20, 0}, Grit, 1}.over(warning({30, -106})),
        Pose{14, {-7, 1}, -19, 1.03, {41, 0}, 0, {-36, -33}, {20, -9}, {-20, 0}, Grit, 1}
            .over(warning({30, -104}))
            .over(glint({-72, -106}, 11, fire)),
        Pose{3, {6, 1}, 12, 1, {22, 16}, 0, {48, 4}, {26, 0}, {-20, 0}, Shout, 1}.behind(
            swipe({14, -56}, {84, 68}, 140, -12, 30, roseLight)),
        Pose{6, {10, 5}, 24, 0.92, {16, 12}, 0, {36, 24}, {28, 0}, {-20, 0}, Shout, 1}.behind(
            swipe({16, -46}, {82, 62}, 50, -48, 15, roseLight)),
        Pose{22, {9, 4}, 20, 0.95, {26, 14}, 0, {22, 28}, {28, 0}, {-20, 0}, Calm},
        Pose{10, {3, 1}, 8, 1, {36, 12}, 0, {-20, 24}, {20, 0}, {-20, 0}, Calm},
    }};

PoseClip tunnelRush()
{
    PoseClip clip{"run-attack", once, {-8, 0}, {}};
    for (int i = 0; i < 6; ++i) {
        const double scrape = i % 2;
        clip.poses.push_back(Pose{7,
                                  {-6, 5},
                                  22,
                                  0.92,
                                  {34 - scrape * 8, 22},
                                  0,
                                  {-34, -6 + scrape * 6},
                                  {14, 0},
                                  {-20 - scrape * 16, 0},
                                  Grit,
                                  1}
                                 .over(warning({44, -92 - scrape * 2})));
    }
    for (int i = 0; i < 8; ++i) {
        const double dig = wave(i / 4.0) * 9;
        const double step = wave(i / 4.0 + 0.25) * 13;
        clip.poses.push_back(
            Pose{4,
                 {-10, -5},
                 36,
                 1,
                 {46, 20 + dig},
                 0,
                 {34, 27 - dig * 0.6},
                 {2 + step, -4 - step * 0.3},
                 {-26 - step, -4 + step * 0.3},
                 Shout,
                 1}
                .behind(streaks({-104.0 + i % 2 * 8, -44}, {-20, -44}, 20, dust))
                .behind(swipe({58, -32}, {36, 32}, 150 - i % 4 * 40, -20 - i % 4 * 40, 10, roseLight)));
    }
    clip.poses.push_back({12, {0, 3}, -14, 0.96, {42, -4}, 0, {-42, 2}, {30, -3}, {-14, 0}, Shock});
    clip.poses.push_back({30, {0, 6}, 14, 0.9, {34, 24}, 0, {-30, 24}, {16, 0}, {-20, 0}, Ouch});
    clip.poses.push_back(standing);
    return clip;
}

const PoseClip caveIn{
    "special",
    once,
    {},
    {
        Pose{12, {0, 5}, 10, 0.9, {34, 20}, 0, {-32, 20}, {18, 0}, {-22, 0}, Grit}.over(warning({34, -96})),
        Pose{12, {0, -2}, -12, 1.08, {40, -24}, 0, {-42, -22}, {18, 0}, {-22, 0}, Shout, 1}.behind(
            rays({0, -70}, 56, 76, 14, fire)),
        Pose{12, {0, -2}, -16, 1.1, {38, -32}, 0, {-38, -30}, {18, 0}, {-22, 0}, Shout, 1}.behind(
            rays({0, -70}, 66, 78, 14, fire, 13)),
        Pose{12, {0, -14}, -8, 1.06, {30, -38}, 0, {-32, -36}, {18, -18}, {-22, -14}, Grit, 1}.over(warning({56, -96})),
        Pose{3, {0, -4}, 6, 1.02, {48, 2}, 0, {-48, 2}, {20, -2}, {-24, -2}, Shout, 1}
            .behind(swipe({0, -52}, {84, 72}, 75, -15, 22, fire))
            .behind(swipe({0, -52}, {84, 72}, 105, 195, 22, fire)),
        Pose{7, {0, 8}, 10, 0.78, {44, 22}, 0, {-50, 22}, {24, 0}, {-28, 0}, Shout, 1}
            .behind(flash({66, -2}, 34, fire, 20))
            .behind(flash({-62, -2}, 34, fire, -20)),
        Pose{14, {0, 6}, 8, 0.88, {44, 25}, 0, {-49, 25}, {24, 0}, {-28, 0}, Grit, 1},
        Pose{26, {0, 5}, 8, 0.92, {43, 26}, 0, {-47, 26}, {24, 0}, {-28, 0}, Calm},
        standing,
    }};

} // namespace
} // namespace sprout::art::mole

std::vector<sprout::art::SheetClip> sprout::art::drawMole()
{
    using namespace mole;
    return drawClips(
        {14, 38, {22, -73}, drawBody, 48, {232, 180, {116, 152}}, 0.55},
        {bobbing("idle", standing, 6, 1.2, 0.015), trudge(), flinch, collapse(), clawSwipe, tunnelRush(), caveIn});
}
