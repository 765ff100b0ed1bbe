#include "gamecore/formats/Names.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/slicing/Keying.h"
#include "gamecore/formats/slicing/SheetClips.h"
#include "gamecore/project/guess/PackGuess.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/Packs.h"
#include "tests/support/SampleFiles.h"
#include "tests/support/Suite.h"

#include <QBuffer>
#include <QPainter>
#include <QRandomGenerator>

namespace sprout {

/// The guesses at grids, names and backgrounds.
class SlicingTest : public QObject {
    Q_OBJECT

    static QImage over(QRgb background, const QImage& art)
    {
        QImage sheet = art;
        QPainter painter(&sheet);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.fillRect(sheet.rect(), QColor(background));
        return sheet;
    }
    static QImage withBar(QImage sheet, const QRect& bar, const QColor& colour = Qt::white)
    {
        QPainter painter(&sheet);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.fillRect(bar, colour);
        return sheet;
    }
    /// "AAA", 23 by 9 pixels.
    static QImage withWord(QImage sheet, QPoint at, const QColor& colour = Qt::white)
    {
        for (int letter = 0; letter < 3; ++letter) {
            for (const QRect& stroke : {QRect(0, 0, 2, 9), QRect(5, 0, 2, 9), QRect(0, 0, 7, 1), QRect(0, 4, 7, 1)})
                sheet = withBar(sheet, stroke.translated(at + QPoint(8 * letter, 0)), colour);
        }
        return sheet;
    }
    static QImage fourFigures() { return sheetOfFigures(4, {32, 40}, {6, 6, 20, 30}); }

private slots:
    void theCellIsGuessed_data()
    {
        QTest::addColumn<QImage>("sheet");
        QTest::addColumn<QSize>("cell");
        const QRect small(84, 70, 32, 52);
        const QImage rows = sheetOfFigures(26, {50, 37}, {14, 6, 20, 30}, 7);
        const QImage strip = sheetOfFigures(6, {64, 48}, {20, 14, 18, 34});
        QTest::newRow("roomy") << sheetOfFigures(8, {200, 200}, small) << QSize(200, 200);
        QTest::newRow("two frames") << sheetOfFigures(2, {200, 200}, small) << QSize(200, 200);
        QTest::newRow("one frame") << sheetOfFigures(1, {120, 80}, {44, 42, 22, 38}) << QSize(120, 80);
        QTest::newRow("low in a wide cell") << sheetOfFigures(10, {120, 80}, {34, 42, 22, 38}) << QSize(120, 80);
        QTest::newRow("upright") << sheetOfFigures(5, {90, 40}, {30, 8, 20, 30}, 1) << QSize(90, 40);
        QTest::newRow("spare canvas") << rows.copy(0, 0, 385, 148) << QSize(50, 37);
        QTest::newRow("power of two") << rows.copy(0, 0, 512, 256) << QSize(50, 37);
        QTest::newRow("slash over a border") << withBar(strip, {160, 26, 40, 4}) << QSize(64, 48);
        QTest::newRow("loose spark") << withBar(strip, {180, 20, 8, 8}) << QSize(64, 48);
        QTest::newRow("fading away") << withBar(strip.copy(0, 0, 512, 48), {410, 44, 3, 2}) << QSize(64, 48);
        QTest::newRow("on a colour") << over(0xffff00ff, strip) << QSize(64, 48);
    }
    void theCellIsGuessed()
    {
        QFETCH(QImage, sheet);
        QTEST(guessGrid(sheet).cell, "cell");
    }

