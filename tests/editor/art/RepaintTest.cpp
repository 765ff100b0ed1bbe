#include "gamecore/base/Files.h"
#include "gamecore/project/Additions.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/Driving.h"
#include "tests/support/EditorRig.h"
#include "tests/support/PaintedArt.h"
#include "tests/support/Suite.h"

#include <QBuffer>
#include <QDesktopServices>
#include <QTemporaryDir>
#include <filesystem>

namespace sprout {

/// Art that is saved in another program while the editor runs.
class RepaintTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder->filePath(name); }
    const Sprite& hero() const { return *m_rig->document.content().sprites.find("hero"); }
    QString shown() const { return lettersOf(hero(), "hit"); }
    void add(const QString& source)
    {
        m_rig->document.edit("Import", [&](Content& content) { addImport(content, *importSprite({{source}})); });
    }
    void setArmour(int step, int armour)
    {
        m_rig->document.edit("Armour", [&](Content& content) {
            content.editClip({"hero", "hit"}, [&](Clip& clip) { clip.steps[step].armour = armour; });
        });
    }
    static QByteArray pngOf(const QString& letters)
    {
        QBuffer buffer;
        paintSheet(letters).save(&buffer, "PNG");
        return buffer.data();
    }
    static void writeInPlace(const QString& name, const QByteArray& bytes)
    {
        QFile file(name);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }
    static void paintOver(const QString& file)
    {
        QImage sheet = QImage(file).convertToFormat(QImage::Format_ARGB32);
        sheet.invertPixels();
        sheet.save(file);
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<EditorRig> m_rig;
    QUrl m_opened;

public slots:
    void openInPaintProgram(const QUrl& url) { m_opened = url; }

private slots:
    void initTestCase() { QDesktopServices::setUrlHandler("file", this, "openInPaintProgram"); }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("file"); }
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_rig = std::make_unique<EditorRig>(builtInContent());
    }
    void cleanup() { m_rig.reset(); }

    void fiveSavesInARow_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"in place", "rename", "delete and create"})
            QTest::newRow(kind) << kind;
    }
    void fiveSavesInARow()
    {
        QFETCH(QString, kind);
        add(writePaintedSheet(path("hero"), "hit:ab"));
        setArmour(1, 7);
        m_rig->editor.setShown(false);
        for (const QString letters : {"ac", "ad", "ae", "af", "ag"}) {
            if (kind == "delete and create") {
                QFile::remove(path("hero.png"));
                QTest::qWait(30);
            }
            writeInPlace(path(kind == "rename" ? "hero.tmp" : "hero.png"), pngOf(letters));
            if (kind == "rename")
                std::filesystem::rename(path("hero.tmp").toStdString(), path("hero.png").toStdString());
            QTRY_COMPARE(shown(), letters);
        }
        QCOMPARE(hero().clips[0].steps[1].armour, 7);
        QCOMPARE(m_rig->document.undoStack().count(), 2);
    }

    void aHalfWrittenFileKeepsTheLastGoodArt()
    {
        add(writePaintedSheet(path("hero"), "hit:ab"));
        const QByteArray next = pngOf("xy");
        writeInPlace(path("hero.png"), next.left(next.size() / 2));
        QTRY_COMPARE(m_rig->art.watcher().failures().size(), 1U);
        QCOMPARE(shown(), "ab");
        writeInPlace(path("hero.png"), next);
        QTRY_COMPARE(shown(), "xy");
        QVERIFY(m_rig->art.watcher().failures().empty());
    }

    void undoWorksAcrossReloads()
    {
        add(writePaintedSheet(path("hero"), "hit:abc"));
        setArmour(1, 7);
        setArmour(1, 9);
        m_rig->document.undoStack().setClean();
        // Straight from the first to the last, the repainted frame could not be told from the new one.
        for (const QString letters : {"axbc", "axyc"}) {
            writePaintedSheet(path("hero"), "hit:" + letters);
            QTRY_COMPARE(shown(), letters);
        }
        QVERIFY(!m_rig->document.isModified());
        const ContentPtr latest = m_rig->document.snapshot();
        m_rig->document.undoStack().undo();
        QCOMPARE(shown(), "axyc");
        QCOMPARE(hero().clips[0].steps[2].armour, 7);
        m_rig->document.undoStack().setIndex(0);
        m_rig->document.undoStack().setIndex(3);
        QVERIFY(m_rig->document.content() == *latest);
    }

    void oldPixelsAreLetGo()
    {
        add(writePaintedSheet(path("hero"), "hit:ab"));
        m_rig->selection.selectClip({"hero", "hit"});
        std::vector<std::weak_ptr<const Atlas>> versions;
        for (const auto& [dock, letters] :
             {std::pair{"Sprite", "ac"}, {"Atlas", "ad"}, {"Sound", "ab"}, {"Sound", "af"}}) {
            m_rig->showDock(dock);
            setArmour(1, int(versions.size()) + 1);
            versions.push_back(hero().atlas);
            writePaintedSheet(path("hero"), QString("hit:") + letters);
            QTRY_COMPARE(shown(), letters);
        }
        QTRY_VERIFY(std::ranges::all_of(versions, &std::weak_ptr<const Atlas>::expired));
        m_rig->document.undoStack().setIndex(2);
        QCOMPARE(shown(), "af");
        QCOMPARE(hero().clips[0].steps[1].armour, 1);
    }

    void aSlowExportOfFramesEndsAsItBegan()
    {
        const QStringList names{"hit_1", "hit_2", "hit_3", "run_1", "run_2"};
        const auto write = [&](int i) {
            writeFile(path("hero/" + names[i] + ".png"), pngOf(QChar(u'a' + i))).orThrow();
        };
        std::ranges::for_each(std::views::iota(0, 5), write);
        add(path("hero"));
        setArmour(1, 7);
        const Sprite before = hero();
        for (int i = 0; i < names.size(); ++i) {
            for (const QString& name : i == 0 ? names : QStringList())
                QFile::remove(path("hero/" + name + ".png"));
            write(i);
            QTRY_COMPARE(sourceFrameCount(*hero().atlas), i + 1);
        }
        QVERIFY(hero() == before);
    }

    void anUnchangedFolderIsNotListedAgain()
    {
        writeFile(path("hero/hit_1.png"), pngOf("a")).orThrow();
        const auto backDate = [&] {
            std::filesystem::last_write_time(path("hero").toStdString(), std::filesystem::file_time_type());
        };
        backDate();
        SourceWatch watch({{path("hero")}}, {path("hero/hit_1.png")});
        QVERIFY(watch.look() && watch.look() && watch.readIfSettled());
        writeFile(path("hero/hit_2.png"), pngOf("b")).orThrow();
        backDate();
        QVERIFY(!watch.look());
        writeFile(path("hero/hit_3.png"), pngOf("c")).orThrow();
        QVERIFY(watch.look());
    }

    void aFolderGainsFrames()
    {
        writeFile(path("hero/hit_1.png"), pngOf("a")).orThrow();
        writeFile(path("hero/hit_3.png"), pngOf("c")).orThrow();
        add(path("hero"));
        writeFile(path("hero/hit_2.png"), pngOf("b")).orThrow();
        QTRY_COMPARE(shown(), "abc");
        writeFile(path("hero/hit_4.png"), pngOf("d")).orThrow();
        QTRY_COMPARE(shown(), "abcd");
    }

    void artThatWasMissingOnOpeningComesBack()
    {
        add(writePaintedSheet(path("hero"), "hit:ab"));
        QVERIFY(m_rig->files.saveAs(path("game")));
        QVERIFY(QFile::remove(path("hero.png")) && QDir(path("game/art")).removeRecursively());
        QVERIFY(m_rig->files.open(path("game")));
        QCOMPARE(shown(), "??");
        QTRY_COMPARE(m_rig->art.watcher().failures().size(), 1U);
        writeInPlace(path("hero.png"), pngOf("ab"));
        QTRY_COMPARE(shown(), "ab");
    }

    void editArtCopiesABuiltInSheetToPaintOn()
    {
        const Sprite& original = *builtInContent()->sprites.find("pea");
        const auto pea = [this] { return m_rig->document.content().sprites.find("pea"); };
        m_rig->selection.selectClip({"pea", "idle"});
        const Replies replies{"Save Project", path("game")};
        clickButton(m_rig->showDock("Sprite"), "Edit Art");
        QCOMPARE(m_opened.toLocalFile(), path("game/art/pea/pea.png"));
        paintOver(m_opened.toLocalFile());
        QTRY_VERIFY(pea()->atlas->frames[0].hash != original.atlas->frames[0].hash);
        QVERIFY(pea()->clips == original.clips);
    }

    void editArtCopesWithItsSpriteGoingWhileItAsks()
    {
        m_rig->selection.selectClip({"pea", "idle"});
        m_opened.clear();
        connect(&m_rig->document, &Document::saved, this,
                [this] { m_rig->document.edit("Delete", [](Content& content) { content.sprites = {}; }); });
        const Replies replies{"Save Project", path("game")};
        clickButton(m_rig->showDock("Sprite"), "Edit Art");
        QCOMPARE(replies.seen.size(), 2);
        QVERIFY(m_opened.isEmpty());
    }

    void theCopyThatSavingLeavesCanBePaintedOn()
    {
        m_rig->document.edit("Scale", [](Content& c) { c.sprites.edit("pea", [](Sprite& pea) { pea.scale = 3; }); });
        QVERIFY(m_rig->files.saveAs(path("game")));
        paintOver(path("game/art/pea/pea.png"));
        QTRY_COMPARE(m_rig->document.content().sprites.find("pea")->source.paths[0], path("game/art/pea/pea.json"));
    }
};

SPROUT_SUITE(RepaintTest, "editor formats")

} // namespace sprout

#include "RepaintTest.moc"
