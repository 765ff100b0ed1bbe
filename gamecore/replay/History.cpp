#include "gamecore/replay/History.h"

#include "gamecore/sim/Advance.h"
#include "gamecore/sim/modes/Floors.h"
#include "gamecore/sim/modes/MatchRules.h"

namespace sprout {

Record startOf(const MatchSetup& setup, const ContentPtr& content)
{
    const LevelPtr level = makeLevel(*content->stages.find(setup.stage));
    const World world = beginMatch(setup.seats, setup.rules, *level, *content, setup.seed);
    return {makeMoment(world, *level, setup.seats, setup.seed), level, content};
}

Record startOfRun(Id fighter, const LevelPtr& floor, const ContentPtr& content)
{
    return {makeMoment(beginRun(fighter, *floor, *content), *floor), floor, content};
}

Record retuned(Record record, const ContentPtr& content)
{
    if (content == record.content)
        return record;
    const Stage* stage = record.level->cave ? nullptr : content->stages.find(record.level->stage);
    if (stage && stage != record.content->stages.find(stage->id))
        record.level = makeLevel(*stage);
    for (Actor& actor : record.moment.world.actors) {
        const Fighter* before = fighterOf(actor, *record.content);
        if (const Fighter* after = fighterOf(actor, *content); before && after && actor.isAlive())
            actor.health = std::max(actor.health + after->health - before->health, 1);
    }
    record.content = content;
    return record;
}

Record played(const Record& from, const Inputs& humans, const ContentPtr& content)
{
    Record next = retuned({from.moment, from.level, from.content}, content);
    next.inputs = decideInputs(next.moment, humans, *next.level, *content);
    next.cues = advance(next.moment, next.inputs, *next.level, *content);
    return next;
}

Record replayed(const Record& from, const Inputs& inputs, const ContentPtr& content)
{
    Record next = retuned({from.moment, from.level, from.content, inputs}, content);
    next.cues = advance(next.moment, inputs, *next.level, *content);
    return next;
}

World playOut(const MatchSetup& setup, const ContentPtr& content)
{
    Record record = startOf(setup, content);
    World& world = record.moment.world;
    while (world.phase != Phase::Over && world.tick < longestMatchTicks)
        advance(world, decideInputs(record.moment, {}, *record.level, *content), *record.level, *content);
    return world;
}

} // namespace sprout
