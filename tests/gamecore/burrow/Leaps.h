#pragma once

#include "gamecore/sim/Advance.h"
#include "gamecore/sim/cave/TileMap.h"
#include "gamecore/sim/modes/MatchRules.h"

namespace sprout {

/// One way through the air from a standstill on a tile's corner. Times are ticks from its start.
struct Leap {
    enum class Takeoff { Step, Drop, Hop, Jump, DoubleJump };

    /// The tiles that the body is in from `tick` on, counted from the corner.
    struct Stretch {
        QRect tiles;
        double x = 0;
        int tick = 0;
    };

    Takeoff takeoff = Takeoff::Step;
    Button way = Button::Right;
    int steerFrom = 0;
    int steerUntil = 0;
    std::vector<Stretch> path;

    Buttons buttonsAt(int tick) const
    {
        constexpr int airJumpTick = 20;
        Buttons buttons;
        buttons.addIf(way, tick >= steerFrom && tick < steerUntil);
        buttons.addIf(Button::Down, takeoff == Takeoff::Drop && tick == 0);
        buttons.addIf(Button::Jump, takeoff == Takeoff::Jump || (takeoff == Takeoff::Hop && tick == 0) ||
                                        (takeoff == Takeoff::DoubleJump && tick != airJumpTick));
        return buttons;
    }
};

/// Plays the leap through advance(), off a root in an empty level, and notes where the fighter's body goes.
inline void trace(Leap& leap, const Fighter& fighter, const Content& content)
{
    const Box root{leap.way == Button::Right ? -double(tileSide) : 0, 0, tileSide, 12};
    Level level{.platforms = {{.box = root}}, .bounds = Box().grown(1e5)};
    World world = beginMatch({{fighter.id}}, {.countdown = false}, level, content, 0);
    advance(world, {}, level, content);
    const Actor& hero = world.actors.front();
    Input input;
    for (int tick = 0; tick < 600 && hero.body.position.y < 24 * tileSide; ++tick) {
        input = input.then(leap.buttonsAt(tick));
        advance(world, {input}, level, content);
        if (!hero.isGrounded())
            level.platforms.clear();
        const Box body = bodyAt(hero.body.position, fighter).grown(-1e-3);
        const QRect tiles(tileAt(body.topLeft()), tileAt(body.bottomRight()));
        if (leap.path.empty() || leap.path.back().tiles != tiles)
            leap.path.push_back({tiles, hero.body.position.x, tick});
    }
}

/// A plain player's repertoire: no run-up, no dodge and no help from ledges.
inline std::vector<Leap> leapsOf(const Fighter& fighter, const Content& content)
{
    using enum Leap::Takeoff;
    std::vector<Leap> leaps{{Drop}, {Jump}, {DoubleJump}};
    for (const Button way : {Button::Left, Button::Right}) {
        leaps.insert(leaps.end(), {{Step, way, 0, 9},
                                   {Step, way, 0, 26},
                                   {Hop, way, 6, 20},
                                   {Hop, way, 0, 40},
                                   {Jump, way, 13, 26},
                                   {Jump, way, 0, 24},
                                   {Jump, way, 0, 60},
                                   {DoubleJump, way, 28, 42},
                                   {DoubleJump, way, 20, 52},
                                   {DoubleJump, way, 0, 80}});
    }
    for (Leap& leap : leaps)
        trace(leap, fighter, content);
    return leaps;
}

} // namespace sprout
