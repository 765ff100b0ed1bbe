#include "gamecore/scenes/Roster.h"

#include "gamecore/base/Tr.h"

namespace sprout {

std::vector<Id> playableFighters(const Content& content)
{
    std::vector<Id> ids;
    for (const Fighter& fighter : content.fighters.all()) {
        if (fighter.role == Role::Playable)
            ids.push_back(fighter.id);
    }
    return ids;
}

std::vector<Id> arenas(const Content& content)
{
    std::vector<Id> ids;
    for (const Stage& stage : content.stages.all()) {
        if (stage.isArena)
            ids.push_back(stage.id);
    }
    return ids;
}

Result<> completeSetup(MatchSetup& setup, const Content& content)
{
    const std::vector<Id> fighters = playableFighters(content);
    const std::vector<Id> stages = arenas(content);
    if (fighters.empty())
        return Problem{.cause = tr("This project has no playable fighter.")};
    if (stages.empty())
        return Problem{.cause = tr("This project has no stage to fight on.")};
    for (std::size_t player = 0; player < playerCount; ++player) {
        if (!content.fighters.find(setup.fighters[player]))
            setup.fighters[player] = fighters[player % fighters.size()];
    }
    setup.stage = cycled(stages, setup.stage, 0);
    return {};
}

QString fighterName(Id fighter, const Content& content)
{
    const Fighter* found = content.fighters.find(fighter);
    return found ? found->name : QStringLiteral("?");
}

QString controllerName(Controller controller)
{
    switch (controller) {
    case Controller::Human: return tr("Human");
    case Controller::Easy: return tr("CPU easy");
    case Controller::Normal: return tr("CPU normal");
    case Controller::Hard: return tr("CPU hard");
    case Controller::Stands: return tr("Dummy stands");
    case Controller::Jumps: return tr("Dummy jumps");
    case Controller::Dodges: return tr("Dummy dodges");
    case Controller::Hammers: return tr("Dummy attacks");
    }
    return {};
}

} // namespace sprout
