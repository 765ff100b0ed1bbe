#include "gamecore/sim/Combat.h"

#include "gamecore/base/Trig.h"
#include "gamecore/sim/ClipPlay.h"
#include "gamecore/sim/Pose.h"
#include "gamecore/sim/ShotStep.h"

#include <map>

namespace sprout {
namespace {

/// Each hit of a combo stuns less, and this many leave none, so nothing holds a fighter for good.
constexpr int longestCombo = 14;

struct Contact {
    Actor& attacker;
    Actor& target;
    const Fighter& fighter; ///< The target's.
    const HitBox& hit;
    Vector2 place;
    Facing side = Facing::Right; ///< The way that it sends the target.
    int armour = 0;
    StepRef source;
};

Facing sideOf(const Actor& attacker, const Actor& target, const Fighter& fighter)
{
    if (attacker.kind == ActorKind::Shot && attacker.isAlive() && std::abs(attacker.velocity.x) > 1)
        return attacker.facing;
    const double ahead = (target.position.x - attacker.position.x) * sign(attacker.facing);
    const double allowance = attacker.kind == ActorKind::Fighter ? fighter.bodyWidth / 2 : 0;
    return ahead >= -allowance ? attacker.facing : opposite(attacker.facing);
}

void reflect(Tick& tick, Actor& shot, const Actor& reflector)
{
    shot.team = reflector.team;
    shot.player = reflector.player;
    shot.facing = opposite(shot.facing);
    shot.velocity = {-shot.velocity.x * 1.2, -std::abs(shot.velocity.y)};
    shot.stateAge = 0;
    shot.hitStopTicks = 4;
    shot.hits = {};
    tick.sound("reflect", shot);
    tick.effect("reflect", shot);
}

void launch(Tick& tick, const Contact& contact)
{
    Actor& target = contact.target;
    const double hurt = 1 - double(target.health) / contact.fighter.health;
    const double speed = contact.hit.knockback * (1 + hurt) / contact.fighter.weight;
    target.velocity = turned(directionOf(contact.hit.angle) * speed, contact.side);
    if (target.isGrounded() && target.velocity.y > 0)
        target.velocity.y *= -0.5; // Bounces off the ground.
    target.facing = opposite(contact.side);
    target.cuttableJump = 0;
    target.coyoteTicks = 0;
    target.airDodgeUsed = false;
    const int freshness = std::max(longestCombo - target.comboHits, 0);
    target.stunTicks = int(std::min(8 + speed / 40, 45.0)) * freshness / longestCombo;
    ++target.comboHits;
    enterState(target, State::Hurt, clipOfState(contact.fighter, State::Hurt, tick.content));
}

void reward(Tick& tick, const Contact& contact, int damage)
{
    if (contact.attacker.player == noPlayer)
        return;
    const auto player = std::size_t(contact.attacker.player);
    Score& score = tick.world.scores[player];
    score.damageDealt += damage;
    ++score.hitsLanded;
    score.bestCombo = std::max(score.bestCombo, contact.target.comboHits);

    Actor& owner = tick.world.actors[player];
    const Fighter* fighter = tick.content.fighters.find(owner.type);
    if (!fighter || !contact.attacker.earnsEnergy || owner.energy >= fullEnergy)
        return;
    owner.energy = std::min(owner.energy + damage * fighter->energyPerDamage, fullEnergy);
    if (owner.energy >= fullEnergy)
        tick.sound("energy-full", owner);
}

void land(Tick& tick, const Contact& contact)
{
    Actor& attacker = contact.attacker;
    Actor& target = contact.target;
    const HitBox& hit = contact.hit;
    const Facing side = contact.side;
    const int damage = std::min(hit.damage, target.health);
    target.health -= damage;
    target.flashTicks = 5;

    const bool shrugsOff = contact.armour > 0 && hit.damage <= contact.armour && target.health > 0;
    if (shrugsOff) {
        tick.sound("armour", target);
        tick.cues.effects.push_back({{"effects", "armour"}, contact.place, side});
    } else {
        launch(tick, contact);
        tick.sound(hit.sound, target);
        tick.cues.effects.push_back({hit.effect, contact.place, side, 3 + hit.damage / 2});
    }
    tick.cues.shakes.push_back({hit.shake, side});
    tick.cues.hits.push_back(
        {attacker.player, target.player, hit.damage, target.comboHits, attacker.moveStart, contact.source});
    reward(tick, contact, damage);

    // Hit-stop must not hold for good either, as a stream of shots on armour would.
    if (shrugsOff ? attacker.kind == ActorKind::Fighter : target.comboHits <= longestCombo)
        target.hitStopTicks = std::max(target.hitStopTicks, hit.effectiveHitStopTicks());
    if (attacker.kind == ActorKind::Fighter)
        attacker.hitStopTicks = std::max(attacker.hitStopTicks, hit.effectiveHitStopTicks());
    else if (const Shot* shot = tick.content.shots.find(attacker.type); attacker.isAlive() && !shot->pierces)
        breakShot(attacker, *shot);

    if (target.health == 0) {
        target.velocity = turned(target.isPlayer() ? Vector2{620, -900} : Vector2{260, -300}, side);
        knockOut(tick, target, contact.fighter);
    }
}

/// Where the strike meets the target, if it does. A shot's box covers all the way it came, so it cannot tunnel.
std::optional<Vector2> meeting(const Strike& strike, const Actor& attacker, const Actor& target,
                               const std::vector<Box>& hurtBoxes)
{
    const Box now = strike.box.translated(attacker.position);
    const Vector2 closing = attacker.moved - target.moved;
    const Box swept =
        attacker.kind == ActorKind::Shot && attacker.moved != Vector2{} ? now.united(now.translated(-closing)) : now;
    for (const Box& hurt : hurtBoxes) {
        if (swept.overlaps(hurt))
            return hurt.nearest(now.centre());
    }
    return std::nullopt;
}

} // namespace

void resolveStrikes(Tick& tick)
{
    if (tick.strikes.empty() || tick.world.phase != Phase::Fighting)
        return;
    std::vector<Contact> contacts;
    std::map<Actor*, const Actor*> reflections; // Shots, and who sends them back.
    for (Actor& target : tick.world.actors) {
        const Fighter* fighter = target.kind == ActorKind::Fighter ? tick.content.fighters.find(target.type) : nullptr;
        if (!fighter || !target.isAlive() || target.safeTicks > 0)
            continue;
        const Pose pose = poseOf(target, tick.content);
        const std::vector<Box> hurtBoxes = hurtBoxesOf(target, *fighter, pose);
        for (const Strike& strike : tick.strikes) {
            Actor& attacker = tick.world.actors[strike.actor];
            if (attacker.team == target.team || attacker.hits.has(target.serial, strike.hit->group))
                continue;
            const std::optional<Vector2> place = meeting(strike, attacker, target, hurtBoxes);
            if (!place)
                continue;
            const bool isFlying = attacker.kind == ActorKind::Shot && attacker.isAlive();
            if (pose && pose.step->reflects && isFlying && tick.content.shots.find(attacker.type)->reflectable) {
                reflections.emplace(&attacker, &target);
            } else if (!pose || !pose.step->invulnerable) {
                attacker.hits.add(target.serial, strike.hit->group);
                contacts.push_back({attacker, target, *fighter, *strike.hit, *place, sideOf(attacker, target, *fighter),
                                    pose ? pose.step->armour : 0, strike.source});
            }
        }
    }
    for (const auto& [shot, reflector] : reflections)
        reflect(tick, *shot, *reflector);
    for (const Contact& contact : contacts) {
        if (contact.target.isAlive() && !reflections.contains(&contact.attacker))
            land(tick, contact);
    }
}

void knockOut(Tick& tick, Actor& actor, const Fighter& fighter)
{
    enterState(actor, State::Die, clipOfState(fighter, State::Die, tick.content));
    actor.health = 0;
    actor.platform = noPlatform;
    if (!actor.isPlayer()) {
        tick.sound("pest-die", actor);
        return;
    }
    if (!tick.world.rules.endlessLives)
        --tick.world.scores[std::size_t(actor.player)].lives;
    tick.sound("knockout", actor);
    tick.cues.shakes.push_back({"knockout", opposite(actor.facing)});
    tick.cues.effects.push_back({{"effects", "knockout"},
                                 tick.level.bounds.nearest(bodyAt(actor.position, fighter).centre()),
                                 actor.facing,
                                 28});
}

} // namespace sprout
