#include "gamecore/replay/Moment.h"

#include "gamecore/base/Easing.h"
#include "gamecore/sim/Step.h"
#include "gamecore/sprite/Sampler.h"

namespace sprout {
namespace {

constexpr std::size_t maxEffects = 96;
constexpr std::size_t maxCallouts = 4;

/// The camera looks ahead of the first player.
Vector2 focusOf(const World& world)
{
    const Actor& hero = world.actors.front();
    return hero.position +
           Vector2{sign(hero.facing) * 70 + hero.velocity.x * 0.35, std::max(hero.velocity.y, 0.0) * 0.26 - 90};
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

Moment makeMoment(World world, const Level& level)
{
    Moment moment{.world = std::move(world)};
    moment.camera.centreOn(focusOf(moment.world), level.bounds);
    return moment;
}

Moment makeMoment(const MatchSetup& setup, const Level& level, const Content& content)
{
    Moment moment = makeMoment(
        makeWorld({setup.fighters.begin(), setup.fighters.end()}, setup.rules, level, content, setup.seed), level);
    for (std::size_t player = 0; player < playerCount; ++player)
        moment.cpus[player] = Cpu(setup.controllers[player], Random(setup.seed, player + 1));
    return moment;
}

Inputs decideInputs(Moment& moment, Inputs humans, const Level& level, const Content& content)
{
    for (std::size_t player = 0; player < moment.world.players(); ++player) {
        if (moment.cpus[player].controller() != Controller::Human)
            humans[player] = moment.cpus[player].think(moment.world, player, level, content);
    }
    return humans;
}

Cues advance(Moment& moment, const Inputs& inputs, const Level& level, const Content& content)
{
    Cues cues = step(moment.world, inputs, level, content);
    const World& world = moment.world;

    moment.shakes.dropFinished(world.tick, content);
    for (const ShakeCue& cue : cues.shakes)
        moment.shakes.start(cue.shake, cue.facing, world.tick, content);

    std::erase_if(moment.effects, [&](const Live<EffectCue>& effect) {
        const Clip* clip = content.findClip(effect.clip);
        const int age = world.tick - effect.start;
        return (!clip || Ticks(age) >= Sampler(*clip).length()) && (effect.sparks == 0 || age >= sparkTicks);
    });
    keepLive(moment.effects, cues.effects, world.tick, maxEffects);
    std::erase_if(moment.callouts,
                  [&](const Live<CalloutCue>& callout) { return world.tick - callout.start >= calloutTicks; });
    keepLive(moment.callouts, cues.callouts, world.tick, maxCallouts);

    for (std::size_t player = 0; player < world.players(); ++player) {
        const Actor& actor = world.actors[player];
        double& trail = moment.healthTrails[player];
        trail = std::max<double>(actor.health, actor.state == State::Hurt ? trail : trail - 0.8);
    }
    moment.readout.update(world, cues);
    if (world.actors.front().isAlive())
        moment.camera.follow(focusOf(world), level.bounds);
    return cues;
}

} // namespace sprout
