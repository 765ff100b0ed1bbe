#include "app/cli/Simulate.h"

#include "app/cli/CommandParser.h"
#include "app/cli/GameContent.h"
#include "gamecore/base/Json.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/Parallel.h"
#include "gamecore/replay/History.h"
#include "gamecore/scenes/base/Roster.h"
#include "gamecore/sim/world/WorldBytes.h"

#include <QTextStream>

namespace sprout {
namespace {

constexpr int mostMatches = 1'000'000;
constexpr std::array<std::pair<const char*, Controller>, 5> cpuLevels{{
    {"easy", Controller::Easy},
    {"normal", Controller::Normal},
    {"hard", Controller::Hard},
    {"stands", Controller::Stands},
    {"hammers", Controller::Hammers},
}};

struct MatchResult {
    std::optional<int> winner; ///< 1 or 2, or 0 for a draw; nothing if it did not end.
    int ticks = 0;
    QString hash;
    std::uint64_t seed = 0;
    Id stage;
};

/// A fighter's name, and who plays it.
std::pair<QString, Controller> entrantOf(const CommandParser& parser, const QString& option)
{
    const QString text = parser.value(option);
    const qsizetype colon = text.lastIndexOf(u':');
    QStringList keys;
    for (const auto& [key, controller] : cpuLevels) {
        if (colon > 0 && text.sliced(colon + 1).toLower() == key)
            return {text.first(colon), controller};
        keys.append(key);
    }
    CommandParser::refuseUsage(tr("Give --%1 as NAME:LEVEL, where LEVEL is one of: %2.").arg(option, keys.join(u", ")));
}

std::uint64_t firstSeedOf(const CommandParser& parser)
{
    bool isNumber = true;
    const std::uint64_t seed = parser.isSet("seed") ? parser.value("seed").toULongLong(&isNumber) : 1;
    if (!isNumber)
        CommandParser::refuseUsage(tr("--seed takes a whole number from 0 up, not \"%1\".").arg(parser.value("seed")));
    return seed;
}

void printRoster(const Content& content, bool asJson)
{
    QTextStream out(stdout);
    if (asJson) {
        const auto list = [](const std::vector<Id>& ids) {
            Json texts = Json::array();
            for (const Id id : ids)
                texts.push_back(id.toString().toStdString());
            return texts;
        };
        out << formatJson({{"fighters", list(playableFighters(content))}, {"stages", list(arenas(content))}});
        return;
    }
    const auto print = [&](const QString& title, const std::vector<Id>& ids, const auto& catalog) {
        out << title << '\n';
        for (const Id id : ids)
            out << "  " << id.toString().leftJustified(14) << ' ' << catalog.find(id)->name << '\n';
    };
    print(tr("Fighters:"), playableFighters(content), content.fighters);
    print(tr("Stages:"), arenas(content), content.stages);
}

MatchResult resultOf(const MatchSetup& setup, const ContentPtr& content)
{
    const World world = playOut(setup, content);
    return {world.phase == Phase::Over ? std::optional(world.versus().winner.value_or(-1) + 1) : std::nullopt,
            world.tick, QString::number(hashOf(world), 16).rightJustified(16, u'0'), setup.seed, setup.stage};
}

void printResultsAsJson(const std::vector<MatchResult>& results)
{
    Json report{{"matches", Json::array()}};
    for (const MatchResult& result : results)
        report["matches"].push_back({{"winner", result.winner ? Json(*result.winner) : Json()},
                                     {"ticks", result.ticks},
                                     {"hash", result.hash.toStdString()},
                                     {"seed", result.seed},
                                     {"stage", result.stage.toString().toStdString()}});
    QTextStream(stdout) << formatJson(report);
}

void printResults(const std::vector<MatchResult>& results)
{
    QTextStream out(stdout);
    for (const MatchResult& result : results) {
        const QString outcome = !result.winner       ? tr("unfinished")
                                : result.winner == 0 ? tr("a draw")
                                                     : tr("%1P wins").arg(*result.winner);
        out << tr("Seed %1 on %2: %3 after %4 s (hash %5)")
                   .arg(QString::number(result.seed), result.stage.toString(), outcome,
                        QString::number(result.ticks * secondsPerTick, 'f', 1), result.hash)
            << '\n';
    }
    const auto count = [&](std::optional<int> winner) {
        return std::ranges::count(results, winner, &MatchResult::winner);
    };
    out << tr("1P won %1, 2P won %2, %3 drawn, %4 unfinished.").arg(count(1)).arg(count(2)).arg(count(0)).arg(count({}))
        << '\n';
}

std::vector<MatchResult> playMatches(const CommandParser& parser)
{
    const std::array entrants{entrantOf(parser, "p1"), entrantOf(parser, "p2")};
    const std::uint64_t firstSeed = firstSeedOf(parser);
    std::vector<MatchResult> results(std::size_t(parser.wholeNumber("matches", 1, mostMatches, 1)));
    const ContentPtr content = contentToPlay(parser);

    MatchSetup common;
    completeSetup(common, *content).orThrow();
    common.seats.clear();
    for (const auto& [name, controller] : entrants)
        common.seats.push_back({chooseByName(name, playableFighters(*content), content->fighters,
                                             tr("There is no fighter \"%1\" among: %2.")),
                                controller});
    std::vector<Id> stages = arenas(*content);
    if (parser.isSet("stage"))
        stages = {
            chooseByName(parser.value("stage"), stages, content->stages, tr("There is no stage \"%1\" among: %2."))};

    parallelFor(results.size(), [&](std::size_t index) {
        MatchSetup setup = common;
        setup.seed = firstSeed + index;
        setup.stage = stages[setup.seed % stages.size()];
        results[index] = resultOf(setup, content);
    });
    return results;
}

} // namespace

int runSimulate(const QStringList& arguments)
{
    CommandParser parser(
        "simulate",
        tr("Plays matches of three lives between CPUs, without a window, and prints who won each. A match that has not "
           "ended after ten minutes of game time is unfinished. The same seed always gives the same match.\n\n"
           "NAME is an id or a display name; see --list. LEVEL is easy, normal or hard, or one of two yardsticks: "
           "stands does nothing, and hammers only faces its opponent and attacks.\n\n"
           "Example: sproutbrawl simulate --p1 pea:hard --p2 cactus:easy --matches 20"));
    parser.addOptions({
        {"p1", tr("The first player. Required."), "NAME:LEVEL"},
        {"p2", tr("The second player. Required."), "NAME:LEVEL"},
        {"stage", tr("Where to fight (default: the stages take turns, by seed)."), "NAME"},
        {"project", tr("Play this project instead of the built-in game."), "DIR"},
        {"seed", tr("The seed of the first match; each further one adds 1 (default 1)."), "N"},
        {"matches", tr("How many matches to play (default 1)."), "N"},
        {"list", tr("List the fighters and stages instead of playing.")},
        {"json", tr("Print JSON. A winner is 1, 2, 0 for a draw, or null if unfinished.")},
    });
    return parser.run(arguments, [&] {
        if (!parser.positionalArguments().isEmpty())
            CommandParser::refuseUsage(tr("Unexpected argument \"%1\".").arg(parser.positionalArguments().front()));
        if (parser.isSet("list"))
            printRoster(*contentToPlay(parser), parser.isSet("json"));
        else if (parser.isSet("json"))
            printResultsAsJson(playMatches(parser));
        else
            printResults(playMatches(parser));
        return 0;
    });
}

} // namespace sprout
