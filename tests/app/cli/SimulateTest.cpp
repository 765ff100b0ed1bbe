#include "tests/app/cli/Program.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace sprout {

class SimulateTest : public QObject {
    Q_OBJECT

    ProgramOutcome simulate(const QString& line) const { return runProgram("simulate " + line, m_folder.path()); }
    QJsonDocument report(const QString& line) const { return QJsonDocument::fromJson(simulate(line + " --json").out); }

    const QTemporaryDir m_folder;

private slots:
    void itListsFightersAndStages()
    {
        QCOMPARE(report("--list").object(),
                 QJsonObject({{"fighters", QJsonArray{"pea", "sunflower", "cactus", "pumpkin"}},
                              {"stages", QJsonArray{"meadow", "greenhouse", "moonpond"}}}));
    }

    void aSeedAlwaysGivesTheSameMatch()
    {
        const QJsonArray both = report("--p1 pea:easy --p2 cactus:hard --seed 7 --matches 2")["matches"].toArray();
        QCOMPARE(both.size(), 2);
        QCOMPARE(both.at(1)["winner"].toInt(), 2);
        QVERIFY(both.at(1)["ticks"].toInt() > 600 && both.at(0)["hash"] != both.at(1)["hash"]);
        QCOMPARE(report("--p1 Pip:easy --p2 Tuco:hard --seed 8")["matches"][0], both.at(1));
    }

    void aMatchIsGivenUpAfterTenMinutes()
    {
        const QJsonValue match = report("--p1 pea:stands --p2 pea:stands")["matches"][0];
        QVERIFY(match["winner"].isNull());
        QCOMPARE(match["ticks"].toInt(), 36'000);
    }

    void aProjectIsPlayedAndADrawIsZero()
    {
        Content content = *builtInContent();
        content.stages.put({.id = "abyss", .name = "Abyss"});
        QVERIFY(saveProject(m_folder.filePath("project"), content, *builtInContent()));
        QCOMPARE(report("--p1 pea:stands --p2 pea:stands --stage abyss --project project")["matches"][0]["winner"], 0);
    }

    void aMistakeIsNamed_data()
    {
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("words");
        QTest::newRow("--p1 pea:hard") << 2 << "--p2";
        QTest::newRow("--p1 pea:best --p2 pea:easy") << 2 << "easy, normal, hard";
        QTest::newRow("--p1 mole:hard --p2 pea:easy") << 2 << "no fighter \"mole\" among: pea";
        QTest::newRow("--p1 pea:hard --p2 pea:easy --stage moon") << 2 << "no stage \"moon\"";
        QTest::newRow("--p1 pea:hard --p2 pea:easy --matches 0") << 2 << "--matches";
        QTest::newRow("--p1 pea:hard --p2 pea:easy --seed -1") << 2 << "--seed";
        QTest::newRow("--list pea") << 2 << "\"pea\"";
        QTest::newRow("--list --project nowhere") << 1 << "nowhere: there is no project here";
    }
    void aMistakeIsNamed()
    {
        QFETCH(QString, words);
        const ProgramOutcome outcome = simulate(QTest::currentDataTag());
        QTEST(outcome.code, "code");
        QCOMPARE(outcome.out, "");
        QVERIFY2(outcome.errors.contains(words.toUtf8()), outcome.errors);
    }
};

SPROUT_SUITE(SimulateTest, "sim")

} // namespace sprout

#include "SimulateTest.moc"
