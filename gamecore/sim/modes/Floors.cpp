#include "gamecore/sim/modes/Floors.h"

namespace sprout {

Id stageOfFloor(int depth)
{
    constexpr std::array<Id, lairDepth> stages{"burrow-1", "burrow-2", "burrow-3", "burrow-lair"};
    return stages[std::size_t(depth - 1)];
}

LevelPtr makeFloor(std::uint64_t seed, int depth)
{
    const Cave cave = generateCave(seed, depth);
    return std::make_shared<const Level>(
        Level{stageOfFloor(depth), cave.tiles.platforms(), boxOfTiles(cave.tiles.rect()), {cave.start}, cave});
}

World beginRun(Id fighter, const Level& floor, const Content& content)
{
    Actor hero = makeFighter(*content.fighters.find(fighter), {}, content);
    hero.identity.player = 0;
    return arriveOn(floor,
                    {.mode = Run(), .scores = {{Run().lives()}}, .actors = {hero}, .random = Random(floor.cave->seed)});
}

World arriveOn(const Level& floor, const World& above)
{
    World world{.mode = Run{floor.cave->depth, above.run().dew, above.run().pestsBeaten},
                .phase = Phase::Fighting,
                .fightTicks = above.fightTicks,
                .scores = above.scores,
                .random = above.random};
    world.add(above.actors.front());
    returnToStart(world, floor);
    return world;
}

void returnToStart(World& world, const Level& floor)
{
    if (world.phase != Phase::Fighting)
        return;
    Actor& hero = world.actors.front();
    const Vector2 start = floor.cave->start;
    const bool opensLeft = floor.cave->tiles.isInSight(start - Vector2{0, 60}, start - Vector2{6 * tileSide, 60});
    hero.enterAt(start, opensLeft ? Facing::Left : Facing::Right, hero.action.clip);
    world.scores[0].arrivedAt = world.tick;
}

} // namespace sprout
