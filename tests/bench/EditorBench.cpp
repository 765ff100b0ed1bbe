#include "app/MainWindow.h"
#include "app/view/GameView.h"
#include "editor/animation/timeline/Timeline.h"
#include "editor/atlas/SheetView.h"
#include "tests/bench/Bench.h"
#include "tests/support/BuiltIn.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QSettings>
#include <QTemporaryDir>

namespace sprout {
namespace {

/// The real window at 1920x1080 around a training fight, with a clock that is turned by hand.
struct BenchWindow : MainWindow {
    BenchWindow()
    {
        view().stopClock();
        resize(1920, 1080);
        show();
        start(builtInContent());
        game().startTraining();
        playFrame();
    }
    ~BenchWindow() override { document().undoStack().setClean(); } // So that it leaves nothing to recover.

    void openEditor()
    {
        setEditorShown(true);
        showNormal();
        resize(1920, 1080);
        playFrame();
    }
    /// One tick of the game, and all the painting that is due.
    void playFrame()
    {
        view().advance();
        QApplication::processEvents();
        QApplication::sendPostedEvents();
    }
    /// `act` is given the number of the run. The figure is the time that 19 frames in 20 stay under.
    Row timeFrames(const QString& name, const std::function<void(int)>& act)
    {
        int run = 0;
        return againstFrame(name, Timings(120, [&] {
                                      act(run++);
                                      playFrame();
                                  }).percentile(95));
    }
};

/// 10,000 different frames on an 8192x8192 sheet, in 1000 clips of ten and again in one clip of all.
Sprite bigSprite()
{
    constexpr int across = 100;
    constexpr int pitch = 81;
    constexpr int framesInAClip = 10;
    const Sprite& model = *builtInContent()->sprites.find("pea");
    auto atlas = std::make_shared<Atlas>();
    QImage page(8192, 8192, QImage::Format_ARGB32);
    page.fill(0);
    QPainter painter(&page);
    Tag all{"all"};
    for (int index = 0; index < across * across; ++index) {
        const QRect rect(index % across * pitch, index / across * pitch, pitch - 1, pitch - 1);
        painter.drawImage(rect, model.atlas->frames[std::size_t(index) % model.atlas->frames.size()].pixels);
        painter.fillRect(QRect(rect.center(), QSize(2, 2)), QColor(QRgb(index)));
        if (index % framesInAClip == 0)
            atlas->tags.push_back({QStringLiteral("move%1").arg(index / framesInAClip)});
        atlas->frames.push_back(
            makeFrame(atlas->tags.back().name + u'_' + QString::number(index % framesInAClip), page.copy(rect)));
        atlas->frames.back().region = Region{.rect = rect};
        atlas->tags.back().frames.push_back(index);
        all.frames.push_back(index);
    }
    painter.end();
    atlas->tags.push_back(all);
    atlas->pages = {page};
    Sprite sprite{.id = "big", .name = "Big", .atlas = atlas};
    addClipsOfTags(sprite);
    return sprite;
}

void sendMouse(QWidget& widget, QEvent::Type type, QPoint point, Qt::MouseButton button = Qt::LeftButton)
{
    QMouseEvent event(type, point, widget.mapToGlobal(point), type == QEvent::MouseMove ? Qt::NoButton : button,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : button, {});
    QApplication::sendEvent(&widget, &event);
}

/// Drags to and fro between `from` and `from` + `reach`, one move to a frame.
Row timeDrag(BenchWindow& window, const QString& name, QWidget& widget, QPoint from, QPoint reach,
             Qt::MouseButton button = Qt::LeftButton)
{
    sendMouse(widget, QEvent::MouseButtonPress, from, button);
    Row row = window.timeFrames(name, [&](int run) {
        sendMouse(widget, QEvent::MouseMove, from + reach * std::abs(run % 20 - 10) / 10, button);
    });
    sendMouse(widget, QEvent::MouseButtonRelease, from + reach, button);
    return row;
}

void benchSheet(BenchWindow& window, Rows& rows)
{
    SheetView& sheet = *window.findChild<SheetView*>();
    const QPoint middle = sheet.rect().center();
    rows.push_back(window.timeFrames("atlas-select", [&](int run) {
        const QPoint point = sheet.toView(QPointF(run * 67 + 40, run * 1931 % 8000 + 40)).toPoint();
        sendMouse(sheet, QEvent::MouseButtonPress, point);
        sendMouse(sheet, QEvent::MouseButtonRelease, point);
    }));
    rows.push_back(timeDrag(window, "atlas-select-band", sheet, sheet.toView(QPointF(1, 1)).toPoint(),
                            (QPointF(8100, 8100) * sheet.viewScale()).toPoint()));
    rows.push_back(window.timeFrames("atlas-zoom", [&](int run) { sheet.zoomBy(run % 30 < 15 ? 1 : -1, middle); }));
    sheet.zoomBy(5);
    rows.push_back(timeDrag(window, "atlas-pan", sheet, middle, {120, 90}, Qt::MiddleButton));
    sheet.fit();

    auto& search = *window.findChild<QLineEdit*>("search");
    rows.push_back(window.timeFrames(
        "atlas-search", [&](int run) { search.setText(QStringLiteral("move%1_3").arg(run * 8).left(1 + run % 10)); }));
    search.clear();
}

void benchTimeline(BenchWindow& window, Rows& rows)
{
    const Timeline& timeline = *window.findChild<Timeline*>();
    QWidget& lanes = *timeline.viewport();
    rows.push_back(timeDrag(window, "atlas-scrub", lanes, timeline.cells().cell(0, Lane::Ruler).center(), {500, 0}));
    const QRect cell = timeline.cells().cell(1, Lane::Frames);
    rows.push_back(timeDrag(window, "atlas-edit", lanes, {cell.right(), cell.center().y()}, {200, 0}));
    QUndoStack& stack = window.document().undoStack();
    rows.push_back(window.timeFrames("atlas-undo", [&](int run) { run % 2 == 0 ? stack.undo() : stack.redo(); }));
}

/// Median times of a frame, beside those of the same view of the game with no editor around it.
void benchOverhead(Rows& rows)
{
    BenchWindow window;
    const auto timeTicks = [&](bool paused) {
        window.game().session()->setPaused(paused);
        return Timings(300, [&] { window.playFrame(); }).median();
    };
    window.resize(stageRect.size());
    const double bare = timeTicks(false);
    rows.push_back(
        {"editor-open", "ms", Timings(1, [&] { window.openEditor(); }).median(), 100, "a delay that is felt"});
    rows.push_back({"editor-live", "ms", timeTicks(false), bare, "the game alone"});
    rows.push_back(againstFrame("editor-paused", timeTicks(true)));
}

} // namespace

Rows benchEditor()
{
    // None of the user's own layout, projects or recovery files.
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home.path());

    Rows rows;
    benchOverhead(rows);
    BenchWindow window;
    window.openEditor();
    window.document().edit("Import", [](Content& content) { content.sprites.put(bigSprite()); });
    window.workbench().selection.selectClip({"big", "all"});
    window.playFrame();
    benchSheet(window, rows);
    benchTimeline(window, rows);
    return rows;
}

} // namespace sprout
