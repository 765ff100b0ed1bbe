#include "editor/atlas/AtlasDock.h"
#include "editor/atlas/FrameList.h"
#include "editor/atlas/SheetView.h"
#include "tests/support/EditorRig.h"
#include "tests/support/Gestures.h"
#include "tests/support/PaintedArt.h"
#include "tests/support/Suite.h"

#include <QLabel>
#include <QLineEdit>
#include <QPainter>

namespace sprout {

class AtlasDockTest : public QObject {
    Q_OBJECT

    /// Two pages, each of `side` x `side` squares of 8 pixels that touch, red and blue by turns.
    static Sprite tiles(int side)
    {
        Atlas atlas;
        for (int page = 0; page < 2; ++page) {
            QImage sheet(8 * side, 8 * side, QImage::Format_ARGB32);
            for (int cell = 0; cell < side * side; ++cell) {
                const QRect rect(cell % side * 8, cell / side * 8, 8, 8);
                QPainter(&sheet).fillRect(rect, (cell % side + cell / side) % 2 ? Qt::blue : Qt::red);
                atlas.frames.push_back(makeFrame(QString("tile_%1.png").arg(atlas.frames.size()), sheet.copy(rect)));
                atlas.frames.back().region = Region{page, rect};
            }
            atlas.pages.push_back(sheet);
        }
        return {.id = "tiles", .name = "Tiles", .atlas = std::make_shared<Atlas>(atlas)};
    }

    void show(const Sprite& sprite)
    {
        m_rig->document.edit("Add", [&](Content& content) { content.sprites.put(sprite); });
        chooseOption(*m_dock, "sprites", sprite.name);
    }
    const Sprite& sprite() const { return *m_rig->document.content().sprites.find(m_dock->shownSprite()); }
    QPoint middleOf(int frame) const
    {
        return m_view->toView(QRectF(SheetLayout(sprite().atlas).rectOf(frame))).center().toPoint();
    }
    void click(int frame, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(m_view, Qt::LeftButton, modifiers, middleOf(frame));
    }
    std::vector<int> selected() const { return m_rig->selection.items().frames; }
    QString details(const QString& name) const { return m_dock->findChild<QLabel*>(name + "-details")->text(); }

    std::unique_ptr<EditorRig> m_rig;
    AtlasDock* m_dock = nullptr;
    SheetView* m_view = nullptr;
    FrameList* m_list = nullptr;

private slots:
    void init()
    {
        m_rig = std::make_unique<EditorRig>();
        m_dock = static_cast<AtlasDock*>(&m_rig->showDock("Atlas"));
        m_view = m_dock->findChild<SheetView*>();
        m_list = m_dock->findChild<FrameList*>();
        m_view->setFocus();
    }
    void cleanup() { m_rig.reset(); }

