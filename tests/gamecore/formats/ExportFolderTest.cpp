#include "gamecore/base/FileBatch.h"
#include "gamecore/base/Files.h"
#include "tests/support/PaintedArt.h"
#include "tests/support/SampleFiles.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QTest>
#include <ranges>

namespace sprout {

/// Exports into folders that hold files already.
class ExportFolderTest : public QObject {
    Q_OBJECT

    QString path(const QString& name = "out") const { return m_folder->path(name); }
    Sprite art(const QString& stem, const QString& tags) const
    {
        return importSprite({{writePaintedSheet(path(stem), tags)}})->sprite;
    }
    Result<Export> send(const Sprite& sprite, ExportFormat format, PackOptions packing = {}) const
    {
        return exportSprite(sprite, {}, {format, path(), packing});
    }
    QStringList inTheWay(const Sprite& sprite, ExportFormat format) const
    {
        return prepareExport(sprite, {}, {format, path()})->inTheWay;
    }
    QStringList names() const
    {
        const std::map<QString, QByteArray> files = filesIn(path());
        return {std::views::keys(files).begin(), std::views::keys(files).end()};
    }
    static void addFormats()
    {
        QTest::addColumn<ExportFormat>("format");
        for (const ExportFormatInfo& info : exportFormats())
            QTest::newRow(info.key) << info.format;
    }

    std::unique_ptr<ArtFolder> m_folder;

private slots:
    void init() { m_folder = std::make_unique<ArtFolder>(); }

    void aSpriteCannotTakeTheNameOfOneOfLovesOwnFiles()
    {
        QVERIFY(send(art("conf", "run:a"), ExportFormat::Love).problem().cause.contains("another name"));
        QVERIFY(send(art("conf", "run:a"), ExportFormat::Web));
    }

    void noFileOfTheUsersIsReplacedUnasked_data() { addFormats(); }
    void noFileOfTheUsersIsReplacedUnasked()
    {
        QFETCH(ExportFormat, format);
        const Sprite hero = art("hero", "run:ab idle:c");
        for (const QString& name : prepareExport(hero, {}, {format, path()})->fileNames()) {
            QDir(path()).removeRecursively();
            m_folder->write("out/" + name, "mine");
            QVERIFY(send(hero, format).problem().cause.endsWith(": " + name));
            QCOMPARE(names(), QStringList{name});
            QVERIFY(writeExport(*prepareExport(hero, {}, {format, path()}), Replace::WhatIsInTheWay));
            QVERIFY(*readFile(path("out/" + name)) != "mine");
        }
    }

    void itsOwnFilesAreReplacedUntilSomebodyChangesThem_data() { addFormats(); }
    void itsOwnFilesAreReplacedUntilSomebodyChangesThem()
    {
        QFETCH(ExportFormat, format);
        QVERIFY(send(art("hero", "run:ab idle:c"), format));
        const Sprite repainted = art("hero", "run:xy idle:z");
        for (const QString& name : send(repainted, format)->fileNames()) {
            QByteArray bytes = *readFile(path("out/" + name));
            m_folder->write("out/" + name,
                            name.endsWith(".tuning") ? QByteArray(bytes).replace("100", "101") : bytes + ' ');
            QCOMPARE(inTheWay(repainted, format), QStringList{name});
            m_folder->write("out/" + name, bytes.contains('\0') ? bytes : bytes.replace("\n", "\r\n"));
            QCOMPARE(inTheWay(repainted, format), QStringList());
        }
    }

    void whatALargerExportLeftGoes_data() { addFormats(); }
    void whatALargerExportLeftGoes()
    {
        QFETCH(ExportFormat, format);
        m_folder->write("out/notes.txt", "mine");
        const QStringList larger =
            send(art("hero", "run:abcd idle:efgh jump:ijkl"), format, {.maxSide = 22})->fileNames();
        QStringList smaller = send(art("hero", "run:ab idle:e"), format)->fileNames() << "notes.txt";
        QVERIFY(smaller.size() <= larger.size());
        smaller.sort();
        QCOMPARE(names(), smaller);
    }

    void aLeftOverThatWasPaintedOnStays()
    {
        QVERIFY(send(art("hero", "run:ab"), ExportFormat::Png));
        m_folder->paint("out/run_1.png", "rg");
        QCOMPARE(send(art("hero", "run:a"), ExportFormat::Png)->problems.at(0).file, path("out/run_1.png"));
        QCOMPARE(spelling(QImage(path("out/run_1.png"))), "rg");
    }

    void twoExportsNeverSpoilEachOther_data() { addFormats(); }
    void twoExportsNeverSpoilEachOther()
    {
        QFETCH(ExportFormat, format);
        Sprite hero = art("hero", "run:ab");
        hero.scale = 3;
        const QString opened = format == ExportFormat::Png ? "out" : QString("out/hero") + infoOf(format).suffix;
        for (const ExportFormatInfo& second : exportFormats()) {
            for (const char* stem : {"hero", "enemy", "other/hero"}) {
                QDir(path()).removeRecursively();
                QVERIFY(send(hero, format));
                const std::map<QString, QByteArray> before = filesIn(path());
                const Sprite next = art(stem, "run:xyz");
                if (next.source == hero.source && second.format == format)
                    continue;
                const bool hasTheSameFile = next.name == hero.name && QString(second.suffix) == infoOf(format).suffix &&
                                            format != ExportFormat::Png;
                QCOMPARE(bool(send(next, second.format)), !hasTheSameFile);
                QCOMPARE(bool(send(art(stem, "run:w"), second.format)), !hasTheSameFile);
                QVERIFY(std::ranges::includes(filesIn(path()), before));
                QVERIFY(inTheWay(hero, format).isEmpty());
                if (infoOf(format).isOnlyPlayer)
                    continue;
                const Sprite back = m_folder->import(opened)->sprite;
                QCOMPARE(std::pair(back.scale, back.atlas->frames.size()), std::pair(3.0, std::size_t(2)));
            }
        }
    }

