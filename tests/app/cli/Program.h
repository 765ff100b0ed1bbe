#pragma once

#include <QCoreApplication>
#include <QProcess>

namespace sprout {

struct ProgramOutcome {
    int code; ///< -1 for a crash.
    QByteArray out;
    QByteArray errors;
};

/// Runs the real program in `folder`, with the words of `line` as its arguments.
inline ProgramOutcome runProgram(const QString& line, const QString& folder)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(QCoreApplication::applicationDirPath() + "/sproutbrawl", line.split(u' '));
    process.waitForFinished(120'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace sprout
