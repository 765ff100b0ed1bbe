#include "gamecore/render/Guides.h"

#include "gamecore/render/Interface.h"

namespace sprout {
namespace {

void drawBox(Viewport& viewport, const Box& box, QRgb colour)
{
    const QRect rect = viewport.toView(box);
    viewport.layer().fill(rect, colour & 0x38ffffff);
    viewport.layer().outline(rect, colour);
}

} // namespace

void drawBoxes(Viewport& viewport, const World& world, const Level& level)
{
    for (const Platform& platform : level.platforms) {
        Box box = platform.boxAt(Ticks(world.tick));
        box.height = platform.solid ? box.height : 2 * artPixel;
        viewport.layer().outline(viewport.toView(box), ui::gold);
    }
    for (const Actor& actor : world.actors) {
        const Pose pose = poseOf(actor, viewport.content());
        if (const Fighter* fighter = fighterOf(actor, viewport.content())) {
            viewport.layer().outline(viewport.toView(bodyAt(actor.body.position, *fighter)), 0x90ffffff);
            const bool isSafe = actor.status.safeTicks > 0 || (pose && pose.step->invulnerable);
            for (const Box& box : hurtBoxesOf(actor, *fighter, pose))
                drawBox(viewport, box, isSafe ? 0xffffffff : 0xff48c8ff);
        }
        if (pose) {
            for (const HitBox& hit : pose.step->hitBoxes)
                drawBox(viewport,
                        pose.sprite->fromPivot(*pose.step, hit.box, actor.body.facing).translated(actor.body.position),
                        0xffff4058);
        }
    }
}

void drawTrails(Viewport& viewport, const History& take)
{
    std::vector<std::pair<Box, QRgb>> dots;
    // A long take is thinned, so that its trails cost no more than a short one's.
    const int stride = 1 + (take.last() - take.first()) / 600;
    for (int position = take.first(); position <= take.last(); position += stride) {
        for (const Actor& actor : take.at(position).moment.world.actors) {
            if (actor.body.moved != Vector2{})
                dots.emplace_back(Box{actor.body.position.x, actor.body.position.y},
                                  actor.isPlayer() ? ui::players[std::size_t(actor.identity.player)] : ui::text);
        }
    }
    // All the edges come first, so that close dots run into one line.
    for (const auto& [place, colour] : dots)
        viewport.layer().fill(viewport.toView(place.grown(2 * artPixel)), 0xff1a1430);
    for (const auto& [place, colour] : dots)
        viewport.layer().fill(viewport.toView(place.grown(artPixel)), colour);
}

} // namespace sprout
