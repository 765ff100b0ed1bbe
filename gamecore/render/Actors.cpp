#include "gamecore/render/Actors.h"

#include "gamecore/base/Easing.h"
#include "gamecore/base/Trig.h"
#include "gamecore/sprite/Sampler.h"

namespace sprout {
namespace {

Vector2 stretchOf(const Actor& actor)
{
    if (actor.action.state == State::Land && actor.action.stateAge < 5)
        return {1.12, 0.88};
    if (actor.action.state == State::Jump && actor.action.stateAge < 6)
        return {0.9, 1.1};
    return {1, 1};
}

void drawActor(Viewport& viewport, const Actor& actor, int tick, bool flashes)
{
    const QRgb flash = actor.status.flashTicks > 2 ? 0xffffffff : 0x90ffffff;
    const Look look{.facing = actor.body.facing,
                    .secondPalette = actor.identity.palette > 0,
                    .tint = flashes && actor.status.flashTicks > 0 ? flash : 0,
                    .stretch = stretchOf(actor)};
    const bool trembles = actor.status.hitStopTicks > 0 && (actor.isStunned() || !actor.isAlive());
    const Vector2 tremble{trembles ? (tick % 2 ? 4.0 : -4.0) : 0, 0};
    const int alpha = actor.status.safeTicks == 0 ? 255 : !flashes ? 170 : actor.status.safeTicks / 4 % 2 ? 100 : 255;
    viewport.drawPickable(poseOf(actor, viewport.content()), actor.body.position + tremble, look, actor.identity.serial,
                          alpha);
}

void drawSparks(Viewport& viewport, const Live<EffectCue>& effect, int age)
{
    constexpr std::array<QRgb, 4> cooling{0xffffffff, 0xfffff08a, 0xffffb33f, 0xffe8603c};
    Random random(std::uint64_t(effect.start), std::uint64_t(std::abs(effect.place.x)));
    for (int spark = 0; spark < effect.sparks; ++spark) {
        const double spread = effect.sparks > 20 ? 180 : 75;
        const Vector2 heading = turned(directionOf(20 + random.uniform(-spread, spread)), effect.facing);
        const double reach = random.uniform(40, 90 + effect.sparks * 6);
        const double life = double(age) / random.between(sparkTicks / 2, sparkTicks);
        if (life >= 1)
            continue;
        const Vector2 place = effect.place + heading * (reach * ease(Easing::Out, life)) + Vector2{0, 36 * life * life};
        const int size = artPixel * (life < 0.35 ? 3 : life < 0.7 ? 2 : 1);
        viewport.layer().fill({viewport.toView(place), QSize(size, size)}, cooling[std::size_t(life * cooling.size())]);
    }
}

void drawEffect(Viewport& viewport, const Live<EffectCue>& effect, int tick)
{
    const Ticks age(tick - effect.start);
    const Pose pose = poseAt(effect.clip, age, viewport.content());
    if (pose && age < Sampler(*pose.clip).length())
        viewport.drawPickable(pose, effect.place, {.facing = effect.facing}, 0);
    drawSparks(viewport, effect, int(age.count()));
}

} // namespace

void drawActors(Viewport& viewport, const Moment& moment, bool flashes)
{
    // Whoever is attacking goes in front, so that the move can be read.
    const auto depthOf = [](const Actor& actor) {
        return actor.isShot() ? 3 : actor.isInMove() ? 2 : int(actor.isPlayer());
    };
    for (int depth = 0; depth <= 3; ++depth) {
        for (const Actor& actor : moment.world.actors) {
            if (depthOf(actor) == depth && viewport.visible().grown(1000).contains(actor.body.position))
                drawActor(viewport, actor, moment.world.tick, flashes);
        }
    }
    for (const Live<EffectCue>& effect : moment.effects)
        drawEffect(viewport, effect, moment.world.tick);
}

} // namespace sprout
