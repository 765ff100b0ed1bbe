#include "gamecore/base/Json.h"
#include "tests/bench/Bench.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    using namespace sprout;
    const std::vector<std::pair<QString, Rows (*)()>> groups{{"draw", benchDrawing},
                                                             {"fight", benchFights},
                                                             {"import", benchImport},
                                                             {"art", benchArt},
                                                             {"editor", benchEditor}};

    qputenv("QT_QPA_PLATFORM", "offscreen");
    // The platform without a display warns of each thing that it cannot do.
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    const QApplication application(argc, argv);
    QStringList names;
    for (const auto& [name, run] : groups)
        names.append(name);
    QCommandLineParser parser;
    parser.setApplicationDescription("Times Sprout Brawl beside its peers. Lower is better.");
    parser.addHelpOption();
    parser.addOption({"json", "Print the results as JSON."});
    parser.addPositionalArgument("GROUP", "Some of: " + names.join(", ") + ". Default: all.", "[GROUP...]");
    parser.process(application);
    const QStringList chosen = parser.positionalArguments().isEmpty() ? names : parser.positionalArguments();
    if (!std::ranges::all_of(chosen, [&](const QString& name) { return names.contains(name); }))
        parser.showHelp(2);

    Json json = Json::array();
    for (const auto& [name, run] : groups) {
        for (const Row& row : chosen.contains(name) ? run() : Rows()) {
            json.push_back({{"name", row.name.toStdString()},
                            {"unit", row.unit.toStdString()},
                            {"ours", row.ours},
                            {"peer", row.peer},
                            {"peer_name", row.peerName.toStdString()}});
            if (!parser.isSet("json"))
                std::printf("%-28s %9.3f %-3s %6.2f of %9.3f  %s\n", qPrintable(row.name), row.ours,
                            qPrintable(row.unit), row.ours / row.peer, row.peer, qPrintable(row.peerName));
        }
    }
    if (parser.isSet("json"))
        std::fputs(formatJson(json).constData(), stdout);
}