    void theCopyKeyCopesWithNoCurrentRow()
    {
        m_list->setSearch("nothing like it");
        m_list->setFocus();
        QVERIFY(!m_list->currentIndex().isValid());
        pressKey(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(!m_list->model()->data({}).isValid());
    }

    void framesBecomeAClipInTheOrderClicked()
    {
        click(3);
        click(0, Qt::ControlModifier);
        click(4, Qt::ControlModifier);
        pressKey(Qt::Key_C);
        answerPrompt(*m_dock, "taunt");
        QCOMPARE(lettersOf(sprite(), "taunt"), "dae");
        QVERIFY(m_rig->selection.items().clip == (ClipRef{"pip", "taunt"}));
        click(1);
        pressKey(Qt::Key_Insert);
        QCOMPARE(lettersOf(sprite(), "taunt"), "dbae");
    }

    void aRubberBandSelectsAcrossPages()
    {
        show(tiles(2));
        dragMouse(m_view, middleOf(4), middleOf(1));
        QCOMPARE(selected(), std::vector({1, 4}));
        dragMouse(m_view, middleOf(1), middleOf(3), Qt::ControlModifier);
        QCOMPARE(selected(), std::vector({1, 4, 3}));
        QCOMPARE(details("sheet").section(" · ", 1, 1), "#ff0000");
        pressKey(Qt::Key_C);
        answerPrompt(*m_dock, "");
        QCOMPARE(sprite().clips.at(0).name, "tile");
    }

    void theDetailsGiveFillAndThePixelUnderThePointer()
    {
        show(tiles(2));
        QCOMPARE(details("sheet"), "2 pages · 8 frames · 2.0 KiB · 100% full");
        hoverMouse(m_view, m_view->toView(QPointF(9.5, 3.5)).toPoint());
        QCOMPARE(details("sheet"), "9, 3 · #0000ff · trimmed 8×8");
        QCOMPARE(details("frame"), "tile_1.png · 8×8 · unused");
    }

    void aFrameNamesItsClipsAndLeadsToThem()
    {
        click(3);
        QVERIFY(details("frame").endsWith("in attack"));
        QTest::mouseDClick(m_view, Qt::LeftButton, {}, middleOf(3));
        QVERIFY(m_rig->selection.items().clip == (ClipRef{"pip", "attack"}));
        QCOMPARE(m_rig->selection.items().steps, std::vector{1});
    }

    void theWheelZoomsAtThePointerAndZeroFits()
    {
        const double fitted = m_view->zoom();
        const QPoint pointer = middleOf(4);
        const QPointF before = m_view->toScene(pointer);
        turnWheel(m_view, pointer, 3);
        QVERIFY(m_view->zoom() > fitted);
        QVERIFY((m_view->toScene(pointer) - before).manhattanLength() < 0.5);
        dragMouse(m_view, pointer, pointer + QPoint(-40, 12), Qt::AltModifier);
        QVERIFY((m_view->toScene(pointer + QPoint(-40, 12)) - before).manhattanLength() < 0.5);
        QVERIFY(selected().empty());
        pressKey(Qt::Key_0);
        QCOMPARE(m_view->zoom(), fitted);
    }

    void noNeighbourBleedsInAtAnyZoom()
    {
        Sprite large = tiles(2);
        Atlas atlas = *large.atlas;
        for (QImage& page : atlas.pages)
            page = page.scaled(page.size() * 9);
        for (Frame& frame : atlas.frames)
            frame.region->rect = {frame.region->rect.topLeft() * 9, frame.region->rect.size() * 9};
        large.atlas = std::make_shared<Atlas>(atlas);
        show(large);
        for (const char* overlay : {"Regions", "Trim", "Pivots", "Pixel Grid"})
            actionNamed(*m_dock, overlay).trigger();
        m_view->zoomBy(-30);
        for (int step = 0; step < 26; ++step, m_view->zoomBy(1)) {
            const QImage seen = m_view->grab(m_view->rect().adjusted(0, 24, 0, 0)).toImage();
            for (int i = 0; i < seen.width() * seen.height(); ++i) {
                const QRgb pixel = seen.pixel(i % seen.width(), i / seen.width());
                QVERIFY2(qGreen(pixel) > 0 || qRed(pixel) == 0 || qBlue(pixel) == 0,
                         qPrintable(QString::number(m_view->zoom())));
            }
        }
    }

    void aTurnedRegionTurnsItsCanvasWithIt()
    {
        QImage upright(6, 4, QImage::Format_ARGB32);
        upright.fill(0);
        QPainter(&upright).fillRect(1, 1, 4, 2, Qt::red);
        upright.setPixel(1, 1, 0xff00ff00);
        for (const auto& [rotation, degrees] :
             {std::pair(Rotation::Clockwise, 90), {Rotation::CounterClockwise, -90}}) {
            Atlas atlas{.frames = {makeFrame("a", upright, {3, 5}, {16, 16})},
                        .pages = {upright.transformed(QTransform().rotate(degrees))}};
            atlas.frames[0].region = Region{0, {0, 0, 4, 6}, rotation};
            const SheetLayout sheet(std::make_shared<Atlas>(atlas));
            const QPointF green = sheet.canvasToScene(0).map(QPointF(4.5, 6.5));
            QCOMPARE(sheet.pixelAt({int(green.x()), int(green.y())})->colour, 0xff00ff00);
        }
    }

    void searchFindsFramesOfOtherSpritesAmongThousands()
    {
        m_rig->document.edit("Add", [](Content& content) { content.sprites.put(tiles(71)); });
        pressKey(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "TILE_ 999");
        QCOMPARE(m_list->model()->rowCount(), 1 + 19);
        pressKey(Qt::Key_Return);
        pressKey(Qt::Key_Down, Qt::ShiftModifier);
        QVERIFY(m_dock->shownSprite() == Id("tiles"));
        QCOMPARE(selected(), std::vector({999, 1999}));
        m_dock->findChild<QLineEdit*>("search")->clear();
        pressKey(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(selected().size(), 2U * 71 * 71);
    }

    void selectedFramesMayVanish()
    {
        show(tiles(3));
        click(17);
        m_rig->document.edit("Redraw", [](Content& content) { content.sprites.put(tiles(1)); });
        m_dock->grab();
        QVERIFY(!actionNamed(*m_dock, "Make Clip…").isEnabled());
        m_rig->document.edit("Delete", [](Content& content) { content = {}; });
        dragMouse(m_view, {20, 20}, {90, 90});
        pressKey(Qt::Key_A, Qt::ControlModifier);
        m_dock->grab();
        QCOMPARE(m_list->model()->rowCount(), 0);
        m_rig->document.undoStack().setIndex(1);
        QVERIFY(details("frame").startsWith("tile_17"));
    }

    void aHiddenDockRestsAndThenCatchesUp()
    {
        m_dock->hide();
        m_rig->selection.selectClip({"sol", "idle"});
        QVERIFY(m_dock->shownSprite() == Id("pip"));
        m_dock->show();
        QVERIFY(m_dock->shownSprite() == Id("sol"));
    }
};

SPROUT_SUITE(AtlasDockTest, "editor")

} // namespace sprout

#include "AtlasDockTest.moc"
