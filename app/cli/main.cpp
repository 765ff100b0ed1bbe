#include "app/cli/MovesCommand.h"
#include "app/cli/Play.h"
#include "app/cli/Simulate.h"
#include "app/cli/SpriteCommands.h"
#include "gamecore/base/Tr.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QTextStream>
#include <csignal>

namespace sprout {
namespace {

struct Subcommand {
    QString name;
    QString summary;
    int (*run)(const QStringList& arguments);
};

std::vector<Subcommand> subcommands()
{
    return {
        {"simulate", tr("Play matches between CPUs, without a window."), runSimulate},
        {"moves", tr("Print a fighter's frame data."), runMoves},
        {"inspect", tr("List a sprite's frames, clips and problems."), runInspect},
        {"check", tr("List what is wrong with a sprite or a project."), runCheck},
        {"export", tr("Write a sprite as a sheet, frames or GIFs for another engine."), runExport},
    };
}

int refuse(int exitCode, const QString& message)
{
    QTextStream(stderr) << "sproutbrawl: " << message << '\n';
    return exitCode;
}

/// What to play, or the exit code if there is nothing more to do. Nothing here needs a display.
std::variant<PlayOptions, int> readArguments(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    QString description =
        tr("A platform brawler with its sprite editor built in.\n\nCommands, each with its own --help:");
    for (const Subcommand& command : subcommands()) {
        if (arguments.value(1) == command.name)
            return command.run(arguments.mid(2));
        description += "\n  " + command.name.leftJustified(10) + command.summary;
    }

    QCommandLineParser parser;
    parser.setApplicationDescription(description);
    const QCommandLineOption help({"h", "help"}, tr("Show this help."));
    const QCommandLineOption version({"v", "version"}, tr("Show the version."));
    const QCommandLineOption edit("edit", tr("Open the editor around a training fight."));
    const QCommandLineOption mute("mute", tr("Play no sound."));
    parser.addOptions({help, version, edit, mute});
    parser.addPositionalArgument("PATH", tr("A project or a sprite file to open in the editor."), "[PATH]");
    if (!parser.parse(arguments))
        return refuse(2, tr("%1 See --help.").arg(parser.errorText()));
    if (parser.isSet(help) || parser.isSet(version)) {
        QTextStream(stdout) << (parser.isSet(help) ? parser.helpText()
                                                   : "sproutbrawl " + QCoreApplication::applicationVersion() + '\n');
        return 0;
    }
    const QStringList paths = parser.positionalArguments();
    if (paths.size() > 1)
        return refuse(2,
                      tr("\"%1\" is not a command, and only one path can be opened. See --help.").arg(paths.front()));
    if (!paths.isEmpty() && !QFileInfo::exists(paths.front()))
        return refuse(1, tr("%1: there is no such file, folder or command").arg(paths.front()));
#ifdef Q_OS_LINUX
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty))
        return refuse(1, tr("there is no display to open a window on. The commands in --help work without one."));
#endif
    return PlayOptions{parser.isSet(edit), parser.isSet(mute), paths.value(0)};
}

} // namespace
} // namespace sprout

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("sproutbrawl");
    QCoreApplication::setApplicationName("sproutbrawl");
    QCoreApplication::setApplicationVersion(SPROUT_VERSION);
    std::signal(SIGXFSZ, SIG_IGN); // A file that grows past its limit is then an error like a full disk.
    const auto outcome = sprout::readArguments(argc, argv);
    const auto* options = std::get_if<sprout::PlayOptions>(&outcome);
    return options ? sprout::runWindow(argc, argv, *options) : std::get<int>(outcome);
}
