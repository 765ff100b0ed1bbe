#include "gamecore/replay/Readout.h"

namespace sprout {

void Readout::update(const World& world, const Cues& cues)
{
    for (const HitCue& hit : cues.hits) {
        if (hit.attacker != noPlayer && hit.target != noPlayer)
            *this = {hit.attacker, hit.damage, std::max(hit.comboHits, 1),
                     (hit.comboHits > 1 ? comboDamage : 0) + hit.damage};
    }
    if (attacker == noPlayer)
        return;
    for (std::size_t player = 0; player < playerCount; ++player) {
        const Actor& actor = world.actors[player];
        // A move that starts on the very tick that the last one ends leaves no free tick to see.
        const bool hasActed = actor.stateAge == 1 && (isMove(actor.state) || actor.state == State::Dodge) &&
                              cues.hits.empty() && actor.hitStopTicks == 0;
        if (freeAt[player] == 0 && (actor.isFree() || hasActed))
            freeAt[player] = world.tick;
    }
}

std::optional<int> Readout::advantage() const
{
    if (std::ranges::count(freeAt, 0) > 0)
        return std::nullopt;
    return freeAt[std::size_t(1 - attacker)] - freeAt[std::size_t(attacker)];
}

} // namespace sprout
