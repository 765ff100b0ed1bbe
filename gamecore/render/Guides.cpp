#include "gamecore/render/Guides.h"

#include "gamecore/render/Interface.h"

namespace sprout {
namespace {

void drawBox(Lens& lens, const Box& box, QRgb colour)
{
    const QRect rect = lens.toView(box);
    lens.layer().fill(rect, colour & 0x38ffffff);
    lens.layer().outline(rect, colour);
}

} // namespace

void drawBoxes(Lens& lens, const World& world, const Level& level)
{
    for (const Platform& platform : level.platforms) {
        Box box = platform.boxAt(Ticks(world.tick));
        box.height = platform.solid ? box.height : 2 * artPixel;
        lens.layer().outline(lens.toView(box), ui::gold);
    }
    for (const Actor& actor : world.actors) {
        const Pose pose = poseOf(actor, lens.content());
        if (const Fighter* fighter =
                actor.kind == ActorKind::Fighter ? lens.content().fighters.find(actor.type) : nullptr) {
            lens.layer().outline(lens.toView(bodyAt(actor.position, *fighter)), 0x90ffffff);
            const bool isSafe = actor.safeTicks > 0 || (pose && pose.step->invulnerable);
            for (const Box& box : hurtBoxesOf(actor, *fighter, pose))
                drawBox(lens, box, isSafe ? 0xffffffff : 0xff48c8ff);
        }
        if (pose) {
            for (const HitBox& hit : pose.step->hitBoxes)
                drawBox(lens, pose.sprite->fromPivot(*pose.step, hit.box, actor.facing).translated(actor.position),
                        0xffff4058);
        }
    }
}

void drawTrails(Lens& lens, const History& take)
{
    std::vector<std::pair<Box, QRgb>> dots;
    // A long take is thinned, so that its trails cost no more than a short one's.
    const int stride = 1 + (take.last() - take.first()) / 600;
    for (int position = take.first(); position <= take.last(); position += stride) {
        for (const Actor& actor : take.at(position).moment.world.actors) {
            if (actor.moved != Vector2{})
                dots.emplace_back(Box{actor.position.x, actor.position.y},
                                  actor.isPlayer() ? ui::players[std::size_t(actor.player)] : ui::text);
        }
    }
    // All the edges come first, so that close dots run into one line.
    for (const auto& [place, colour] : dots)
        lens.layer().fill(lens.toView(place.grown(2 * artPixel)), 0xff1a1430);
    for (const auto& [place, colour] : dots)
        lens.layer().fill(lens.toView(place.grown(artPixel)), colour);
}

} // namespace sprout
