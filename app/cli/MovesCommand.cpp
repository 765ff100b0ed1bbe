#include "app/cli/MovesCommand.h"

#include "app/cli/GameContent.h"
#include "gamecore/base/Json.h"
#include "gamecore/base/Tr.h"
#include "gamecore/content/FieldJson.h"
#include "gamecore/moves/MoveData.h"

#include <QTextStream>

namespace sprout {
namespace {

Json movesAsJson(const Fighter& fighter, const Content& content)
{
    Json moves = Json::array();
    for (const Move& move : fighter.moves) {
        const MoveData data = measure(fighter, move, content);
        moves.push_back({{"id", move.id.toString().toStdString()},
                         {"name", nameOf(move, content.sprites.find(fighter.sprite)).toStdString()},
                         {"input", inputName(move.button, move.aim).toStdString()},
                         {"place", fieldToJson(fieldOf<Move>("place"), int(move.place))},
                         {"kind", std::array{"strike", "grab", "shot", "other"}[std::size_t(data.kind)]},
                         {"startup", data.startup},
                         {"active", data.active},
                         {"recovery", data.recovery},
                         {"damage", data.damage},
                         {"onHit", data.onHit ? Json(*data.onHit) : Json()}});
    }
    return moves;
}

void printMoveTable(const Json& moves)
{
    constexpr qsizetype wordColumns = 4;
    std::vector<QStringList> rows{{tr("Move"), tr("Input"), tr("Place"), tr("Kind"), tr("Start-up"), tr("Active"),
                                   tr("Recovery"), tr("Damage"), tr("On hit")}};
    for (const Json& move : moves) {
        QStringList& row = rows.emplace_back();
        for (const char* key : {"name", "input", "place", "kind", "startup", "active", "recovery", "damage"})
            row << QString::fromStdString(move[key].is_string() ? move[key].get<std::string>() : move[key].dump());
        row << (move["onHit"].is_null() ? QStringLiteral("-") : QString::asprintf("%+d", move["onHit"].get<int>()));
    }
    QTextStream out(stdout);
    for (const QStringList& row : rows) {
        QStringList cells;
        for (qsizetype column = 0; column < row.size(); ++column) {
            const auto widthOf = [column](const QStringList& each) { return each[column].size(); };
            const qsizetype width = widthOf(std::ranges::max(rows, {}, widthOf));
            cells << (column < wordColumns ? row[column].leftJustified(width) : row[column].rightJustified(width));
        }
        out << cells.join(u"  ") << '\n';
    }
}

} // namespace

int runMoves(const QStringList& arguments)
{
    CommandParser parser("moves",
                         tr("Prints a fighter's frame data, in ticks of 1/60 s, as the game's rules play it."));
    parser.addPositionalArgument("FIGHTER", tr("Its id or its name."), "FIGHTER");
    parser.addOptions({{"project", tr("Use this project's content."), "DIR"}, {"json", tr("Print JSON.")}});
    return parser.run(arguments, [&] {
        if (parser.positionalArguments().size() != 1)
            CommandParser::refuseUsage(tr("Name one FIGHTER."));
        const ContentPtr content = contentToPlay(parser);
        std::vector<Id> ids;
        std::ranges::transform(content->fighters.all(), std::back_inserter(ids), &Fighter::id);
        const Id id = chooseByName(parser.positionalArguments()[0], ids, content->fighters,
                                   tr("There is no fighter \"%1\". There are: %2."));
        const Json moves = movesAsJson(*content->fighters.find(id), *content);
        if (parser.isSet("json"))
            QTextStream(stdout) << formatJson({{"moves", moves}});
        else
            printMoveTable(moves);
        return 0;
    });
}

} // namespace sprout