    void aSecondFormatHasItsOwnTuning()
    {
        Sprite hero = art("hero", "run:ab");
        QVERIFY(send(hero, ExportFormat::LibGdx));
        hero.scale = 3;
        QCOMPARE(send(hero, ExportFormat::Sparrow)->fileNames(),
                 QStringList({"hero.xml.png", "hero.xml", "hero.xml.tuning"}));
        QCOMPARE(m_folder->import("out/hero.xml")->sprite.scale, 3);
        QCOMPARE(m_folder->import("out/hero.atlas")->sprite.scale, 1);
    }

    void aSpriteIsStillKnownAfterItsArtHasMoved()
    {
        QVERIFY(send(art("old/hero", "run:ab"), ExportFormat::Sparrow));
        QVERIFY(QDir(path("old")).removeRecursively());
        QVERIFY(send(art("new/hero", "run:xy"), ExportFormat::Sparrow));
    }

    void aVersionOneSideFileIsARecord()
    {
        for (const ExportFormat format : {ExportFormat::TexturePacker, ExportFormat::Png}) {
            QDir(path()).removeRecursively();
            for (const auto& [name, bytes] :
                 filesIn(QT_TESTCASE_SOURCEDIR "/fixtures/export-v1/" + QString(infoOf(format).key)))
                m_folder->write("out/" + name, bytes);
            const Sprite block = art("block", "idle:x");
            QFile painted(path(format == ExportFormat::Png ? "out/idle_0.png" : "out/block.png"));
            QVERIFY(painted.open(QIODevice::Append));
            painted.setFileTime(QDateTime::currentDateTime().addDays(1), QFile::FileModificationTime);
            QCOMPARE(inTheWay(block, format).size(), 1);
            painted.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime);
            QStringList written = send(block, format)->fileNames();
            written.sort();
            QCOMPARE(names(), written);
        }
    }

    void aSideFileCannotHaveFilesOutsideItsFolderRemoved()
    {
        m_folder->write("diary.txt", "mine");
        m_folder->write("out/hero.tuning", R"({"format": "sproutbrawl-tuning", "version": 1, "export": "sparrow",
                                               "name": "hero", "files": ["../diary.txt"]})");
        QVERIFY(send(art("hero", "run:a"), ExportFormat::Sparrow));
        QVERIFY(QFileInfo::exists(path("diary.txt")));
    }

    void aFailedExportLeavesTheEarlierOneWhole_data() { addFormats(); }
    void aFailedExportLeavesTheEarlierOneWhole()
    {
        QFETCH(ExportFormat, format);
        QVERIFY(send(art("hero", "run:abc"), format));
        const std::map<QString, QByteArray> before = filesIn(path());
        const Sprite next = art("hero", "run:xy");
        const Result<Export> outcome = [&] {
            const FullDisk full(400);
            return send(next, format);
        }();
        QVERIFY2(outcome.problem().cause.contains("too large"), qPrintable(outcome.problem().message()));
        QVERIFY(!outcome.problem().file.contains(".sprout"));
        QVERIFY(filesIn(path()) == before);
    }

    void aBatchThatFailsHalfWayIsTakenBack()
    {
        m_folder->write("out/a", "old");
        m_folder->write("out/b", "old");
        const std::map<QString, QByteArray> before = filesIn(path());
        QVERIFY(!attempt({}, [&] {
            FileBatch batch;
            batch.write(path("out/a"), "new");
            batch.remove(path("out/b"));
            batch.write(path("out/deep/er/c"), "new");
            batch.write(path("out/d"), "new");
            QDir().mkpath(path("out/d/in-the-way"));
            batch.commit();
        }));
        QVERIFY(filesIn(path()) == before);
        QVERIFY(!QFileInfo::exists(path("out/deep")));
    }

    void anExportIntoTheSpritesOwnFolderAddsNoFrames_data() { addFormats(); }
    void anExportIntoTheSpritesOwnFolderAddsNoFrames()
    {
        QFETCH(ExportFormat, format);
        m_folder->paint("hero/1.png", "r");
        m_folder->paint("hero/2.png", "g");
        const Sprite hero = m_folder->import("hero")->sprite;
        for (const char* folder : {"hero", "hero/build"}) {
            QVERIFY(exportSprite(hero, {}, {format, path(folder)}));
            QVERIFY(m_folder->import("hero")->sprite == hero);
        }
    }
};

SPROUT_SUITE(ExportFolderTest, "formats")

} // namespace sprout

#include "ExportFolderTest.moc"
