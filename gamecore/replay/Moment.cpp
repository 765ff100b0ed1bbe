#include "gamecore/replay/Moment.h"

#include "gamecore/sim/Advance.h"
#include "gamecore/sim/world/Pose.h"
#include "gamecore/sprite/Sampler.h"

namespace sprout {
namespace {

constexpr std::size_t maxEffects = 96;
constexpr std::size_t maxCallouts = 4;

/// The camera looks ahead of the first player.
Vector2 focusOf(const World& world)
{
    const Actor& hero = world.actors.front();
    return hero.body.position + Vector2{sign(hero.body.facing) * 70 + hero.body.velocity.x * 0.35,
                                        std::max(hero.body.velocity.y, 0.0) * 0.26 - 90};
}

/// An effect stays where it is once its actor or its point has gone.
void followPoint(EffectCue& effect, const World& world, const Content& content)
{
    const Actor* actor = effect.actor != 0 ? world.findActor(effect.actor) : nullptr;
    if (const std::optional<Vector2> offset = actor ? poseOf(*actor, content).offsetOf(effect.point) : std::nullopt) {
        effect.facing = actor->body.facing;
        effect.place = actor->body.position + turned(*offset, effect.facing);
    }
}

template <class Cue>
void keepLive(std::vector<Live<Cue>>& live, const std::vector<Cue>& cues, int tick, std::size_t most)
{
    for (const Cue& cue : cues)
        live.push_back({cue, tick});
    if (live.size() > most)
        live.erase(live.begin(), live.end() - std::ptrdiff_t(most));
}

} // namespace

Moment makeMoment(World world, const Level& level, const Seats& seats, std::uint64_t seed)
{
    Moment moment{.world = std::move(world)};
    for (const Seat& seat : seats)
        moment.players.push_back({seat, Cpu(seat.controller, Random(seed, moment.players.size() + 1))});
    moment.camera.centreOn(focusOf(moment.world), level.bounds);
    return moment;
}

Inputs decideInputs(Moment& moment, Inputs humans, const Level& level, const Content& content)
{
    for (std::size_t player = 0; player < moment.players.size(); ++player) {
        if (!moment.players[player].isHuman())
            humans[player] = moment.players[player].cpu.think(moment.world, player, level, content);
    }
    return humans;
}

Cues advance(Moment& moment, const Inputs& inputs, const Level& level, const Content& content)
{
    Cues cues = advance(moment.world, inputs, level, content);
    const World& world = moment.world;

    moment.camera.dropFinishedShakes(world.tick, content);
    for (const ShakeCue& cue : cues.shakes)
        moment.camera.shake(cue.shake, cue.facing, world.tick, content);

    std::erase_if(moment.effects, [&](const Live<EffectCue>& effect) {
        const Clip* clip = content.findClip(effect.clip);
        const int age = world.tick - effect.start;
        return (!clip || Ticks(age) >= Sampler(*clip).length()) && (effect.sparks == 0 || age >= sparkTicks);
    });
    keepLive(moment.effects, cues.effects, world.tick, maxEffects);
    for (Live<EffectCue>& effect : moment.effects)
        followPoint(effect, world, content);
    std::erase_if(moment.callouts,
                  [&](const Live<CalloutCue>& callout) { return world.tick - callout.start >= calloutTicks; });
    keepLive(moment.callouts, cues.callouts, world.tick, maxCallouts);

    for (std::size_t player = 0; player < world.players(); ++player) {
        const Actor& actor = world.actors[player];
        double& trail = moment.players[player].healthTrail;
        trail = std::max<double>(actor.health, actor.isStunned() ? trail : trail - 0.8);
    }
    moment.readout.update(world, cues);
    if (world.actors.front().isAlive())
        moment.camera.follow(focusOf(world), level.bounds);
    return cues;
}

} // namespace sprout
