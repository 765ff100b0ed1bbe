#include "app/cli/CommandParser.h"

#include "gamecore/base/Problem.h"

#include <QTextStream>

namespace sprout {
namespace {

struct BadUsage {
    QString message;
};

} // namespace

CommandParser::CommandParser(QString command, const QString& description) : m_command(std::move(command))
{
    setApplicationDescription(description);
    addOption({{"h", "help"}, tr("Show this help.")});
}

int CommandParser::run(const QStringList& arguments, const std::function<int()>& work)
{
    const QString name = "sproutbrawl " + m_command;
    try {
        if (!parse(QStringList{name} + arguments))
            refuseUsage(errorText());
        if (!isSet("help"))
            return work();
        // Qt's usage line names the program alone.
        QString help = helpText();
        QTextStream(stdout) << help.replace(0, help.indexOf(" ["), tr("Usage: %1").arg(name));
        return 0;
    } catch (const BadUsage& usage) {
        QTextStream(stderr) << name << ": " << tr("%1 See --help.").arg(usage.message) << '\n';
        return 2;
    } catch (const Problem& problem) {
        QTextStream(stderr) << name << ": " << problem.message() << '\n';
        return 1;
    }
}

void CommandParser::refuseUsage(const QString& message)
{
    throw BadUsage{message};
}

int CommandParser::wholeNumber(const QString& option, int min, int max, int fallback) const
{
    bool isNumber = true;
    const int number = isSet(option) ? value(option).toInt(&isNumber) : fallback;
    if (!isNumber || number < min || number > max)
        refuseUsage(tr("--%1 takes a whole number from %2 to %3, not \"%4\".")
                        .arg(option)
                        .arg(min)
                        .arg(max)
                        .arg(value(option)));
    return number;
}

} // namespace sprout
