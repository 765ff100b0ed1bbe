#pragma once

#include <QCommandLineParser>
#include <functional>

namespace sprout {

/// The options of one subcommand, with its --help and its exit codes.
class CommandParser : public QCommandLineParser {
    Q_DECLARE_TR_FUNCTIONS(CommandParser)

public:
    CommandParser(QString command, const QString& description);

    /// Parses the arguments after the command's name, and returns what `work` returns; or 0 after the help, 1 if `work`
    /// fail()s, and 2 on bad usage.
    int run(const QStringList& arguments, const std::function<int()>& work);

    /// Abandons the work with exit code 2.
    [[noreturn]] static void refuseUsage(const QString& message);
    /// The value of an option, or `fallback` if it is not given. Anything out of range is bad usage.
    int wholeNumber(const QString& option, int min, int max, int fallback) const;

private:
    QString m_command;
};

} // namespace sprout
