#include "gamecore/sim/cpu/Offence.h"

#include "gamecore/base/Trig.h"
#include "gamecore/sim/cpu/Footwork.h"
#include "gamecore/sim/world/Pose.h"
#include "gamecore/sprite/Sampler.h"

#include <ranges>

namespace sprout {
namespace {

constexpr int longestTrialTicks = 100;
/// A shot that flies longer than this is easy to avoid.
constexpr double usefulFlightSeconds = 0.55;
constexpr int usualThrowDamage = 10;
constexpr double lungeSeconds = 0.13;
/// How much two fighters can close in on each other during a wind-up.
constexpr double closingDistance = 220;

double reachOfEvent(const Event& event, Vector2 offset, const Content& content)
{
    const Shot* shot = event.kind == EventKind::Spawn ? content.shots.find(event.shot) : nullptr;
    if (!shot)
        return 0;
    if (event.from == Anchor::Opponent)
        return stageBox.width;
    const double speed = shot->speed * std::abs(directionOf(shot->angle + event.angle).x);
    return std::abs(offset.x) + speed * std::min(toSeconds(shot->lifetime), usefulFlightSeconds);
}

std::optional<Opening> tryMove(const Situation& situation, const Actor& self, const MoveOption& option, Buttons drift,
                               const Expectation& expectation)
{
    Rehearsal rehearsal(situation, situation.world.tick, self, expectation.opponent());
    const std::vector<PlacedHitBox>& hitBoxes = rehearsal.advance(Input{option.buttons, option.buttons});
    const double distance = std::abs(expectation.opponent().body.position.x - self.body.position.x);
    if (rehearsal.fighter().action.move.start <= situation.world.tick || !rehearsal.fighter().isInMove() ||
        distance > reachOf(rehearsal.fighter().action.clip, situation.content) + closingDistance)
        return std::nullopt;

    std::optional<Opening> opening;
    for (int tick = 0; tick < longestTrialTicks; ++tick) {
        for (const PlacedHitBox& hit : hitBoxes) {
            if (!opening && expectation.isOpenAt(tick) && hit.box.overlaps(expectation.bodyAt(tick)))
                opening = Opening{option, tick, hit.damage + (hit.grabs ? usualThrowDamage : 0)};
        }
        if (opening)
            rehearsal.dropShots();
        if (rehearsal.fighter().isInMove())
            rehearsal.advance(Input{drift});
        else if (rehearsal.hasShots())
            rehearsal.advance(std::nullopt);
        else
            break;
    }
    return isOverGround(rehearsal.fighter().body.position, situation) ? opening : std::nullopt;
}

double reachWithin(const Sprite& sprite, const Clip& clip, const Content& content)
{
    double reach = 0;
    double lunge = 0;
    for (const Step& step : clip.steps) {
        for (const Event& event : step.events) {
            reach = std::max(reach, reachOfEvent(event, sprite.offsetOf(clip, step, event), content));
            if (event.kind == EventKind::Impulse)
                lunge = std::max(lunge, event.velocity.x * lungeSeconds);
        }
        for (const HitBox& hit : step.hitBoxes)
            reach = std::max(reach, lunge + sprite.fromPivot(step, hit.box, Facing::Right).right());
    }
    return reach;
}

} // namespace

std::vector<MoveOption> moveOptions(const Actor& self, const Fighter& fighter, const Content& content, double way,
                                    const Branch* cancel)
{
    const Button towards = buttonTowards(way);
    const bool facesIt = way * sign(self.body.facing) > 0;
    std::vector<MoveOption> options;
    for (const MoveButton button : moveButtons | std::views::reverse) {
        for (const Buttons aim :
             {Buttons{towards}, Buttons{towards, Button::Down}, Buttons{towards, Button::Up}, Buttons()}) {
            const Buttons buttons = aim | Buttons{buttonOf(button)};
            const Move* move =
                facesIt || !aim.isEmpty() ? moveFor(self, fighter, content, {buttons}, button, cancel) : nullptr;
            if (move && std::ranges::count(options, move, &MoveOption::move) == 0)
                options.push_back({move, buttons});
        }
    }
    return options;
}

double reachOf(ClipRef clip, const Content& content)
{
    double reach = 0;
    if (const Sprite* sprite = content.sprites.find(clip.sprite)) {
        for (const Clip* played : sprite->clipsFrom(clip.clip, &Branch::isAutomatic))
            reach = std::max(reach, reachWithin(*sprite, *played, content));
    }
    return reach;
}

std::vector<Opening> findOpenings(const Situation& situation, const Actor& self, Buttons drift,
                                  const Expectation& expectation, const Branch* cancel)
{
    const double way = expectation.opponent().body.position.x - self.body.position.x;
    std::vector<Opening> openings;
    for (const MoveOption& option :
         moveOptions(self, *fighterOf(self, situation.content), situation.content, way, cancel)) {
        if (const std::optional<Opening> opening = tryMove(situation, self, option, drift, expectation))
            openings.push_back(*opening);
    }
    return openings;
}

std::optional<Buttons> findCounter(const Situation& situation, const Actor& self, const Actor& opponent,
                                   const Threat& threat)
{
    const Content& content = situation.content;
    const auto counters = [](const Step& step) { return step.branchesOn(Trigger::BeingHit); };
    for (const MoveOption& option :
         moveOptions(self, *fighterOf(self, content), content, opponent.body.position.x - self.body.position.x)) {
        const ClipRef clip{self.action.clip.sprite, option.move->clip};
        if (const Pose pose = poseAt(clip, Ticks(threat.ticks), content);
            pose && counters(*pose.step) && Ticks(threat.ticks) < Sampler(*pose.clip).length())
            return option.buttons;
    }
    return std::nullopt;
}

} // namespace sprout
