#include "app/Termination.h"
#include "editor/dialogs/Dialogs.h"
#include "editor/files/RecentProjects.h"
#include "gamecore/base/Files.h"
#include "gamecore/content/Field.h"
#include "gamecore/project/BuiltIn.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/Driving.h"
#include "tests/support/EditorRig.h"
#include "tests/support/SampleFiles.h"
#include "tests/support/Suite.h"

#include <QSignalSpy>
#include <QStatusBar>
#include <QtWidgets>
#include <csignal>
#include <rapidcheck.h>
#include <unistd.h>

namespace sprout {
namespace {

/// Set in a second test process, which then edits until it is killed. It holds the data folder to share.
constexpr auto victimVariable = "SPROUT_TEST_VICTIM";
/// Has it make one edit, and at once be ended by this signal, or by "exit" as when its display goes.
constexpr auto endingVariable = "SPROUT_TEST_ENDING";

/// From 0 to `count` - 1.
std::size_t anyIndex(std::size_t count)
{
    return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, count));
}

template <class T>
void changeAnyField(T& owner)
{
    const Field<T>& field = fieldsOf<T>()[anyIndex(fieldsOf<T>().size())];
    if (field.kind == FieldKind::Text)
        field.set(owner, QStringList{"", "Größe \"1\"", "<b>\\\n"}[int(anyIndex(3))]);
    else if (field.kind == FieldKind::Switch || field.kind == FieldKind::Choice)
        field.set(owner, int(anyIndex(4)));
    else if (field.max > field.min)
        field.set(owner, field.min + (field.max - field.min) * double(anyIndex(997)) / 996);
}

template <class T>
void changeAnyEntry(Catalog<T>& catalog)
{
    if (catalog.size() == 0) {
        catalog.put({.id = "first", .name = "First"});
        return;
    }
    T entry = catalog.all()[anyIndex(catalog.size())];
    const std::size_t how = anyIndex(6);
    if (how == 0) {
        catalog.remove(entry.id);
        return;
    }
    if (how == 1)
        entry.id = catalog.freeId(entry.name);
    changeAnyField(entry);
    catalog.put(entry);
}

void changeAnyStep(Content& content)
{
    const Sprite& sprite = content.sprites.all()[anyIndex(content.sprites.size())];
    content.editClip({sprite.id, sprite.clips[anyIndex(sprite.clips.size())].id}, [](Clip& clip) {
        Step& step = clip.steps[anyIndex(clip.steps.size())];
        switch (anyIndex(3)) {
        case 0: changeAnyField(step); break;
        case 1: changeAnyField(step.hitBoxes.emplace_back()); break;
        default: std::swap(step, clip.steps.front());
        }
    });
}

void editAtRandom(Document& document)
{
    int gesture = Document::noGesture;
    for (std::size_t left = anyIndex(25); left > 0; --left) {
        switch (anyIndex(8)) {
        case 0: document.undoStack().undo(); break;
        case 1: document.undoStack().redo(); break;
        case 2: gesture = document.newGesture(); break;
        case 3: document.edit({}, [](Content& content) { changeAnyEntry(content.shakes); }, gesture); break;
        case 4: document.edit({}, [](Content& content) { changeAnyEntry(content.fighters); }, gesture); break;
        case 5: document.edit({}, [](Content& content) { changeAnyEntry(content.shots); }, gesture); break;
        default: document.edit({}, changeAnyStep, gesture);
        }
    }
}

} // namespace

class ProjectFilesTest : public QObject {
    Q_OBJECT

