#include "tests/support/RandomUser.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/PaintedArt.h"
#include "tests/support/SampleFiles.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowRig.h"

#include <QDesktopServices>
#include <malloc.h>

namespace sprout {

/// SPROUT_RANDOM_SECONDS makes the run last that long, and SPROUT_RANDOM_SEED picks another.
class RandomUserTest : public QObject {
    Q_OBJECT

public slots:
    void openInPaintProgram(const QUrl& /*file*/) {}

private slots:
    void leavesNoCrashWarningOrLeak()
    {
        // The platform without a display warns of each thing that it cannot do.
        static const QtMessageHandler log =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
                if (!message.startsWith("This plugin does not support"))
                    log(type, context, message);
            });
        QTest::failOnWarning(QRegularExpression(".*"));
        QDesktopServices::setUrlHandler("file", this, "openInPaintProgram");
        const ArtFolder folder;
        QStringList files{writePaintedSheet(folder.path("art/hero"), "idle:ab run:cde attack:fgh")};
        for (const auto& [name, bytes] : sampleFiles())
            files.append(folder.write("art/" + name, bytes));
        files.append(folder.write("art/cut short.json", "{\"frames\": ["));

        WindowRig rig;
        rig.edit();
        RandomUser user(rig.window, folder.path(), files, qEnvironmentVariableIntValue("SPROUT_RANDOM_SEED"));
        const QDeadlineTimer deadline(std::chrono::seconds(qEnvironmentVariableIntValue("SPROUT_RANDOM_SECONDS")));
        int edits = 0;
        connect(&rig.window.document(), &Document::changed, this, [&edits] { ++edits; });
        std::vector<std::size_t> megabytes;
        while (megabytes.size() < 3 || !deadline.hasExpired()) {
            user.act(500);
            // What the user made is not a leak.
            rig.window.document().open(builtInContent(), {});
            rig.edit();
            megabytes.push_back((mallinfo2().uordblks + mallinfo2().hblkhd) >> 20);
            qInfo("%d edits, %d dialogs, %zu MB in use", edits, user.dialogsSeen(), megabytes.back());
        }
        QDesktopServices::unsetUrlHandler("file");
        QVERIFY(edits > 20);
        QVERIFY(user.dialogsSeen() > 3);
        // Caches fill and empty, but only a leak would raise the least that is in use by this much.
        const auto half = megabytes.begin() + std::ssize(megabytes) / 2;
        QVERIFY(*std::min_element(half, megabytes.end()) < *std::min_element(megabytes.begin(), half) + 128);
    }
};

SPROUT_SUITE(RandomUserTest, "app")

} // namespace sprout

#include "RandomUserTest.moc"