    void theBuiltInClipsAreFoundInCellsOfAnySize()
    {
        QRandomGenerator random(14);
        int strips = 0;
        int right = 0;
        for (const Fighter& fighter : builtInContent()->fighters.all()) {
            const Sprite& sprite = *builtInContent()->sprites.find(fighter.sprite);
            for (const Clip& clip : sprite.clips) {
                const QSize room(random.bounded(60), random.bounded(40));
                const QSize cell = sprite.frameOf(clip.steps[0]).size + room;
                QImage strip = clearImage({cell.width() * int(clip.steps.size()), cell.height()});
                for (int i = 0; i < std::ssize(clip.steps); ++i)
                    paste(strip, sprite.frameOf(clip.steps[i]).untrimmed(),
                          {i * cell.width() + room.width() / 2, room.height()});
                ++strips;
                right += int(guessGrid(strip).cell == cell);
            }
        }
        QVERIFY2(strips > 50 && right >= 0.95 * strips, qPrintable(QString("%1 of %2").arg(right).arg(strips)));
    }

    void aNameIsAHintThatCanBeWrong()
    {
        const QImage pairs = sheetOfFigures(4, {32, 32}, {6, 4, 20, 28});
        QCOMPARE(guessGrid(pairs, "Run (48x48)").cell, QSize(32, 32));
        QCOMPARE(guessGrid(pairs, "run_strip5").cell, QSize(32, 32));
        const QImage lopsided = sheetOfFigures(1, {64, 32}, {6, 4, 20, 28});
        QCOMPARE(guessGrid(lopsided, "Jump (64x32)").cell, QSize(64, 32));
        QCOMPARE(guessGrid(lopsided, "Jump (32x32)").cell, QSize(32, 32));
    }

    void aPackSettlesItsDoubtfulSheetsAndLetsMisfitsBe()
    {
        const QRect body(6, 4, 20, 28);
        const std::vector<Slicing> grids = guessGrids({{"idle", sheetOfFigures(5, {64, 32}, body)},
                                                       {"run", sheetOfFigures(7, {64, 32}, body)},
                                                       {"jump", sheetOfFigures(1, {64, 32}, body)},
                                                       {"attack", sheetOfFigures(4, {90, 32}, {26, 4, 50, 28})},
                                                       {"face", sheetOfFigures(1, {100, 100}, {5, 5, 90, 90})}});
        QList<QSize> cells;
        std::ranges::transform(grids, std::back_inserter(cells), &Slicing::cell);
        QCOMPARE(cells, QList<QSize>({{64, 32}, {64, 32}, {64, 32}, {90, 32}, {100, 100}}));
    }

    void columnsAndRowsStandInForTheCell()
    {
        const Slices slices = slice(fourFigures(), {.mode = SliceMode::Grid, .spacing = 4, .columns = 2, .rows = 1});
        QCOMPARE(slices.cells.at(1).rect, QRect(66, 0, 62, 40));
    }

    void framesAreGroupedByName_data()
    {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("clips");
        QTest::newRow("size") << "Run (32x32)_0,Run (32x32)_1,Fall (32x32)" << "Run=2 Fall=1";
        QTest::newRow("count") << "run_strip8_0,run_strip8_1" << "run=2";
        QTest::newRow("two sizes") << "a_16x16_0,a_32x32_0" << "a_16x16=1 a_32x32=1";
        QTest::newRow("cast") << "p1_stand,p2_stand" << "p1_stand=1 p2_stand=1";
        QTest::newRow("named cast") << "orc1_idle,orc1_hurt,orc1_die,orc2_idle"
                                    << "orc1_idle=1 orc1_hurt=1 orc1_die=1 orc2_idle=1";
        QTest::newRow("facing") << "walk1_left,walk2_left,walk1_up,walk1_right"
                                << "walk_left=2 walk1_up=1 walk1_right=1";
        QTest::newRow("number first") << "01_walk,02_walk" << "_walk=2";
        QTest::newRow("delays") << "frame_0_delay-0.2s,frame_1_delay-0.25s" << "frame=2";
        QTest::newRow("density") << "run_1@2x,run_2@2x" << "run=2";
        QTest::newRow("two densities") << "run_1,run_2,run_1@2x,run_2@2x" << "run=2 run@2x=2";
    }
    void framesAreGroupedByName()
    {
        QFETCH(QString, names);
        std::vector<Frame> frames;
        for (const QString& name : names.split(u','))
            frames.push_back({.name = name});
        QStringList clips;
        for (const Sequence& sequence : findSequences(frames))
            clips << sequence.name + u'=' + QString::number(sequence.frames.size());
        QTEST(clips.join(u' '), "clips");
    }

