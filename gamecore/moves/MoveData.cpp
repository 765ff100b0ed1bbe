#include "gamecore/moves/MoveData.h"

#include "gamecore/moves/Performance.h"
#include "gamecore/sim/actors/Moves.h"
#include "gamecore/sim/cpu/Rehearsal.h"
#include "gamecore/sim/world/Pose.h"

#include <algorithm>

namespace sprout {
namespace {

constexpr int longestMoveTicks = 60 * ticksPerSecond;
constexpr Box provingGround{-20000, 0, 40000, 100};

/// The move is its fighter's only one, so that no other takes its input.
ContentPtr provingContent(Fighter fighter, const Move& move, Content content)
{
    const Fighter usual;
    Fighter target = fighter;
    target.id = "target";
    target.health = usual.health;
    target.weight = usual.weight;
    content.fighters.put(target);
    fighter.id = "mover";
    fighter.moves = {move};
    content.fighters.put(fighter);
    content.stages.put({.id = "flat", .platforms = {{.box = provingGround, .solid = true}}});
    content.stages.edit("flat", [](Stage& stage) {
        stage.firstStart = {stageBox.width / 4, provingGround.y};
        stage.secondStart = stage.firstStart + Vector2{150, 0};
    });
    return std::make_shared<const Content>(std::move(content));
}

/// The ticks from the first to the last in which something was so.
struct TickSpan {
    int first = 0;
    int end = 0;

    void addIf(int tick, bool isSo)
    {
        if (!isSo)
            return;
        first = end == 0 ? tick : first;
        end = tick + 1;
    }
};

/// A move in the air is timed far above the ground, unless it waits for it.
void timeMiss(const Record& start, const Move& move, MoveData& data)
{
    const Content& content = *start.content;
    const World& world = start.moment.world;
    Actor actor = world.actors[0];
    const Fighter& fighter = *fighterOf(actor, content);
    Buttons buttons = buttonsFor(move.button, move.aim, Facing::Right);
    if (move.place == Place::Running) {
        actor.body.velocity.x = fighter.runSpeed * (move.aim == Aim::Back ? -1 : 1);
        buttons.addIf(Button::Right, move.aim != Aim::Back);
    } else if (move.place == Place::Air) {
        const auto waits = [](const Clip* clip) { return std::ranges::any_of(clip->steps, &Step::waitsForGround); };
        const double jumpHeight = fighter.jumpSpeed * fighter.jumpSpeed / (2 * std::max(fighter.gravity, 100.0));
        const std::vector<const Clip*> clips =
            content.sprites.find(fighter.sprite)->clipsFrom(move.clip, &Branch::isAutomatic);
        actor.body.position.y -= std::ranges::any_of(clips, waits) ? jumpHeight : 1e6;
        actor.body.platform = noPlatform;
    }
    Rehearsal rehearsal({world, *start.level, content}, 0, actor, world.actors[1]);
    TickSpan attacking;
    TickSpan countering;
    int ticks = 0;
    for (; ticks < longestMoveTicks; ++ticks) {
        const bool hadShots = rehearsal.hasShots();
        const std::vector<PlacedHitBox>& hits = rehearsal.advance(ticks == 0 ? Input{buttons, buttons} : Input());
        if (!rehearsal.fighter().isInMove())
            break;
        const Pose pose = poseOf(rehearsal.fighter(), content);
        const auto own = std::ranges::find(hits, false, &PlacedHitBox::isShot);
        const bool fires = rehearsal.hasShots() && !hadShots;
        if (data.kind == MoveKind::Other)
            data.kind = own != hits.end() ? (own->grabs ? MoveKind::Grab : MoveKind::Strike)
                        : fires           ? MoveKind::Shot
                                          : MoveKind::Other;
        attacking.addIf(ticks, own != hits.end() || fires || (pose && pose.step->attacks()));
        countering.addIf(ticks, pose && pose.step->branchesOn(Trigger::BeingHit));
    }
    const TickSpan& active = attacking.end > 0 ? attacking : countering;
    data.startup = active.first;
    data.active = active.end - active.first;
    data.recovery = ticks - active.end;
}

} // namespace

MoveData measure(const Fighter& fighter, const Move& move, const Content& content)
{
    MoveData data;
    if (!content.findClip({fighter.sprite, move.clip}))
        return data;
    const Performance hit = stagePerformance({.seats = {{"mover"}, {"target"}}, .stage = "flat"}, move,
                                             provingContent(fighter, move, content), FollowThrough::No);
    timeMiss(hit.start, move, data);
    if (hit.connects && hit.readout.players[0] == 0) {
        data.damage = hit.readout.comboDamage;
        data.onHit = hit.readout.advantage();
    }
    return data;
}

} // namespace sprout
