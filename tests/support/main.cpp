#include "gamecore/scenes/base/Seeds.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QTemporaryDir>

std::map<QString, sprout::SuiteFactory>& sprout::suites()
{
    static std::map<QString, SuiteFactory> factories;
    return factories;
}

/// Usage: sproutbrawl-tests SUITE [Qt Test arguments]
/// With SPROUT_TEST_PLATFORM=xcb the windows are real.
int main(int argc, char** argv)
{
    // No display, no sound device, the same random cases on every run, and none of the user's own settings.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("SPROUT_TEST_PLATFORM", "offscreen").toUtf8());
    qputenv("RC_PARAMS", qEnvironmentVariable("RC_PARAMS", "seed=1").toUtf8());
    sprout::seedSource.seed(std::uint32_t(qEnvironmentVariableIntValue("SPROUT_RANDOM_SEED")));
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toUtf8());

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("sproutbrawl");
    QApplication::setApplicationName("sproutbrawl");
    QStringList arguments = QApplication::arguments();
    const auto suite = sprout::suites().find(arguments.value(1));
    if (suite == sprout::suites().end()) {
        qInfo("Name one of these suites:");
        for (const auto& [name, factory] : sprout::suites())
            qInfo("  %s", qPrintable(name));
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(suite->second().get(), arguments);
}
