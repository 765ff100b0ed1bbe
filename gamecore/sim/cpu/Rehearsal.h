#pragma once

#include "gamecore/sim/actors/Tick.h"

namespace sprout {

/// Where and when a CPU stands, for looking things up.
struct Situation {
    const World& world;
    const Level& level;
    const Content& content;
};

/// A hitbox on the stage.
struct PlacedHitBox {
    Box box;
    int damage = 0;
    bool isShot = false;
    bool grabs = false;
};

/// One fighter and its shots, played on by the game's own rules in a world where nothing is ever hit. This is how a CPU
/// learns what any move does.
class Rehearsal {
public:
    /// `target` stands still, for moves that aim at it. The first call plays the tick after `tick`.
    Rehearsal(const Situation& situation, int tick, const Actor& fighter, const Actor& target);
    Rehearsal(const Rehearsal&) = delete;
    Rehearsal& operator=(const Rehearsal&) = delete;

    /// It follows only a few, which bounds the time that thinking takes.
    void addShot(const Actor& shot);
    void dropShots() { m_world.actors.resize(firstShot); }
    /// Plays a tick, and returns the hitboxes that were out. Without `input`, only the shots move.
    const std::vector<PlacedHitBox>& advance(std::optional<Input> input);

    const Actor& fighter() const { return m_world.actors.front(); }
    bool hasShots() const { return m_world.actors.size() > firstShot; }

private:
    static constexpr std::size_t firstShot = 2;
    static constexpr std::size_t mostShots = 6;

    World m_world;
    Tick m_tick;
    std::vector<PlacedHitBox> m_hitBoxes;
};

} // namespace sprout