    void rowsThatMirrorEachOtherFaceLeftAndRight()
    {
        const QImage right = withBar(sheetOfFigures(1, {32, 32}, {4, 2, 14, 28}), {18, 14, 12, 3});
        const QImage front = sheetOfFigures(1, {32, 32}, {8, 2, 16, 28});
        QImage sheet = clearImage({64, 128});
        for (int y = 0; const QImage& pose : {front, mirrored(right), front, right}) {
            paste(sheet, pose, {0, y});
            paste(sheet, pose, {32, y});
            y += 32;
        }
        const std::vector<NamedSheet> sheets{{"walk", sheet}};
        QCOMPARE(knownRowNames(sheets, slicePack(sheets)).at(0),
                 QStringList({"walk up", "walk left", "walk down", "walk right"}));
    }

    void captionsAreNoPartOfTheirRows()
    {
        QImage sheet = sheetOfFigures(12, {32, 32}, {6, 4, 20, 28}, 4).copy(0, 0, 192, 96);
        for (int row = 0; row < 3; ++row)
            sheet = withWord(sheet, {150, 10 + 32 * row}, Qt::black);
        const Slices slices = slicePack({{"knight", sheet, {SliceMode::Grid, {32, 32}}}}).front();
        QCOMPARE(linesOf(slices.cells, Qt::Horizontal).at(1), std::vector({6, 7, 8, 9}));
    }

    void aPortraitDoesNotJoinTheRowsBesideIt()
    {
        const QImage sheet =
            withBar(sheetOfFigures(4, {30, 45}, {4, 5, 20, 30}, 2).copy(0, 0, 130, 90), {70, 0, 50, 85});
        QList<int> rows;
        std::ranges::transform(findIslands(sheet), std::back_inserter(rows), &Cell::row);
        QCOMPARE(rows, QList({0, 0, 2, 1, 1}));
    }

    void keysHaveAToleranceAndCanBeSeveral()
    {
        QImage image = spelledImage("rgbw");
        image.setPixel(0, 0, 0xfff50a00);
        QCOMPARE(spelling(withColourKey(image, {{0xffff0000, 0xff0000ff}, 9})), "?g.w");
        QCOMPARE(spelling(withColourKey(image, {{0xffff0000, 0xff0000ff}, 10})), ".g.w");
    }

    void boxesOnAGroundGiveTwoKeys()
    {
        QImage sheet = clearImage({160, 52});
        for (int i = 0; i < 4; ++i)
            paste(sheet, over(0xff20b0b0, fourFigures().copy(32 * i, 0, 32, 40)), {6 + 38 * i, 6});
        QCOMPARE(guessColourKey(over(0xff207020, sheet)).colours, QList<QRgb>({0xff207020, 0xff20b0b0}));
    }

    void ruledLinesGoButOutlinesOfTheirColourStay()
    {
        QImage sheet = withBar(over(0xffff00ff, fourFigures()), {10, 20, 2, 2}, Qt::black).copy(0, 0, 129, 41);
        for (int line = 0; line <= 4; ++line)
            sheet = withBar(withBar(sheet, {32 * line, 0, 1, 41}, Qt::black), {0, 40 * line, 129, 1}, Qt::black);
        const QImage keyed = withColourKey(sheet, guessColourKey(sheet));
        QCOMPARE(findIslands(keyed).size(), 4U);
        QCOMPARE(keyed.pixel(10, 20), 0xff000000);
        QCOMPARE(slice(keyed, {SliceMode::AutoGrid}).cells.size(), 4U);
    }

