#include "gamecore/scenes/base/Roster.h"

#include "gamecore/base/Lists.h"
#include "gamecore/base/Tr.h"

namespace sprout {

std::vector<Id> playableFighters(const Content& content)
{
    const auto isPlayable = [](const Fighter& fighter) { return fighter.role == Role::Playable; };
    return listOf(content.fighters.all() | std::views::filter(isPlayable), &Fighter::id);
}

std::vector<Id> arenas(const Content& content)
{
    return listOf(content.stages.all() | std::views::filter(&Stage::isArena), &Stage::id);
}

Result<> cycleFighter(Id& fighter, int steps, const Content& content)
{
    const std::vector<Id> fighters = playableFighters(content);
    if (fighters.empty())
        return Problem{.cause = tr("This project has no playable fighter.")};
    fighter = cycled(fighters, fighter, steps);
    return {};
}

Result<> completeSetup(MatchSetup& setup, const Content& content)
{
    Id standIn;
    for (Seat& seat : setup.seats) {
        if (Result<> found = cycleFighter(standIn, 1, content); !found)
            return found;
        if (!content.fighters.find(seat.fighter))
            seat.fighter = standIn;
    }
    const std::vector<Id> stages = arenas(content);
    if (stages.empty())
        return Problem{.cause = tr("This project has no stage to fight on.")};
    setup.stage = cycled(stages, setup.stage, 0);
    return {};
}

Seats randomCpus(const std::vector<Id>& fighters, Random random)
{
    const int last = int(fighters.size()) - 1;
    const Id first = fighters[std::size_t(random.between(0, last))];
    return {{first, Controller::Normal},
            {cycled(fighters, first, random.between(1, std::max(last, 1))), Controller::Normal}};
}

QString fighterName(Id fighter, const Content& content)
{
    const Fighter* found = content.fighters.find(fighter);
    return found ? found->name : QStringLiteral("?");
}

QString controllerName(Controller controller)
{
    return std::array{
        tr("Human"),        tr("CPU easy"),    tr("CPU normal"),   tr("CPU hard"),
        tr("Dummy stands"), tr("Dummy jumps"), tr("Dummy dodges"), tr("Dummy attacks")}[std::size_t(controller)];
}

} // namespace sprout
