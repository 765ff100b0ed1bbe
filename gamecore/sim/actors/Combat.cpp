#include "gamecore/sim/actors/Combat.h"

#include "gamecore/base/Trig.h"
#include "gamecore/sim/actors/ClipPlay.h"
#include "gamecore/sim/actors/ShotUpdate.h"
#include "gamecore/sim/world/Pose.h"

#include <map>

namespace sprout {
namespace {

/// Each hit of a combo stuns less, and this many leave none, so nothing holds a fighter for good.
constexpr int longestCombo = 14;

struct Contact {
    Actor& attacker;
    Actor& target;
    const Fighter& fighter; ///< The target's.
    HitBox hit;             ///< As the attacker has charged it.
    Vector2 place;
    Facing side = Facing::Right; ///< The way that it sends the target.
    int armour = 0;
    HitBoxRef source;
    bool isCountered = false;

    bool isOnHeld() const { return attacker.action.grab.target == target.identity.serial; }
};

/// A shot cannot hold anything, so its grabs are plain hits.
HitBox charged(HitBox hit, const Actor& attacker)
{
    hit.damage = int(std::lround(hit.damage * attacker.action.move.damageScale));
    hit.knockback *= attacker.action.move.knockbackScale;
    hit.grabs &= attacker.isFighter();
    return hit;
}

Facing sideOf(const Actor& attacker, const Actor& target, const Fighter& fighter)
{
    if (attacker.isShot() && attacker.isAlive() && std::abs(attacker.body.velocity.x) > 1)
        return attacker.body.facing;
    if (attacker.action.grab.target == target.identity.serial)
        return attacker.body.facing;
    const double ahead = (target.body.position.x - attacker.body.position.x) * sign(attacker.body.facing);
    const double allowance = attacker.isFighter() ? fighter.bodyWidth / 2 : 0;
    return ahead >= -allowance ? attacker.body.facing : opposite(attacker.body.facing);
}

void reflect(Tick& tick, Actor& shot, const Actor& reflector)
{
    shot.identity.team = reflector.identity.team;
    shot.identity.player = reflector.identity.player;
    shot.body.facing = opposite(shot.body.facing);
    shot.body.velocity = {-shot.body.velocity.x * 1.2, -std::abs(shot.body.velocity.y)};
    shot.action.stateAge = 0;
    shot.action.hits = {};
    shot.status.hitStopTicks = 4;
    tick.sound("reflect", shot);
    tick.effect("reflect", shot);
}

void stun(Tick& tick, const Contact& contact, State state, double speed)
{
    Actor& target = contact.target;
    target.body.facing = opposite(contact.side);
    target.control.cuttableJump = 0;
    target.control.coyoteTicks = 0;
    target.control.airDodgeUsed = false;
    target.control.moveUses = {};
    const int freshness = std::max(longestCombo - target.status.comboHits, 0);
    target.status.stunTicks = contact.hit.effectiveHitStunTicks(speed) * freshness / longestCombo;
    ++target.status.comboHits;
    enterState(target, state, clipOfState(contact.fighter, state, tick.content));
}

void launch(Tick& tick, const Contact& contact)
{
    Actor& target = contact.target;
    const double speed =
        contact.hit.launchSpeed(double(target.health) / contact.fighter.health, contact.fighter.weight);
    target.body.velocity = turned(directionOf(contact.hit.angle) * speed, contact.side);
    if (target.isGrounded() && target.body.velocity.y > 0)
        target.body.velocity.y *= -0.5; // Bounces off the ground.
    stun(tick, contact, State::Hurt, speed);
}

void seize(Tick& tick, const Contact& contact)
{
    const Body& holder = contact.attacker.body;
    const Vector2 middle = bodyAt(contact.target.body.position, contact.fighter).centre();
    contact.attacker.action.grab = {contact.target.identity.serial, contact.source,
                                    turned(middle - holder.position, holder.facing)};
    contact.target.body.velocity = {};
    stun(tick, contact, State::Grabbed, 0);
}

/// A fighter freezes, and a shot breaks.
void stopAttacker(Tick& tick, const Contact& contact)
{
    Actor& attacker = contact.attacker;
    if (attacker.isFighter())
        attacker.status.hitStopTicks = std::max(attacker.status.hitStopTicks, contact.hit.effectiveHitStopTicks());
    else if (const Shot* shot = tick.content.shots.find(attacker.identity.type); attacker.isAlive() && !shot->pierces)
        breakShot(attacker, *shot);
}

void counter(Tick& tick, const Contact& contact)
{
    Actor& target = contact.target;
    if (!target.action.wasHit)
        target.status.hitStopTicks = std::max(target.status.hitStopTicks, contact.hit.effectiveHitStopTicks());
    target.action.wasHit = true;
    target.body.facing = opposite(contact.side);
    tick.sound("reflect", target);
    tick.cues.effects.push_back({clipOfEffect("armour"), contact.place, contact.side});
    stopAttacker(tick, contact);
}

void reward(Tick& tick, const Contact& contact, int damage)
{
    if (contact.attacker.identity.player == noPlayer)
        return;
    const auto player = std::size_t(contact.attacker.identity.player);
    Score& score = tick.world.scores[player];
    score.damageDealt += damage;
    ++score.hitsLanded;
    score.bestCombo = std::max(score.bestCombo, contact.target.status.comboHits);

    Actor& owner = tick.world.actors[player];
    if (const Fighter* fighter = fighterOf(owner, tick.content); fighter && contact.attacker.action.move.earnsEnergy)
        gainEnergy(tick, owner, damage * fighter->energyPerDamage);
}

void land(Tick& tick, const Contact& contact)
{
    Actor& attacker = contact.attacker;
    Actor& target = contact.target;
    const HitBox& hit = contact.hit;
    const Facing side = contact.side;
    const int damage = std::min(hit.damage, target.health);
    target.health -= damage;
    target.status.flashTicks = 5;

    attacker.action.hasHit = true;
    const bool shrugsOff = !hit.grabs && contact.armour > 0 && hit.damage <= contact.armour && target.health > 0;
    if (shrugsOff) {
        tick.sound("armour", target);
        tick.cues.effects.push_back({clipOfEffect("armour"), contact.place, side});
    } else {
        if (hit.grabs)
            seize(tick, contact);
        else if (hit.knockback > 0 || !contact.isOnHeld())
            launch(tick, contact);
        tick.cues.sounds.push_back({hit.sound, target.body.position});
        tick.cues.effects.push_back({hit.effect, contact.place, side, 3 + hit.damage / 2});
    }
    tick.cues.shakes.push_back({hit.shake, side});
    tick.cues.hits.push_back({attacker.identity.player, target.identity.player, hit.damage, target.status.comboHits,
                              attacker.action.move.start, contact.source});
    reward(tick, contact, damage);

    // Hit-stop must not hold for good either, as a stream of shots on armour would.
    if (shrugsOff ? attacker.isFighter() : target.status.comboHits <= longestCombo)
        target.status.hitStopTicks = std::max(target.status.hitStopTicks, hit.effectiveHitStopTicks());
    stopAttacker(tick, contact);

    if (target.health == 0) {
        target.body.velocity = turned(target.isPlayer() ? Vector2{620, -900} : Vector2{260, -300}, side);
        knockOut(tick, target, contact.fighter);
    }
}

/// Where the strike meets the target, if it does. A shot's box covers all the way it came, so it cannot tunnel.
std::optional<Vector2> meeting(const Strike& strike, const Actor& attacker, const Actor& target,
                               const std::vector<Box>& hurtBoxes)
{
    const Box now = strike.box.translated(attacker.body.position);
    if (attacker.action.grab.target == target.identity.serial) // A throw cannot miss.
        return hurtBoxes.front().nearest(now.centre());
    const Vector2 closing = attacker.body.moved - target.body.moved;
    const Box swept =
        attacker.isShot() && attacker.body.moved != Vector2{} ? now.united(now.translated(-closing)) : now;
    for (const Box& hurt : hurtBoxes) {
        if (swept.overlaps(hurt))
            return hurt.nearest(now.centre());
    }
    return std::nullopt;
}

} // namespace

void resolveStrikes(Tick& tick)
{
    if (tick.strikes.empty())
        return;
    std::vector<Contact> contacts;
    std::map<Actor*, const Actor*> reflections; // Shots, and who sends them back.
    for (Actor& target : tick.world.actors) {
        const Fighter* fighter = fighterOf(target, tick.content);
        if (!fighter || !target.isAlive() || target.status.safeTicks > 0)
            continue;
        const Pose pose = poseOf(target, tick.content);
        const std::vector<Box> hurtBoxes = hurtBoxesOf(target, *fighter, pose);
        for (const Strike& strike : tick.strikes) {
            Actor& attacker = tick.world.actors[strike.actor];
            if (attacker.identity.team == target.identity.team ||
                attacker.action.hits.has(target.identity.serial, *strike.hit))
                continue;
            const std::optional<Vector2> place = meeting(strike, attacker, target, hurtBoxes);
            if (!place)
                continue;
            const bool isFlying = attacker.isShot() && attacker.isAlive();
            const HitBox hit = charged(*strike.hit, attacker);
            const bool counters = pose && target.canBranch() && pose.step->branchesOn(Trigger::BeingHit) && !hit.grabs;
            if (pose && pose.step->reflects && isFlying &&
                tick.content.shots.find(attacker.identity.type)->reflectable) {
                reflections.emplace(&attacker, &target);
            } else if (!pose || !pose.step->invulnerable || counters) {
                attacker.action.hits.add(target.identity.serial, *strike.hit);
                contacts.push_back({attacker, target, *fighter, hit, *place, sideOf(attacker, target, *fighter),
                                    pose ? pose.step->armour : 0, strike.source, counters});
            }
        }
    }
    for (const auto& [shot, reflector] : reflections)
        reflect(tick, *shot, *reflector);
    // A grab loses to whatever hits its fighter on the same tick, so of two grabs neither wins.
    const auto failsToGrab = [&](const Contact& grab) {
        return grab.attacker.action.grab.target != 0 || grab.target.action.state == State::Grabbed ||
               std::ranges::any_of(contacts, [&](const Contact& other) { return &other.target == &grab.attacker; });
    };
    for (const Contact& contact : contacts) {
        if (!contact.target.isAlive() || reflections.contains(&contact.attacker) ||
            (contact.hit.grabs && failsToGrab(contact)))
            continue;
        contact.isCountered ? counter(tick, contact) : land(tick, contact);
    }
}

void gainEnergy(Tick& tick, Actor& actor, double amount)
{
    if (actor.energy < fullEnergy && actor.energy + amount >= fullEnergy)
        tick.sound("energy-full", actor);
    actor.energy = std::min(actor.energy + amount, fullEnergy);
}

void knockOut(Tick& tick, Actor& actor, const Fighter& fighter)
{
    enterState(actor, State::Die, clipOfState(fighter, State::Die, tick.content));
    actor.health = 0;
    actor.body.platform = noPlatform;
    if (!actor.isPlayer()) {
        tick.sound("pest-die", actor);
        return;
    }
    int& lives = tick.world.scores[std::size_t(actor.identity.player)].lives;
    lives -= int(lives > 0);
    tick.sound("knockout", actor);
    tick.cues.shakes.push_back({StockShake("knockout"), opposite(actor.body.facing)});
    tick.cues.effects.push_back({clipOfEffect("knockout"),
                                 tick.level.bounds.nearest(bodyAt(actor.body.position, fighter).centre()),
                                 actor.body.facing, 28});
}

} // namespace sprout
