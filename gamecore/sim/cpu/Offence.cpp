#include "gamecore/sim/cpu/Offence.h"

#include "gamecore/base/Trig.h"
#include "gamecore/sim/cpu/Footwork.h"

namespace sprout {
namespace {

constexpr int longestTrialTicks = 100;
/// A shot that flies longer than this is easy to avoid.
constexpr double usefulFlightSeconds = 0.55;
constexpr double lungeSeconds = 0.13;
/// How much two fighters can close in on each other during a wind-up.
constexpr double closingDistance = 220;

double reachOfEvent(const Event& event, const Content& content)
{
    const Shot* shot = event.kind == EventKind::Spawn ? content.shots.find(event.shot) : nullptr;
    if (!shot)
        return 0;
    if (event.atTarget)
        return stageBox.width;
    const double speed = shot->speed * std::abs(directionOf(shot->angle + event.angle).x);
    return std::abs(event.offset.x) + speed * std::min(toSeconds(shot->lifetime), usefulFlightSeconds);
}

std::optional<Opening> tryMove(const Situation& situation, const Actor& self, Buttons buttons, Buttons drift,
                               const Expectation& expectation)
{
    Rehearsal rehearsal(situation, situation.world.tick, self, expectation.opponent());
    const std::vector<PlacedHitBox>& hitBoxes = rehearsal.advance(Input{buttons, buttons});
    const double distance = std::abs(expectation.opponent().body.position.x - self.body.position.x);
    if (!isMove(rehearsal.fighter().action.state) ||
        distance > reachOf(rehearsal.fighter().action.clip, situation.content) + closingDistance)
        return std::nullopt;

    std::optional<Opening> opening;
    for (int tick = 0; tick < longestTrialTicks; ++tick) {
        for (const PlacedHitBox& hit : hitBoxes) {
            if (!opening && expectation.isOpenAt(tick) && hit.box.overlaps(expectation.bodyAt(tick)))
                opening = Opening{buttons, tick, hit.damage};
        }
        if (opening)
            rehearsal.dropShots();
        if (isMove(rehearsal.fighter().action.state))
            rehearsal.advance(Input{drift});
        else if (rehearsal.hasShots())
            rehearsal.advance(std::nullopt);
        else
            break;
    }
    return isOverGround(rehearsal.fighter().body.position, situation) ? opening : std::nullopt;
}

} // namespace

double reachOf(ClipRef clip, const Content& content)
{
    const Clip* found = content.findClip(clip);
    if (!found)
        return 0;
    const Sprite& sprite = *content.sprites.find(clip.sprite);
    double reach = 0;
    double lunge = 0;
    for (const Step& step : found->steps) {
        for (const Event& event : step.events) {
            reach = std::max(reach, reachOfEvent(event, content));
            if (event.kind == EventKind::Impulse)
                lunge = std::max(lunge, event.velocity.x * lungeSeconds);
        }
        for (const HitBox& hit : step.hitBoxes)
            reach = std::max(reach, lunge + sprite.fromPivot(step, hit.box, Facing::Right).right());
    }
    return reach;
}

std::vector<Opening> findOpenings(const Situation& situation, const Actor& self, Buttons drift,
                                  const Expectation& expectation)
{
    const double way = expectation.opponent().body.position.x - self.body.position.x;
    const Button towards = buttonTowards(way);
    std::vector<Opening> openings;
    const auto attempt = [&](Buttons buttons) {
        if (const std::optional<Opening> opening = tryMove(situation, self, buttons, drift, expectation))
            openings.push_back(*opening);
    };
    attempt({towards, Button::Attack});
    attempt({towards, Button::Down, Button::Attack});
    if (self.action.state == State::Run && way * sign(self.body.facing) > 0)
        attempt({Button::Attack}); // The standing attack, out of a run.
    if (self.energy >= fullEnergy)
        attempt({towards, Button::Special});
    return openings;
}

} // namespace sprout
