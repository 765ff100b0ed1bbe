#include "gamecore/replay/Readout.h"

namespace sprout {

void Readout::update(const World& world, const Cues& cues)
{
    for (const HitCue& hit : cues.hits) {
        if (hit.attacker != noPlayer && hit.target != noPlayer)
            *this = {{hit.attacker, hit.target},
                     hit.damage,
                     std::max(hit.comboHits, 1),
                     (hit.comboHits > 1 ? comboDamage : 0) + hit.damage};
    }
    for (std::size_t role = 0; role < players.size() && players[role] != noPlayer; ++role) {
        const Actor& actor = world.actors[std::size_t(players[role])];
        // A move that starts on the very tick that the last one ends leaves no free tick to see.
        const bool hasActed = actor.action.stateAge == 1 && actor.canBranch() &&
                              actor.action.move.start == world.tick && cues.hits.empty() &&
                              actor.status.hitStopTicks == 0;
        if (freeAt[role] == 0 && (actor.isFree() || hasActed))
            freeAt[role] = world.tick;
    }
}

std::optional<int> Readout::advantage() const
{
    if (std::ranges::count(freeAt, 0) > 0)
        return std::nullopt;
    return freeAt[1] - freeAt[0];
}

} // namespace sprout
