#include "gamecore/formats/Check.h"
#include "gamecore/formats/Names.h"
#include "gamecore/formats/image/Png.h"
#include "gamecore/formats/slicing/Slicing.h"
#include "gamecore/sprite/Picture.h"
#include "tests/support/AsepriteMaker.h"
#include "tests/support/SampleFiles.h"
#include "tests/support/Suite.h"

#include <QPainter>
#include <QStringEncoder>

namespace sprout {

class ImportTest : public QObject {
    Q_OBJECT

    /// "clip: frame frame" for each clip.
    static QStringList clipsOf(const Sprite& sprite)
    {
        QStringList clips;
        for (const Clip& clip : sprite.clips) {
            QString& text = clips.emplace_back(clip.name + u':');
            for (const Step& step : clip.steps)
                text += u' ' + withoutImageSuffix(sprite.frameOf(step).name);
        }
        return clips;
    }
    static QImage blocks(QSize size, const std::vector<QRect>& rects)
    {
        QImage sheet(size, QImage::Format_ARGB32);
        sheet.fill(0);
        QPainter painter(&sheet);
        for (const QRect& rect : rects)
            painter.fillRect(rect, Qt::red);
        return sheet;
    }

    const std::map<QString, QByteArray> m_samples = sampleFiles();
    const ArtFolder m_art;

private slots:
    void initTestCase() { m_art.write("sheet.png", m_samples.at("sheet.png")); }

