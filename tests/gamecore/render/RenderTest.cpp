#include "gamecore/render/Scenery.h"
#include "gamecore/render/Text.h"
#include "gamecore/render/fight/Fight.h"
#include "gamecore/render/paint/Changes.h"
#include "gamecore/render/paint/Presenter.h"
#include "gamecore/render/paint/Renderer.h"
#include "gamecore/sim/modes/Floors.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/Suite.h"

namespace sprout {

class RenderTest : public QObject {
    Q_OBJECT

private slots:
    void everyWaveformKeepsItsStrengthAndEndsAtZero()
    {
        for (const Waveform waveform : {Waveform::Random, Waveform::Noise, Waveform::Sine, Waveform::Kick}) {
            const Shake shake{.strength = 2, .waveform = waveform, .x = 5, .y = 0, .duration = 500ms, .attack = 50ms};
            double widest = 0;
            for (Duration time{}; time < shake.duration; time += 1ms) {
                const ShakeOffset offset = sampleShake(shake, time);
                QVERIFY(offset.shift.y == 0 && offset.roll == 0);
                widest = std::max(widest, std::abs(offset.shift.x));
            }
            QVERIFY(widest > 4 && widest <= 10);
            QCOMPARE(sampleShake(shake, {}), ShakeOffset());
            QCOMPARE(sampleShake(shake, shake.duration), ShakeOffset());
        }
    }

    void shakesAddUpAreClampedAndAWeakOneNeverReplacesAStrongOne()
    {
        Content content;
        content.shakes.put({.id = "strong", .waveform = Waveform::Kick, .x = 40});
        content.shakes.put({.id = "weak", .waveform = Waveform::Kick, .x = 1});
        Camera camera;
        camera.shake("strong", Facing::Left, 0, content);
        camera.shake("weak", Facing::Left, 0, content);
        QCOMPARE(qRound(camera.shakeAt(0, content).shift.x), -41);
        for (int i = 0; i < 100; ++i)
            camera.shake("weak", Facing::Left, 0, content);
        const ShakeOffset sum = camera.shakeAt(0, content);
        QVERIFY(sum.shift.x < -41);
        QCOMPARE(combined(sum, sum, 0.5).shift.x, -maxShakeShift / 2);
        camera.dropFinishedShakes(15, content);
        QCOMPARE(camera, Camera());
    }

    void cameraFollowsWithinItsBounds()
    {
        const Box bounds{0, 0, 3000, 720};
        Camera camera;
        camera.follow({1500, 9000}, bounds);
        QVERIFY(camera.position.x > 0 && camera.position.x < 860);
        for (int tick = 0; tick < 600; ++tick)
            camera.follow({9000, 9000}, bounds);
        QCOMPARE(camera.position, (Vector2{1720, 0}));
    }

    void noShakeShowsTheEdgeOfAnyBackdrop()
    {
        const Content& content = *builtInContent();
        constexpr QRgb beyond = 0xffff00ff;
        Renderer renderer;
        for (const Stage& stage : content.stages.all()) {
            for (int corner = 0; corner < 8; ++corner) {
                const auto way = [&](int bit) { return corner >> bit & 1 ? 1e3 : -1e3; };
                DrawList list;
                list.world.fill(stageRect.adjusted(-500, -500, 500, 500), beyond);
                Viewport viewport(list, content, {}, combined({{way(0), way(1)}, way(2)}, {}, 1));
                drawBackdrop(viewport, stage.id, corner * 7s);
                const QImage& frame = renderer.paint(list);
                const auto* pixels = reinterpret_cast<const QRgb*>(frame.constBits());
                QVERIFY2(std::none_of(pixels, pixels + frame.sizeInBytes() / 4,
                                      [](QRgb pixel) { return pixel == beyond || pixel == 0; }),
                         qPrintable(stage.name));
            }
        }
    }

    void bandsPaintTheSamePictureAsOneThread()
    {
        DrawList list;
        drawFight(list, startOf({{{"pea"}, {"pea"}}, "meadow"}, builtInContent()), {.boxes = true});
        QCOMPARE(Renderer(3).paint(list), Renderer(1).paint(list));
    }

    void pixelsStayEvenAtAnySize()
    {
        for (const bool isAcross : {true, false}) {
            QImage stripes(stageRect.size(), QImage::Format_RGB32);
            for (int y = 0; y < stripes.height(); ++y) {
                for (int x = 0; x < stripes.width(); ++x)
                    stripes.setPixel(x, y, (isAcross ? x : y) / (2 * artPixel) % 2 ? 0xffffffff : 0xff000000);
            }
            for (const int width : {1008, 1280, 1600, 1920, 2000, 2400}) {
                QImage window(width, width * 9 / 16, QImage::Format_RGB32);
                QPainter painter(&window);
                Presenter().present(painter, stripes, fitStage(window.size(), false), true);
                painter.end();
                // Each white stripe gives the same light, wherever it falls between device pixels.
                const double pitch = width / 160.0;
                for (int stripe = 1; stripe < (isAcross ? 158 : 88); ++stripe) {
                    double light = 0;
                    for (int at = qRound((stripe + 0.25) * pitch); at < qRound((stripe + 1.25) * pitch); ++at)
                        light += qRed(isAcross ? window.pixel(at, 50) : window.pixel(50, at)) / 255.0;
                    QVERIFY2(std::abs(light - pitch / 2) < 0.3, qPrintable(QString::number(width)));
                }
            }
        }
        QCOMPARE(fitStage({1600, 900}, true), QRect(160, 90, 1280, 720));
    }

