#include "gamecore/sim/burrow/Floors.h"

namespace sprout {
namespace {

Actor standingAtStart(const Actor& hero, const Level& floor)
{
    const Vector2 start = floor.cave->start;
    const bool opensLeft = floor.cave->tiles.isInSight(start - Vector2{0, 60}, start - Vector2{6 * tileSide, 60});
    return {.serial = hero.serial,
            .type = hero.type,
            .player = hero.player,
            .position = start,
            .facing = opensLeft ? Facing::Left : Facing::Right,
            .clip = hero.clip,
            .health = hero.health,
            .energy = hero.energy};
}

} // namespace

Id stageOfFloor(int depth)
{
    constexpr std::array<Id, lairDepth> stages{"burrow-1", "burrow-2", "burrow-3", "burrow-lair"};
    return stages[std::size_t(depth - 1)];
}

LevelPtr makeFloor(std::uint64_t seed, int depth)
{
    const auto cave = std::make_shared<const Cave>(generateCave(seed, depth));
    return std::make_shared<const Level>(Level{.stage = stageOfFloor(depth),
                                               .platforms = cave->tiles.platforms(),
                                               .bounds = boxOfTiles(cave->tiles.rect()),
                                               .starts = {cave->start, cave->start},
                                               .cave = cave});
}

World beginRun(Id fighter, const Level& floor, const Content& content)
{
    return arriveOn(floor, makeWorld({fighter}, {.lives = 1, .countdown = false}, floor, content, floor.cave->seed));
}

World arriveOn(const Level& floor, const World& above)
{
    World world{.rules = above.rules,
                .phase = Phase::Fighting,
                .fightTicks = above.fightTicks,
                .scores = above.scores,
                .random = above.random,
                .run = {floor.cave->depth, above.run.dew, above.run.pestsBeaten}};
    world.scores[0].arrivedAt = 0;
    world.add(standingAtStart(above.actors.front(), floor));
    return world;
}

void returnToStart(World& world, const Level& floor)
{
    if (world.phase != Phase::Fighting)
        return;
    world.actors.front() = standingAtStart(world.actors.front(), floor);
    world.scores[0].arrivedAt = world.tick;
}

} // namespace sprout
