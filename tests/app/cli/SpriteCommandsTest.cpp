#include "gamecore/project/BuiltIn.h"
#include "tests/app/cli/Program.h"
#include "tests/support/PaintedArt.h"
#include "tests/support/SampleFiles.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sprout {

class SpriteCommandsTest : public QObject {
    Q_OBJECT

    ProgramOutcome run(const QString& line) const { return runProgram(line, m_art.path()); }

    const ArtFolder m_art;

private slots:
    void initTestCase()
    {
        for (const auto& [name, bytes] : sampleFiles())
            m_art.write(name, bytes);
        m_art.write("cut.png", sampleFiles().at("sheet.png").first(70));
        m_art.write("outside.atlas", "sheet.png\nrun\nbounds:9,0,5,5\n");
    }

    void exitCodes_data()
    {
        QTest::addColumn<int>("code");
        for (const char* line :
             {"check hash.json --strict", "check sheet.png --grid 3x3", "inspect outside.atlas", "export --help",
              "inspect sheet.png --columns 2 --key auto --key red --tolerance 9 --ruled-lines"})
            QTest::newRow(line) << 0;
        for (const char* line : {"check sheet.png --grid 3x3 --strict", "check outside.atlas", "inspect nothing.png",
                                 "export sheet.png --format png --out .", "check hash.json --grid 2x2 --strict"})
            QTest::newRow(line) << 1;
        for (const char* line :
             {"inspect", "check sheet.png --grid 0x3", "inspect sheet.png --margin 2", "inspect sheet.png --colour",
              "inspect sheet.png --rows 2 --islands", "inspect . --character nobody",
              "export hash.json --format psd --out out", "export hash.json --format png",
              "export hash.json --format libgdx --out out --gap -1"})
            QTest::newRow(line) << 2;
    }
    void exitCodes() { QTEST(run(QTest::currentDataTag()).code, "code"); }

    void theReportListsFramesClipsAndFiles()
    {
        const ProgramOutcome outcome = run("export hash.json --format png --out frames --json");
        const QJsonDocument report = QJsonDocument::fromJson(outcome.out);
        QCOMPARE(outcome.errors, "");
        QCOMPARE(report["frames"][0],
                 QJsonObject({{"name", "run_2.png"}, {"width", 5}, {"height", 6}, {"file", "run_2.png"}}));
        QCOMPARE(report["clips"][0], QJsonObject({{"name", "run"},
                                                  {"frames", QJsonArray{1, 0}},
                                                  {"ms", QJsonArray{100, 100}},
                                                  {"direction", "forward"},
                                                  {"repeat", 0}}));
        QCOMPARE(spelling(QImage(m_art.path("frames/run_2.png"))), sampleShape);
    }

    void framesAreNamedFromTheirFolderHoweverItIsReached()
    {
        QCOMPARE(run("export hash.json --format png --out far/away").code, 0);
        const auto report = [&](const QString& input) {
            return QJsonDocument::fromJson(run("inspect --json " + input).out);
        };
        QCOMPARE(report("far/away"), report("hash.json"));
        QCOMPARE(report("far/away/run_%d.png")["clips"][0]["name"], "run");
    }

    void aBadFileGetsOneLine()
    {
        const ProgramOutcome outcome = run("inspect cut.png");
        QCOMPARE(outcome.out, "");
        QCOMPARE(outcome.errors,
                 "sproutbrawl inspect: cut.png: is truncated or damaged: it ends in the middle of its data\n");
    }

    void aProjectGivesItsOwnTuning()
    {
        const ContentPtr builtIn = *loadBuiltInContent();
        Content content = *builtIn;
        Sprite sprite = m_art.import("hash.json")->sprite;
        sprite.clips[0].steps[0].duration = 77ms;
        sprite.clips[0].steps[0].events = {{.sound = "gone"}};
        content.sprites.put(sprite);
        QVERIFY(saveProject(m_art.path("project"), content, *builtIn));
        const QJsonDocument report = QJsonDocument::fromJson(run("check project --sprite hash --json").out);
        QCOMPARE(report["clips"][0]["ms"][0].toInt(), 77);
        QVERIFY(report["problems"][0]["message"].toString().contains("missing sound \"gone\""));
    }

    void checkingAProjectListsItsLostFrames()
    {
        const ContentPtr builtIn = *loadBuiltInContent();
        Content content = *builtIn;
        Sprite sprite = importSprite({{writePaintedSheet(m_art.path("hero"), "run:abc")}})->sprite;
        sprite.clips[0].steps[1].armour = 5;
        content.sprites.put(sprite);
        QVERIFY(saveProject(m_art.path("lost"), content, *builtIn));
        writePaintedSheet(m_art.path("hero"), "run:ac");
        QCOMPARE(run("check lost").out.count("the art no longer has"), 1);
    }

    void filesInTheWayAreNamedAndNeedForce()
    {
        m_art.write("taken/hash.png", "mine");
        m_art.write("taken/hash.tres", "mine");
        const ProgramOutcome outcome = run("export hash.json --format godot --out taken");
        QCOMPARE(outcome.code, 1);
        QVERIFY(outcome.errors.contains("hash.png, hash.tres") && outcome.errors.contains("--force"));
        QCOMPARE(filesIn(m_art.path("taken")).size(), 2U);
        QCOMPARE(run("export hash.json --format godot --out taken --force").code, 0);
        QCOMPARE(run("export hash.json --format godot --out taken --gap 5").code, 0);
    }

    void anExportSparesTheProjectsOwnFiles()
    {
        const ContentPtr builtIn = *loadBuiltInContent();
        Content content = *builtIn;
        content.sprites.edit("pea", [](Sprite& sprite) { sprite.name = "project"; });
        QVERIFY(saveProject(m_art.path("mine"), content, *builtIn));
        QVERIFY(run("export mine --format texturepacker --out mine").errors.contains("never overwrites"));

        content.sprites.edit("pea", [](Sprite& sprite) { sprite.name = "pea"; });
        QVERIFY(saveProject(m_art.path("mine"), content, *builtIn));
        QVERIFY(run("export mine --format texturepacker --out mine/art/pea").errors.contains("never overwrites"));
    }
};

SPROUT_SUITE(SpriteCommandsTest, "formats")

} // namespace sprout

#include "SpriteCommandsTest.moc"
