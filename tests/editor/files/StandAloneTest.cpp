#include "gamecore/base/Files.h"
#include "gamecore/project/Additions.h"
#include "gamecore/project/Links.h"
#include "gamecore/project/Review.h"
#include "tests/support/Driving.h"
#include "tests/support/EditorRig.h"
#include "tests/support/PaintedArt.h"
#include "tests/support/SampleFiles.h"
#include "tests/support/Suite.h"

#include <QDockWidget>
#include <QSettings>
#include <QStatusBar>
#include <QTest>

namespace sprout {

/// Projects that are moved, sent away and saved elsewhere, and what they export.
class StandAloneTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder->path(name); }
    const Content& content() const { return m_rig->document.content(); }
    const Sprite& hero() const { return *content().sprites.find("hero"); }
    QString shown() const { return lettersOf(hero(), "hit"); }
    void move(const QString& from, const QString& to) const
    {
        QVERIFY(QDir().mkpath(QFileInfo(path(to)).path()) && QDir().rename(path(from), path(to)));
    }
    void remove(const QString& folder) const { QVERIFY(QDir(path(folder)).removeRecursively()); }

    /// A sheet, a folder of frames, a selection of frames and a sound, all below `folder`.
    void bringIn(const QString& folder)
    {
        const QString sheet = writePaintedSheet(path(folder + "/sheets/hero"), "hit:abc");
        const QStringList loose{m_folder->paint(folder + "/coin/1.png", "r"),
                                m_folder->paint(folder + "/coin/2.png", "g")};
        m_folder->paint(folder + "/bat/fly_1.png", "b");
        Sound sound = *importSound(m_folder->write(folder + "/sfx/tick.wav",
                                                   *readFile(QT_TESTCASE_SOURCEDIR "/fixtures/project-v1/tick.wav")));
        sound.id = "tick";
        m_rig->document.edit("Import", [&](Content& edited) {
            for (const QStringList& paths : {QStringList{sheet}, loose, {path(folder + "/bat")}})
                addImport(edited, *importSprite({paths}));
            edited.sounds.put(sound);
            edited.editClip({"hero", "hit"}, [](Clip& clip) { clip.steps[1].armour = 7; });
        });
    }
    void verifyWhole() const
    {
        QCOMPARE(shown(), "abc");
        QCOMPARE(hero().clips[0].steps[1].armour, 7);
        QCOMPARE(spellings(*content().sprites.find("coin")), QStringList({"r", "g"}));
        QCOMPARE(content().sprites.find("coin")->clips.at(0).name, "coin");
        QCOMPARE(spellings(*content().sprites.find("bat")), QStringList{"b"});
        QVERIFY(content().sounds.find("tick")->samples);
    }
    std::size_t ownProblems() const
    {
        const Content& builtIn = m_rig->document.builtIn();
        return review(content(), builtIn).size() - review(builtIn, builtIn).size();
    }
    void exportOnSave(const QString& folder)
    {
        m_rig->document.edit("Export", [&](Content& edited) {
            edited.sprites.edit("hero", [&](Sprite& sprite) { sprite.exportOnSave = {"sparrow", path(folder)}; });
        });
    }
    void restart()
    {
        m_rig.reset();
        m_rig = std::make_unique<EditorRig>();
    }
    void open(const QString& folder)
    {
        restart();
        QVERIFY(m_rig->files.open(path(folder)));
    }

    std::unique_ptr<ArtFolder> m_folder;
    std::unique_ptr<EditorRig> m_rig;