    void aRippedSheetIsGuessed_data()
    {
        QTest::addColumn<bool>("hasBoxes");
        QTest::addColumn<int>("lineLength");
        QTest::addColumn<bool>("hasBorder");
        QTest::newRow("lines across") << true << 300 << false;
        QTest::newRow("lines up to the portrait") << true << 210 << false;
        QTest::newRow("a border") << true << 300 << true;
        QTest::newRow("no boxes") << false << 300 << true;
        QTest::newRow("no lines") << true << 0 << false;
    }
    void aRippedSheetIsGuessed()
    {
        QFETCH(bool, hasBoxes);
        QFETCH(int, lineLength);
        QFETCH(bool, hasBorder);
        constexpr QRgb teal = 0xff008080;
        constexpr QRgb magenta = 0xffff00ff;
        QImage sheet = over(teal, clearImage({300, 190}));
        for (int row = 0; row < 3; ++row) {
            sheet = withBar(withWord(sheet, {8, 6 + 60 * row}), {0, 60 + 60 * row, lineLength, 2}, Qt::black);
            for (int i = 0; i < 3 + row; ++i)
                paste(sheet, over(hasBoxes ? magenta : teal, fourFigures().copy(0, 0, 32, 40)),
                      {8 + 37 * i, 20 + 60 * row});
        }
        paste(sheet, over(teal, sheetOfFigures(1, {70, 150}, {0, 0, 70, 150})), {220, 10});
        for (const QRect& side :
             {QRect(0, 0, 300, 2), QRect(0, 188, 300, 2), QRect(0, 0, 2, 190), QRect(298, 0, 2, 190)})
            sheet = hasBorder ? withBar(sheet, side, Qt::black) : sheet;

        const ColourKey key = guessColourKey(sheet);
        QCOMPARE(key.colours, hasBoxes ? QList({teal, magenta}) : QList({teal}));
        const QImage keyed = withColourKey(sheet, key);
        const Slices slices = slice(keyed, withGuessedSlicing({.colourKey = key}, {{"hero", keyed}}).slicing);
        QList<std::size_t> lengths;
        for (const std::vector<int>& row : linesOf(slices.cells, Qt::Horizontal))
            lengths.append(row.size());
        QCOMPARE(lengths, QList<std::size_t>({3, 4, 5, 1}));
        for (const Cell& cell : slices.cells)
            QCOMPARE(cell.rect.size(), cell.isPortrait ? QSize(70, 150) : QSize(20, 30));
    }

    void streaksPuffsAndSpikesAreNoCaptions()
    {
        QImage sheet = sheetOfFigures(8, {32, 40}, {6, 6, 20, 30}, 4).copy(0, 0, 220, 80);
        for (const int y : {10, 50}) {
            sheet = withBar(sheet, {130, y, 40, 6});
            for (const int x : {130, 141, 152})
                sheet = withBar(sheet, {x, y + 14, 9, 9});
            for (int x = 190; x < 215; x += 4)
                sheet = withBar(sheet, {x, y + 16, 2, 9}, Qt::gray);
        }
        QVERIFY(findCaptions(sheet).empty());
        QCOMPARE(findCaptions(withWord(withWord(sheet, {190, 10}), {190, 50})).size(), 2U);
    }

    void aJpegGetsATolerance()
    {
        QBuffer file;
        QVERIFY(over(0xff00a000, fourFigures()).save(&file, "jpeg", 90));
        const QImage sheet = QImage::fromData(file.data()).convertToFormat(QImage::Format_ARGB32);
        QCOMPARE(findIslands(withColourKey(sheet, guessColourKey(sheet))).size(), 4U);
    }

    void aBackdropIsNotKeyed()
    {
        QVERIFY(!guessColourKey(withBar(over(0xff80c0ff, clearImage({160, 90})), {0, 60, 160, 30}, Qt::darkGreen)));
        QVERIFY(!guessColourKey(over(0xff80c0ff, clearImage({16, 16}))));
        QVERIFY(!guessColourKey(fourFigures()));
    }
};

SPROUT_SUITE(SlicingTest, "formats")

} // namespace sprout

#include "SlicingTest.moc"