    void rotatedTrimmedShapeRestoresExactly_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"hash.json", "tagged.json", "sparrow.xml", "generic.xml", "cocos.plist", "new.atlas", "old.atlas.txt"})
            QTest::newRow(name) << QString(name);
    }
    void rotatedTrimmedShapeRestoresExactly()
    {
        QFETCH(QString, name);
        const QString text = QString::fromUtf8(m_samples.at(name)).replace("run", "бег走");
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        for (const QByteArray& bytes :
             {text.toUtf8(), "\xef\xbb\xbf" + text.toUtf8(), utf16, text.toUtf8().replace("\n", " \r\n\t")}) {
            const Import import = *m_art.import(name, bytes);
            QCOMPARE(spellings(import.sprite), QStringList({sampleShape, sampleShape}));
            QCOMPARE(clipsOf(import.sprite), QStringList{"бег走: бег走_1 бег走_2"});
            QVERIFY(import.sprite.atlas->problems.empty());
            QVERIFY(checkSprite(import.sprite).empty());
        }
    }

    void asepriteJsonGivesTimesPivotsAndBoxes()
    {
        const Clip clip = m_art.import("tagged.json", m_samples.at("tagged.json"))->sprite.clips.at(0);
        QCOMPARE(clip.direction, Direction::PingPongReverse);
        QCOMPARE(clip.repeat, 3);
        QCOMPARE(clip.steps[1].duration, Duration(60ms));
        QCOMPARE(clip.steps[1].pivot, Vector2(2, 4));
        QVERIFY(clip.steps[0].hitBoxes.empty());
        QCOMPARE(clip.steps[1].hitBoxes.at(0).box, Box(2, 0, 3, 4));
    }

    void lopsidedTrimmedFrameMirrorsWithoutJitter()
    {
        // The red pixel stays put on the canvas while the trim around it changes.
        const ArtFolder art;
        art.paint("hit_1.png", "......./..r..../..g....");
        art.paint("hit_2.png", "......./..rbbbb/gg.....");
        const Sprite sprite = art.import({})->sprite;
        for (const Step& step : sprite.clips.at(0).steps) {
            const Picture right = pictureOf(sprite, step);
            const Picture left = pictureOf(sprite, step, {.facing = Facing::Left});
            QCOMPARE(right.image.pixel(QPoint(-1, -2) - right.offset), 0xffff0000);
            QCOMPARE(left.image.pixel(QPoint(0, -2) - left.offset), 0xffff0000);
        }
    }

    void noNeighbourBleedsInAtAnyZoom()
    {
        const QString path = m_art.paint("tight.png", "ggrrgg/ggrrgg");
        const Sprite sprite = importSprite({{path}, {SliceMode::Grid, {2, 2}}})->sprite;
        for (const double scale : {0.4, 0.75, 1.0, 1.25, 1.5, 2.0, 3.3, 16.0}) {
            const QImage image = pictureOf(sprite, sprite.clips[0].steps[1], {.scale = scale}).image;
            QCOMPARE(spelling(image).remove(u'/'), QString(image.width() * image.height(), u'r'));
        }
    }

    void animateKeepsBlankFramesAndSpreadsPivots()
    {
        const Sprite sprite = m_art
                                  .import("animate.xml", R"(<TextureAtlas imagePath="/old/sheet.png">
            <SubTexture name="instance 10000" x="0" y="0" width="1" height="1" pivotX="0.5" pivotY="3"/>
            <SubTexture name="instance 10001" x="0" y="0" width="0" height="0" frameX="0" frameY="0" frameWidth="2" frameHeight="1"/>
            <SubTexture name="instance 20000" x="0" y="1" width="1" height="1"/></TextureAtlas>)")
                                  ->sprite;
        QCOMPARE(spellings(sprite), QStringList({"r", "..", "g"}));
        QCOMPARE(clipsOf(sprite),
                 QStringList({"instance 1: instance 10000 instance 10001", "instance 2: instance 20000"}));
        QCOMPARE(sprite.clips[0].steps[1].pivot, Vector2(0.5, 3));
        QVERIFY(!sprite.atlas->frames[2].pivot);
    }

    void packsThatNameEachOtherAreReadOnce()
    {
        const QString pack = R"({"frames": {"%1": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}},
            "animations": {"go": ["b", "a"]}, "meta": {"image": "stale.png", "related_multi_packs": ["%2.json"]}})";
        m_art.paint("a.png", "r");
        m_art.paint("b.png", "b");
        m_art.write("b.json", pack.arg("b", "a").toUtf8());
        const Sprite sprite = m_art.import("a.json", pack.arg("a", "b").toUtf8())->sprite;
        QCOMPARE(spellings(sprite), QStringList({"r", "b"}));
        QCOMPARE(clipsOf(sprite), QStringList{"go: b a"});
    }

    void phaserListsItsTextures()
    {
        const Sprite sprite = m_art
                                  .import("multi.json", R"({"textures": [
            {"image": "sheet.png", "frames": [{"filename": "a1", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]},
            {"image": "sheet.png", "frames": [{"filename": "a2", "frame": {"x": 0, "y": 1, "w": 1, "h": 1}}]}]})")
                                  ->sprite;
        QCOMPARE(spellings(sprite), QStringList({"r", "g"}));
        QCOMPARE(sprite.atlas->frames[1].region->page, 1);
    }

    void apngDisposesAndBlends()
    {
        const Sprite sprite =
            m_art
                .import("a.png", makeApng("www", {{.rows = "rrr", .delay = 3, .delayUnit = 0},
                                                  {.rows = "g.", .delay = 1, .delayUnit = 60, .dispose = 2, .blend = 1},
                                                  {.rows = "h", .position = {2, 0}, .dispose = 1},
                                                  {.rows = "b", .position = {1, 0}}}))
                ->sprite;
        QCOMPARE(spellings(sprite), QStringList({"rrr", "grr", "rrh", "rb."}));
        QCOMPARE(sprite.clips.at(0).steps[0].duration, Duration(30ms));
        QCOMPARE(sprite.clips.at(0).steps[1].duration, oneTick);
    }

    void gifIsOneClipWithItsDelays()
    {
        const Sprite sprite = m_art.import("coin.gif", m_samples.at("movie.gif"))->sprite;
        QCOMPARE(spellings(sprite), QStringList({"r.", ".g"}));
        QCOMPARE(clipsOf(sprite), QStringList{"coin: 0 1"});
        QCOMPARE(sprite.clips[0].steps[1].duration, Duration(200ms));
        QVERIFY(!isPlainImage(m_art.path("coin.gif")));
        QVERIFY(isPlainImage(m_art.path("sheet.png")));
    }

    void webpDisposesOfAFrameAfterShowingIt()
    {
        const Sprite sprite = m_art.import("coin.webp", m_samples.at("movie.webp"))->sprite;
        QCOMPARE(spellings(sprite), QStringList({"r..", "..g", "b.g"}));
        QCOMPARE(sprite.clips.at(0).steps[1].duration, Duration(40ms));
        QCOMPARE(sprite.clips.at(0).repeat, 2);
    }

    void interlacedSixteenBitPng()
    {
        // Of a 2x3 picture, passes 1 and 5 hold the left of rows 0 and 2, pass 6 their right, and pass 7 row 1.
        const QByteArray rows = QByteArray::fromHex(
            "00 ffff00000000  00 0000ffff0000  00 00000000ffff  00 ffffffffffff  00 ffff00000000 ffff00000000");
        QByteArray file = beginPng({2, 3}, QByteArrayView("\x10\2\0\0\1", 5));
        appendPngChunk(file, "IDAT", zlibCompressed(rows));
        appendPngChunk(file, "IEND", {});
        QCOMPARE(spellings(m_art.import("deep.png", file)->sprite), QStringList{"rb/rr/gw"});
    }

    void twoBitPngWithAShortPaletteAndShorterTransparency()
    {
        QByteArray file = beginPng({4, 1}, QByteArrayView("\2\3\0\0\0", 5));
        appendPngChunk(file, "PLTE", QByteArray::fromHex("ff8001 02fe03 0405fd"));
        appendPngChunk(file, "tRNS", QByteArray::fromHex("90"));
        appendPngChunk(file, "IDAT", zlibCompressed(QByteArray::fromHex("00 1b")));
        appendPngChunk(file, "IEND", {});
        const QImage image = *loadImage(m_art.write("indexed.png", file));
        QCOMPARE((QList{image.pixel(0, 0), image.pixel(1, 0), image.pixel(2, 0), image.pixel(3, 0)}),
                 (QList{0x90ff8001, 0xff02fe03, 0xff0405fd, 0xff000000}));
    }

    void aPngReportsItsProgressAndCanBeCancelledWhileItDecodes()
    {
        const QString path = m_art.paint("tall.png", "r/g/b/w");
        Progress progress;
        QVERIFY(loadImage(path, &progress));
        QCOMPARE(progress.fraction(), 0.75);
        progress.cancel();
        QCOMPARE(loadImage(path, &progress).problem().cause, "cancelled");
    }

    void gammaAndBadProfilesChangeNothing()
    {
        QImage grey(1, 1, QImage::Format_ARGB32);
        grey.fill(0x03406080);
        QVERIFY(grey.save(m_art.path("grey.png")));
        QFile file(m_art.path("grey.png"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QByteArray chunks;
        appendPngChunk(chunks, "gAMA", QByteArrayView("\0\1\x86\xa0", 4));
        appendPngChunk(chunks, "iCCP", "broken");
        QTest::failOnWarning(QRegularExpression(".*"));
        QCOMPARE(loadImage(m_art.write("gamma.png", file.readAll().insert(33, chunks)))->pixel(0, 0), 0x03406080U);
    }

    void foldersPatternsAndSelections()
    {
        const ArtFolder art;
        for (const char* name : {"run_10.png", "run_2.PNG", "run_1.png", "Jump (2).png", "Jump (1).png",
                                 "p1_walk01.png", "p1_stand.png", "größe/0001.png"})
            art.paint(name, "r");
        art.write("notes.txt", "not art");
        QCOMPARE(clipsOf(art.import({})->sprite),
                 QStringList({"größe: größe/0001", "Jump: Jump (1) Jump (2)", "p1_stand: p1_stand",
                              "p1_walk: p1_walk01", "run: run_1 run_2 run_10"}));
        QCOMPARE(clipsOf(art.import("run_%d.png")->sprite), QStringList{"run: run_1 run_10"});
        const Sprite chosen = importSprite({{art.path("run_10.png"), art.path("run_2.PNG")}})->sprite;
        QCOMPARE(clipsOf(chosen), QStringList{"run: run_2 run_10"});
        QCOMPARE(chosen.name, "run");
    }

    void eachStripOfAFolderIsSlicedAndKeyed()
    {
        const ArtFolder art;
        art.paint("idle.png", "rbgb");
        art.paint("run.png", "bbwb");
        const Sprite sprite = importSprite({{art.path()}, {SliceMode::Grid, {2, 1}}, {{0xff0000ff}}})->sprite;
        QCOMPARE(spellings(sprite), QStringList({"r.", "g.", "w."}));
        QCOMPARE(clipsOf(sprite), QStringList({"idle: idle_0 idle_1", "run: run_0"}));
    }

    void thirtyThreePixelsHoldTwoCellsAndAGap()
    {
        const QImage sheet = blocks({33, 16}, {{0, 0, 33, 16}});
        const Slices slices = slice(sheet, {.mode = SliceMode::Grid, .cell = {16, 16}, .spacing = 1});
        QCOMPARE(slices.cells, std::vector<Cell>({{{0, 0, 16, 16}, 0, 0}, {{17, 0, 16, 16}, 0, 1}}));
        QCOMPARE(slices.leftOver, QSize(0, 0));
        QCOMPARE(slice(sheet, {SliceMode::Grid, {16, 5}}).leftOver, QSize(1, 1));
    }

    void emptyCellsAreSkippedUnlessKept()
    {
        const QImage sheet = spelledImage("r.g");
        QCOMPARE(slice(sheet, {SliceMode::Grid, {1, 1}}).cells.at(1).column, 2);
        QCOMPARE(slice(sheet, {.mode = SliceMode::Grid, .cell = {1, 1}, .keepEmpty = true}).cells.size(), 3U);
    }

    void gridIsGuessedPastAnEmptyColumn()
    {
        const QImage sheet = blocks({96, 40}, {{2, 1, 21, 18}, {25, 2, 22, 18}, {73, 21, 22, 19}});
        QVERIFY(guessGrid(sheet) == Slicing(SliceMode::Grid, {24, 20}));
        QVERIFY(guessGrid(blocks({32, 32}, {{0, 0, 32, 32}})) == Slicing(SliceMode::Grid, {32, 32}));
    }

    void marginAndSpacingAreGuessed()
    {
        const QImage strip = blocks({50, 16}, {{0, 0, 16, 16}, {17, 0, 16, 16}, {34, 0, 16, 16}});
        QVERIFY(guessGrid(strip) == Slicing(SliceMode::Grid, {16, 16}, 0, 1));
        const QImage tiles = blocks({117, 48}, {{2, 2, 21, 21}, {25, 2, 21, 21}, {94, 25, 21, 21}});
        QVERIFY(guessGrid(tiles) == Slicing(SliceMode::Grid, {21, 21}, 2, 2));
    }

    void specksJoinTheNearestIsland()
    {
        const QImage sheet = blocks({80, 60}, {{26, 0, 20, 20},
                                               {0, 4, 20, 16},
                                               {21, 8, 1, 1},
                                               {0, 35, 10, 10},
                                               {10, 45, 10, 10},
                                               {70, 50, 1, 1},
                                               {72, 52, 1, 1}});
        QCOMPARE(
            findIslands(sheet),
            std::vector<Cell>(
                {{{0, 4, 22, 16}, 0, 0}, {{26, 0, 20, 20}, 0, 1}, {{0, 35, 20, 20}, 1, 0}, {{70, 50, 3, 3}, 1, 1}}));
    }
};

SPROUT_SUITE(ImportTest, "formats")

} // namespace sprout

#include "ImportTest.moc"