private slots:
    void init()
    {
        QSettings().clear();
        m_folder = std::make_unique<ArtFolder>();
        qputenv("XDG_DATA_HOME", path("data").toUtf8());
        restart();
    }
    void cleanup() { m_rig.reset(); }

    void withoutItsOriginalsItOpensWholeAndSaysSo()
    {
        bringIn("art");
        QVERIFY(m_rig->files.saveAs(path("game")));
        move("art", "away");
        move("game", "friend/game");
        for (int time = 0; time < 2; ++time) {
            open("friend/game");
            verifyWhole();
            QVERIFY(m_rig->window.statusBar()->currentMessage().contains("own copies"));
            QVERIFY(m_rig->files.save());
        }
        QCOMPARE(ownProblems(), 4U);
        QTRY_COMPARE(m_rig->window.findChild<QDockWidget*>("sprout::ProblemsDock")->windowTitle(),
                     QString("Problems (%1)").arg(review(content(), m_rig->document.builtIn()).size()));
        QCOMPARE(QDir(path("friend/game/art")).entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                 QStringList({"bat", "coin", "hero"}));
    }

    void theOriginalsAreFollowedWhileTheyExist()
    {
        bringIn("art");
        QVERIFY(m_rig->files.saveAs(path("game")));
        move("game", "deep/er/game");
        writePaintedSheet(path("art/sheets/hero"), "hit:axc");
        open("deep/er/game");
        QCOMPARE(shown(), "axc");
        QVERIFY(m_rig->files.save());
        move("art", "away");
        open("deep/er/game");
        QCOMPARE(shown(), "axc");
        writePaintedSheet(path("away/sheets/hero"), "hit:ayc");
        move("away", "art");
        QTRY_COMPARE(shown(), "ayc");
    }

    void aSheetThatNamesItsPictureByItsWholePathIsCopiedWhole()
    {
        const QString json = writePaintedSheet(path("art/pictures/hero"), "hit:abc");
        const QString data = m_folder->write(
            "art/data/hero.json", readFile(json)->replace("hero.png", path("art/pictures/hero.png").toUtf8()));
        m_rig->document.edit("Import", [&](Content& edited) { addImport(edited, *importSprite({{data}})); });
        QVERIFY(m_rig->files.saveAs(path("game")));
        remove("art");
        open("game");
        QCOMPARE(shown(), "abc");
    }

    void theCopyIsOfTheLastGoodArt()
    {
        bringIn("art");
        m_folder->write("art/sheets/hero.png", "half written");
        remove("art/coin");
        QVERIFY(m_rig->files.saveAs(path("game")));
        open("game");
        verifyWhole();
    }

    void aCopyThatWasPaintedOnIsNeverReplaced()
    {
        bringIn("art");
        QVERIFY(m_rig->files.saveAs(path("game")));
        writePaintedSheet(path("game/art/hero/hero"), "hit:axc");
        const std::map<QString, QByteArray> painted = filesIn(path("game/art/hero"));
        QVERIFY(m_rig->files.save() && m_rig->files.save());
        QVERIFY(filesIn(path("game/art/hero")) == painted);

        remove("art");
        open("game");
        QCOMPARE(shown(), "abc");
        writePaintedSheet(path("game/art/hero-2/hero"), "hit:ayc");
        QTRY_COMPARE(shown(), "ayc");
        QCOMPARE(pathsOf(hero()), QStringList{path("game/art/hero-2/hero.json")});
    }

    void neitherTheUsersFilesNorALastCopyAreRemoved()
    {
        m_folder->write("game/art/hero/hero.png", "mine");
        m_folder->paint("game/art/bat/bat/mine.png", "w");
        const std::map<QString, QByteArray> before = filesIn(path("game/art"));
        bringIn("art");
        QVERIFY(m_rig->files.saveAs(path("game")));
        const std::map<QString, QByteArray> saved = filesIn(path("game/art"));
        remove("art");
        m_rig->document.undoStack().undo();
        QVERIFY(m_rig->files.save());
        QVERIFY(filesIn(path("game/art")) == saved && std::ranges::includes(saved, before));
        m_rig->document.undoStack().redo();
        QVERIFY(m_rig->files.save());
        open("game");
        verifyWhole();
    }

    void originalsThatGoOneByOneLeaveTheCopyWhole()
    {
        m_folder->paint("art/bat/fly_2.png", "w");
        bringIn("art");
        QVERIFY(m_rig->files.saveAs(path("game")));
        const std::map<QString, QByteArray> whole = filesIn(path("game/art/bat"));
        QVERIFY(QFile::remove(path("art/bat/fly_2.png")));
        open("game");
        QVERIFY(m_rig->files.save() && filesIn(path("game/art/bat")) == whole);
    }

    void aFriendsFilesOfTheSameNamesDoNotTakeOver()
    {
        bringIn("art");
        QVERIFY(m_rig->files.saveAs(path("game")));
        remove("art");
        move("game", "friend/game");
        writePaintedSheet(path("friend/art/sheets/hero"), "hit:xy");
        open("friend/game");
        QVERIFY(m_rig->files.save());
        open("friend/game");
        verifyWhole();
    }

    void workOnAProjectThatWasMovedIsRecoveredWithItsArt()
    {
        bringIn("A/art");
        QVERIFY(m_rig->files.saveAs(path("A")));
        m_rig->setStrength(2);
        remove("A");
        restart();
        const Replies replies{"Recover"};
        m_rig->files.resume();
        verifyWhole();
    }

    void aProjectSavedInsideItsArtAddsNoFrames()
    {
        bringIn("art");
        QVERIFY(m_rig->files.saveAs(path("art/bat/game")));
        open("art/bat/game");
        verifyWhole();
    }

    void saveAsOwesNothingToTheOldFolder_data()
    {
        QTest::addColumn<bool>("isMovedFirst");
        QTest::newRow("in place") << false;
        QTest::newRow("moved while open") << true;
    }
    void saveAsOwesNothingToTheOldFolder()
    {
        QFETCH(bool, isMovedFirst);
        bringIn("A/art");
        exportOnSave("A/export");
        QVERIFY(m_rig->files.saveAs(path("A")));
        m_rig->setStrength(2);
        if (isMovedFirst)
            move("A", "moved");
        const std::map<QString, QByteArray> before = filesIn(path("A"));
        QVERIFY(m_rig->files.saveAs(path("B")));
        m_rig->document.undoStack().undo();
        m_rig->document.edit("Scale", [](Content& c) { c.sprites.edit("hero", [](Sprite& s) { s.scale = 5; }); });
        QVERIFY(m_rig->files.save());
        QVERIFY(filesIn(path("A")) == before);
        QCOMPARE(m_folder->import("B/export/hero.xml")->sprite.scale, 5);
        QVERIFY(!readFile(path("B/project.json"))->contains("../"));
        remove("A");
        open("B");
        verifyWhole();
        QCOMPARE(ownProblems(), 0U);
    }

    void saveAsReplacesNothingInTheNewFolder()
    {
        bringIn("A/art");
        QVERIFY(m_rig->files.saveAs(path("A")));
        m_folder->write("B/art/sheets/hero.png", "mine");
        QVERIFY(m_rig->files.saveAs(path("B")));
        QCOMPARE(*readFile(path("B/art/sheets/hero.png")), "mine");
        remove("A");
        open("B");
        verifyWhole();
    }

    void aProjectMovedWhileOpenIsSavedWholeAgain()
    {
        bringIn("A/art");
        QVERIFY(m_rig->files.saveAs(path("A")));
        move("A", "moved");
        QVERIFY(m_rig->files.save());
        remove("moved");
        open("A");
        verifyWhole();
    }

    void unsavedWorkIsRecoveredOnTheCopies()
    {
        bringIn("art");
        QVERIFY(m_rig->files.saveAs(path("game")));
        m_rig->setStrength(2);
        restart();
        remove("art");
        const Replies replies{"Recover"};
        m_rig->files.resume();
        QCOMPARE(m_rig->strength(), 2.0);
        verifyWhole();
    }

    void locatingOneFileOfAVersionOneProjectRelinksTheRest()
    {
        bringIn("art");
        m_folder->write(
            "game/project.json",
            projectToText(content(), m_rig->document.builtIn()).replace("\"version\": 2", "\"version\": 1"));
        move("art", "new/place");
        const Replies replies{"Locate", path("new/place/sheets/hero.png")};
        open("game");
        QVERIFY(replies.seen.value(0).contains("tick.wav"));
        verifyWhole();
        QVERIFY(m_rig->files.save());
        remove("new");
        open("game");
        verifyWhole();
    }

    void aProjectFromElsewhereAsksOnceBeforeExportingOutside()
    {
        bringIn("game/art");
        exportOnSave("engine");
        QVERIFY(saveProject(path("game"), content(), m_rig->document.builtIn()));
        const Replies replies{"Not Now", "Allow"};
        open("game");
        QVERIFY(m_rig->files.save() && m_rig->files.save());
        QVERIFY(replies.seen.value(0).contains(path("engine")) && !QFileInfo::exists(path("engine")));
        for (int time = 0; time < 2; ++time) {
            open("game");
            QVERIFY(m_rig->files.save() && QFileInfo::exists(path("engine/hero.xml")));
        }
        QCOMPARE(replies.seen.size(), 2);
    }

    void aLinkOutOfTheProjectIsOutside()
    {
        bringIn("game/art");
        QVERIFY(QDir().mkpath(path("engine")) && QFile::link(path("engine"), path("game/export")));
        exportOnSave("game/export");
        const Replies replies{"Not Now"};
        QVERIFY(m_rig->files.saveAs(path("game")));
        QVERIFY(replies.seen.size() == 1 && filesIn(path("engine")).empty());
    }

    void anExportOnQuittingAsksAndReports()
    {
        bringIn("art");
        QVERIFY(m_rig->files.saveAs(path("game")));
        m_folder->write("game/export/hero.png", "mine");
        m_folder->write("game/file", "in the way");
        const Replies replies{"Save", "Cancel", "Replace", "Save", "OK"};
        exportOnSave("game/export");
        QVERIFY(m_rig->files.close());
        QVERIFY(replies.seen.value(1).contains("hero.png"));
        QCOMPARE(*readFile(path("game/export/hero.png")), "mine");
        QVERIFY(m_rig->files.save() && m_folder->import("game/export/hero.xml"));
        exportOnSave("game/file/export");
        QVERIFY(m_rig->files.close());
        QVERIFY(replies.seen.value(4).startsWith("hero cannot be exported"));
    }

    void anExportOnSaveGivesEachWarningOnce()
    {
        bringIn("art");
        QVERIFY(exportSprite(hero(), {}, {ExportFormat::LibGdx, path("game/export")}));
        exportOnSave("game/export");
        const Replies replies{"OK"};
        QVERIFY(m_rig->files.saveAs(path("game")) && m_rig->files.save());
        QVERIFY(replies.seen.size() == 1 && replies.seen[0].contains("hero.xml.png"));
    }
};

SPROUT_SUITE(StandAloneTest, "editor project")

} // namespace sprout

#include "StandAloneTest.moc"