    QString folder(const QString& name = "Größe & <b>") const { return m_scratch->filePath(name); }
    QByteArray savedBytes() const { return *readFile(projectFile(folder())); }
    double savedStrength(const QString& place) const
    {
        return loadProject(place, m_rig->document.builtIn())->content->shakes.find("hit")->strength;
    }
    void saveThenEdit()
    {
        m_rig->setStrength(2);
        QVERIFY(m_rig->files.saveAs(folder()));
        m_rig->setStrength(3);
    }
    void changeOnDisk(const QByteArray& from, const QByteArray& to) const
    {
        QVERIFY(savedBytes().contains(from));
        QVERIFY(writeFile(projectFile(folder()), savedBytes().replace(from, to)));
    }
    void restart()
    {
        m_rig.reset();
        m_rig = std::make_unique<EditorRig>();
    }
    static QDir keptAside()
    {
        return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery", "*.unsaved"};
    }
    void startVictim(QProcess& victim, const QString& ending = {}) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimVariable, m_scratch->path());
        environment.insert(endingVariable, ending);
        environment.insert("TMPDIR", m_scratch->path());
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(), {"ProjectFilesTest", "-nocrashhandler"});
    }

    /// Saves a project, then drags a value to and fro for ever.
    static void beTheVictim()
    {
        qputenv("XDG_DATA_HOME", qgetenv(victimVariable));
        EditorRig rig;
        if (const QString ending = qEnvironmentVariable(endingVariable); !ending.isEmpty()) {
            const Termination termination([&rig] { rig.files.files.keepWorkAside(); });
            rig.setStrength(2.5);
            ending == "exit" ? std::exit(1) : void(std::raise(ending.toInt()));
            QTest::qWait(500);
            std::abort();
        }
        rig.setStrength(2);
        rig.files.saveAs(qEnvironmentVariable(victimVariable) + "/game");
        for (int move = 0; move < 6000; ++move) {
            rig.setStrength(3 + move % 2);
            QTest::qWait(10);
        }
        std::abort();
    }

    std::unique_ptr<QTemporaryDir> m_scratch;
    std::unique_ptr<EditorRig> m_rig;

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet(victimVariable))
            beTheVictim();
    }
    void init()
    {
        QSettings().clear();
        m_scratch = std::make_unique<QTemporaryDir>();
        qputenv("XDG_DATA_HOME", m_scratch->path().toUtf8());
        restart();
    }
    void cleanup() { m_rig.reset(); }

    void anyRunOfEditsUndoneRestoresTheDocument()
    {
        QVERIFY(rc::check([] {
            Document document(builtInContent());
            editAtRandom(document);
            const ContentPtr edited = document.snapshot();
            const int step = document.undoStack().index();
            document.undoStack().setIndex(0);
            RC_ASSERT(document.content() == *builtInContent() && !document.isModified());
            document.undoStack().setIndex(step);
            RC_ASSERT(bool(document.content() == *edited));
        }));
    }

    void saveThenOpenIsTheIdentity()
    {
        Document document(builtInContent());
        WaitingFiles files{{document, m_rig->window}};
        QVERIFY(files.saveAs(folder()));
        const Replies none{};
        QVERIFY(rc::check([&] {
            document.open(builtInContent(), folder());
            editAtRandom(document);
            const ContentPtr edited = document.snapshot();
            RC_ASSERT(files.save() && files.open(folder()));
            RC_ASSERT(document.content() == *edited);
            RC_ASSERT(loadProject(folder(), document.builtIn())->problems.empty());
        }));
        QCOMPARE(none.seen, QStringList());
    }

    void theShortcutSavesWhileTheGameHasTheKeys()
    {
        m_rig->setStrength(2);
        const Replies replies{folder("first")};
        QTest::keyClick(m_rig->view, Qt::Key_S, Qt::ControlModifier);
        settle();
        QCOMPARE(savedStrength(folder("first")), 2.0);
        QVERIFY(!m_rig->document.isModified());
        QCOMPARE(m_rig->document.name(), "first");
    }

    void leavingAsksFirst()
    {
        saveThenEdit();
        const Replies replies{"Cancel", "Cancel", "Save", "Discard"};
        QVERIFY(!m_rig->files.close());
        QVERIFY(!m_rig->files.newProject());
        QCOMPARE(m_rig->strength(), 3.0);
        QVERIFY(m_rig->files.close());
        m_rig->setStrength(4);
        QVERIFY(m_rig->files.newProject());
        QCOMPARE(m_rig->strength(), 1.0);
        QCOMPARE(savedStrength(folder()), 3.0);
        QCOMPARE(m_rig->document.undoStack().count(), 0);
    }

    void theLastProjectComesBack()
    {
        saveThenEdit();
        QVERIFY(m_rig->files.saveAs(folder("second")));
        restart();
        m_rig->files.resume();
        QCOMPARE(m_rig->strength(), 3.0);
        QCOMPARE(recentProjects(), (QStringList{folder("second"), folder()}));

        QDir(folder("second")).removeRecursively();
        const Replies replies{"OK"};
        for (int start = 0; start < 2; ++start) {
            restart();
            m_rig->files.resume();
        }
        QCOMPARE(replies.seen.size(), 1);
        QVERIFY(replies.seen[0].contains("moved or deleted"));
    }

    void aFullDiskLosesNothing()
    {
        saveThenEdit();
        const QByteArray before = savedBytes();
        const Replies replies{"Cancel"};
        bool saved = true;
        {
            const FullDisk full;
            saved = m_rig->files.save();
        }
        QVERIFY(!saved);
        QVERIFY(replies.seen.value(0).contains("project.json: cannot be written"));
        QCOMPARE(savedBytes(), before);
        QVERIFY(m_rig->document.isModified());
        QVERIFY(m_rig->files.save());
        QCOMPARE(savedStrength(folder()), 3.0);
    }

    void aFullDiskIsReportedByRecoveryWhichThenCatchesUp()
    {
        QSignalSpy news(m_rig->window.statusBar(), &QStatusBar::messageChanged);
        {
            const FullDisk full;
            m_rig->setStrength(2);
            news.wait();
        }
        QVERIFY(news.value(0).value(0).toString().contains("not safe from a crash"));
        QTRY_COMPARE(keptAside().count(), 1u);
    }

    void aFolderThatCannotBeWrittenOffersAnother()
    {
        m_rig->setStrength(2);
        QVERIFY(writeFile(folder("file"), "in the way")); // Unlike permissions, this stops root too.
        const Replies replies{"Save Elsewhere", folder("other")};
        QVERIFY(m_rig->files.saveAs(folder("file/project")));
        QCOMPARE(m_rig->document.folder(), folder("other"));
        QCOMPARE(savedStrength(folder("other")), 2.0);
    }

    void aReadOnlyProjectKeepsTheWorkOpenAndTheFileWhole()
    {
        saveThenEdit();
        const QFile::Permissions readOnly = QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup |
                                            QFile::ReadOther | QFile::ExeOther;
        QVERIFY(QFile::setPermissions(m_scratch->path(), readOnly | QFile::WriteOwner));
        QVERIFY(QFile::setPermissions(projectFile(folder()), readOnly) && QFile::setPermissions(folder(), readOnly));
        const uid_t user = geteuid();
        const auto restore = qScopeGuard(
            [&] { QVERIFY(seteuid(user) == 0 && QFile::setPermissions(folder(), readOnly | QFile::WriteOwner)); });
        constexpr uid_t nobody = 65534;
        if (user == 0 && seteuid(nobody) != 0)
            QSKIP("Permissions do not stop root, and there is no other user to be.");
        const Replies replies{"Save", "Cancel"};
        QVERIFY(!m_rig->files.close());
        QVERIFY2(replies.seen.last().contains("cannot be saved"), qPrintable(replies.seen.last()));
        QVERIFY(m_rig->strength() == 3 && m_rig->document.isModified());
        QCOMPARE(savedStrength(folder()), 2.0);
    }

    void aProjectThatVanishesBecomesUnsavedWork()
    {
        m_rig->setStrength(2);
        QVERIFY(m_rig->files.saveAs(folder()) && QDir(folder()).removeRecursively());
        const Replies replies{"Save", "Recover"};
        QVERIFY(m_rig->files.close());
        QCOMPARE(savedStrength(folder()), 2.0);

        QVERIFY(QFile::remove(projectFile(folder())));
        m_rig->files.checkDisk();
        restart();
        m_rig->files.resume();
        QVERIFY(m_rig->strength() == 2 && m_rig->document.isModified());
    }

    void twoWindowsOnOneProjectEachKeepTheirWork()
    {
        saveThenEdit();
        EditorRig second;
        QVERIFY(second.files.open(folder()));
        second.setStrength(4);
        QTRY_COMPARE(keptAside().count(), 2u);
        QVERIFY(m_rig->files.save());
        const Replies replies{"Cancel", "Overwrite"};
        second.files.checkDisk();
        QVERIFY(!second.files.save());
        QVERIFY(second.strength() == 4 && savedStrength(folder()) == 3);
        QVERIFY(second.files.save());
        m_rig->files.checkDisk();
        QCOMPARE(m_rig->strength(), 4.0);
        m_rig->document.undoStack().undo();
        QCOMPARE(m_rig->strength(), 3.0);
    }

    void nothingOnDiskIsOverwrittenUnasked()
    {
        saveThenEdit();
        changeOnDisk("\"version\": 2", "\"version\": 99");
        const QByteArray theirs = savedBytes();
        const Replies replies{"Cancel", "Save Elsewhere", folder("mine"), "Cancel", "Overwrite"};
        m_rig->files.checkDisk();
        QVERIFY(!m_rig->files.save());
        QVERIFY(m_rig->files.save());
        QVERIFY(!m_rig->files.saveAs(folder()));
        QCOMPARE(savedBytes(), theirs);
        QVERIFY(m_rig->files.saveAs(folder()));
        QCOMPARE(savedStrength(folder()), 3.0);
    }

    void aChangeOnDiskIsTakenUpAsAnUndoStep()
    {
        saveThenEdit();
        QVERIFY(m_rig->files.save());
        changeOnDisk("\"strength\": 3", "\"strength\": 0.5");
        m_rig->files.checkDisk();
        QCOMPARE(m_rig->strength(), 0.5);
        QVERIFY(!m_rig->document.isModified());
        m_rig->document.undoStack().undo();
        QCOMPARE(m_rig->strength(), 3.0);
    }

    void aBadProjectIsExplainedAndLeavesOpenWorkAlone_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("said");
        QTest::newRow("newer") << "\"version\": 2" << "\"version\": 99" << "newer";
        QTest::newRow("syntax") << "\"shakes\":" << "\"shakes\"" << "line 4";
        QTest::newRow("type") << "\"strength\": 2" << "\"strength\": []" << "shakes[0].strength";
    }
    void aBadProjectIsExplainedAndLeavesOpenWorkAlone()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, said);
        saveThenEdit();
        QVERIFY(m_rig->files.saveAs(folder("good")));
        m_rig->setStrength(4);
        changeOnDisk(from.toUtf8(), to.toUtf8());
        const Replies replies{"Discard", "OK"};
        QVERIFY(!m_rig->files.open(folder()));
        QVERIFY2(replies.seen.last().contains(said), qPrintable(replies.seen.last()));
        QVERIFY(replies.seen.last().contains(projectFile(folder())));
        QCOMPARE(m_rig->strength(), 4.0);
        QCOMPARE(m_rig->document.folder(), folder("good"));
    }

    void workIsOfferedBackAfterAKillButNotWhileItsWindowLives()
    {
        QProcess victim;
        startVictim(victim);
        QTRY_COMPARE_WITH_TIMEOUT(keptAside().count(), 1u, 50000);
        QVERIFY(findLostWork().empty());
        victim.kill();
        QVERIFY(victim.waitForFinished());

        const Replies replies{"Ask Later", "Recover"};
        m_rig->files.resume();
        QCOMPARE(m_rig->strength(), 1.0);
        m_rig->files.resume();
        QVERIFY(m_rig->strength() >= 3 && m_rig->document.isModified());
        QCOMPARE(m_rig->document.folder(), folder("game"));
        QVERIFY(findLostWork().empty());
        m_rig->document.undoStack().undo();
        QCOMPARE(m_rig->strength(), 2.0);
        m_rig->document.undoStack().redo();
        QVERIFY(m_rig->files.save());
        QTRY_COMPARE(keptAside().count(), 0u);
    }

    void beingEndedFromOutsideKeepsTheLastEdit()
    {
        for (const QString& ending : {QString::number(SIGTERM), QString("exit")}) {
            QProcess victim;
            startVictim(victim, ending);
            QVERIFY(victim.waitForFinished(50000));
            QCOMPARE(victim.exitCode(), ending == "exit" ? 1 : SIGTERM);
            restart();
            const Replies replies{"Recover", "Discard"};
            m_rig->files.resume();
            QCOMPARE(m_rig->strength(), 2.5);
            QVERIFY(m_rig->files.close());
        }
    }

    void recoveredWorkDoesNotOverwriteALaterSave()
    {
        saveThenEdit();
        restart();
        changeOnDisk("\"strength\": 2", "\"strength\": 0.5");
        const Replies replies{"Recover", "Cancel"};
        m_rig->files.resume();
        QCOMPARE(m_rig->strength(), 3.0);
        QVERIFY(!m_rig->files.save());
        QCOMPARE(savedStrength(folder()), 0.5);
    }

    void discardedWorkIsNotOfferedBack()
    {
        m_rig->setStrength(2);
        QTRY_COMPARE(keptAside().count(), 1u);
        const Replies replies{"Discard"};
        QVERIFY(m_rig->files.close());
        restart();
        QCOMPARE(keptAside().count(), 0u);
    }

    void tuningIsWrittenBackToACheckout()
    {
        Content shakes;
        shakes.shakes = smallContent()->shakes;
        QVERIFY(saveProject(folder("assets/shakes"), shakes, {}));
        m_rig.reset();
        m_rig = std::make_unique<EditorRig>(std::make_shared<const Content>(shakes));
        m_rig->setStrength(2);
        const QString script = folder("scripts/list-resources");
        QVERIFY(writeFile(script, "#!/bin/sh\n: >\"$0.ran\"\n"));
        QVERIFY(QFile::setPermissions(script, QFile::ReadOwner | QFile::ExeOwner));
        const Replies replies{"Write"};
        QVERIFY(m_rig->files.writeToAssets(folder("assets")));
        QVERIFY(QFile::exists(script + ".ran"));
        QVERIFY(*loadProject(folder("assets/shakes"), {})->content == m_rig->document.content());
    }

    void aLongJobCanBeCancelled()
    {
        QTimer escape;
        escape.callOnTimeout([] {
            if (QWidget* dialog = QApplication::activeModalWidget())
                QTest::keyClick(dialog, Qt::Key_Escape);
        });
        escape.start(20);
        std::optional<bool> hasResult;
        const auto work = [](const Progress& progress) {
            while (!progress.isCancelled())
                QThread::msleep(5);
            return 1;
        };
        JobDialog::run(m_rig->window, {"Opening"}, work,
                       [&](std::optional<int> result) { hasResult = result.has_value(); });
        settle();
        QVERIFY(hasResult == false);
    }

    void aCommandWaitsForTheJobBeforeIt()
    {
        m_rig->setStrength(2);
        m_rig->files.files.saveAs(folder());
        m_rig->setStrength(3);
        const Replies replies{"Save"};
        QTest::keyClick(m_rig->view, Qt::Key_N, Qt::ControlModifier);
        QTRY_COMPARE(m_rig->strength(), 1.0);
        QCOMPARE(savedStrength(folder()), 3.0);
    }

    void aJobThatFailsSaysWhyAndOnlyTheLatestDelivers()
    {
        Job job;
        QStringList said;
        for (const char* cause : {"first", "second"})
            job.start([cause](Progress&) { fail(cause); },
                      [&](const Result<>& result) { said << result.problem().cause; });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(said, QStringList{"second"});
    }
};

SPROUT_SUITE(ProjectFilesTest, "editor")

} // namespace sprout

#include "ProjectFilesTest.moc"