    void artFinerThanTheGridIsNoticedWhereverItIsDrawn()
    {
        const auto isOnGrid = [](Id fineSprite, bool isBurrow) {
            Content tuned = *builtInContent();
            tuned.sprites.edit(fineSprite, [](Sprite& sprite) { sprite.scale = 1; });
            const auto content = std::make_shared<const Content>(tuned);
            DrawList list;
            drawFight(list,
                      isBurrow ? startOfRun("pea", makeFloor(1, 1), content)
                               : startOf({{{"pea"}, {"cactus"}}, "meadow"}, content),
                      {});
            return std::pair(list.world.isOnArtGrid(), list.hud.isOnArtGrid());
        };
        QCOMPARE(isOnGrid({}, false), std::pair(true, true));
        QCOMPARE(isOnGrid({}, true), std::pair(true, true));
        QCOMPARE(isOnGrid("pea", false), std::pair(false, false)); // The portrait too.
        QVERIFY(!isOnGrid("cave", true).first);
    }

    void aFineBackdropKeepsEveryRowInALargerWindow()
    {
        QImage stripes(stageRect.size(), QImage::Format_ARGB32);
        for (int y = 0; y < stripes.height(); ++y)
            std::fill_n(reinterpret_cast<QRgb*>(stripes.scanLine(y)), stripes.width(), y % 2 ? 0xffffffff : 0xff000000);
        Content content;
        content.sprites.put({.id = "fine",
                             .atlas = std::make_shared<Atlas>(Atlas{.frames = {makeFrame({}, stripes)}}),
                             .clips = {{.id = "sky", .steps = {{}}}}});
        content.stages.put({.id = "stage", .layers = {{.art = {"fine", "sky"}}}});
        DrawList list;
        Viewport viewport(list, content, {}, {});
        drawBackdrop(viewport, "stage", {});
        QImage window(stageRect.size() * 2, QImage::Format_RGB32);
        QPainter painter(&window);
        Presenter().present(painter, Renderer().paint(list), window.rect(), list.isOnArtGrid());
        for (int y = 0; y < window.height(); ++y)
            QCOMPARE(window.pixel(700, y), stripes.pixel(350, y / 2));
    }

    void leavingOutWhatIsHiddenChangesNoPixel()
    {
        Random random(5);
        std::vector<QImage> images;
        for (const QSize size : {QSize(1, 1), QSize(7, 300), QSize(96, 96), QSize(131, 129), QSize(900, 411)}) {
            QImage& image = images.emplace_back(size, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            for (int blob = 0; blob < 4; ++blob) {
                painter.setBrush(QColor(random.between(0, 255), random.between(0, 255), 90, blob == 0 ? 120 : 255));
                painter.drawEllipse(QPoint(random.between(0, size.width()), random.between(0, size.height())),
                                    size.width() / 3, size.height() / 3);
            }
        }
        images.push_back(images[3].convertToFormat(QImage::Format_RGB32));

        Renderer renderer;
        for (const int count : {5, 40, 40, 600, 600}) {
            DrawList list;
            for (int i = 0; i < count; ++i) {
                const QPoint place(random.between(-400, 1300), random.between(-400, 740));
                if (random.chance(0.05))
                    list.world.fill({place, QSize(50, 30)}, 0x80ff8000);
                else
                    list.world.image(images[std::size_t(random.between(0, 5))], place, random.chance(0.1) ? 99 : 255);
            }
            QImage plain(stageRect.size(), QImage::Format_RGB32);
            plain.fill(Qt::black);
            QPainter painter(&plain);
            for (const DrawLayer::Item& item : list.world.items()) {
                painter.setOpacity(item.image.isNull() ? 1 : qAlpha(item.colour) / 255.0);
                if (item.image.isNull())
                    painter.fillRect(item.rect, QColor::fromRgba(item.colour));
                else
                    painter.drawImage(item.rect.topLeft(), item.image);
            }
            QVERIFY2(renderer.paint(list) == plain, qPrintable(QString::number(count)));
            QImage window(stageRect.size(), QImage::Format_RGB32);
            QPainter direct(&window);
            renderer.paintOnto(direct, list);
            QVERIFY2(window == plain, qPrintable(QString::number(count)));
        }
    }

    void paintingOnlyWhatChangedGivesTheSamePicture()
    {
        Record record =
            startOf({{{"pea", Controller::Hard}, {"sunflower", Controller::Hard}}, "meadow", {.countdown = false}},
                    builtInContent());
        Renderer whole;
        Renderer partial;
        QImage window(stageRect.size(), QImage::Format_RGB32);
        window.fill(Qt::black);
        DrawList shown;
        int partialFrames = 0;
        for (int tick = 0; tick < 240; ++tick) {
            record = played(record, {}, record.content);
            DrawList list;
            drawFight(list, record, {});
            list.roll = 0;
            const QRegion changes = changesBetween(shown, list);
            partialFrames += int(changes != stageRect);
            QPainter painter(&window);
            partial.paintOnto(painter, list, changes);
            QVERIFY2(window == whole.paint(list), qPrintable(QString::number(tick)));
            shown = list;
        }
        QVERIFY(partialFrames > 120);
        QVERIFY(changesBetween(shown, shown).isEmpty());
        DrawList rolled = shown;
        rolled.roll = 1;
        QCOMPARE(changesBetween(rolled, shown), QRegion(stageRect));
    }

    void longAndForeignNamesAreDrawnWithinTheirSpace()
    {
        for (const QString& name : {QString(300, u'W'), QString("<b>Привет</b> & friends, many of them")}) {
            DrawLayer layer;
            drawText(layer, name, {640, 360}, {.maxWidth = 200});
            QVERIFY(layer.items().at(0).rect.width() > 150 && layer.items().at(0).rect.width() <= 202);
        }
    }
};

SPROUT_SUITE(RenderTest, "render")

} // namespace sprout

#include "RenderTest.moc"
