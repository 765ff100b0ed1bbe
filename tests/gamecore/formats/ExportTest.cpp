#include "gamecore/formats/Export.h"
#include "gamecore/base/Files.h"
#include "gamecore/formats/Check.h"
#include "gamecore/formats/GifWriter.h"
#include "gamecore/formats/NearPairs.h"
#include "tests/support/PaintedArt.h"
#include "tests/support/SampleFiles.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <rapidcheck.h>
#include <span>

namespace sprout {

class ExportTest : public QObject {
    Q_OBJECT

    static Sprite spriteOf(const QStringList& names, const QStringList& pictures)
    {
        auto atlas = std::make_shared<Atlas>();
        atlas->tags = {{"run"}};
        for (const QString& name : names) {
            atlas->frames.push_back(
                makeFrame(name, spelledImage(pictures[std::ssize(atlas->frames) % pictures.size()])));
            atlas->tags[0].frames.push_back(int(atlas->frames.size()) - 1);
        }
        Sprite sprite{.id = "hero", .name = "héro", .atlas = atlas};
        addClipsOfTags(sprite);
        return sprite;
    }
    /// A blank frame, twins, and a second clip that shows the frames in another order for other times.
    static Sprite tunedSprite()
    {
        Sprite sprite = spriteOf({"0", "1", "2", "3"}, {".r../.gh.", "..../....", "..r./..gh", "bbbb/w..."});
        sprite.scale = 2.5;
        sprite.secondPalette.swaps = {{0xffff0000, 0xff0000ff}};
        std::vector<Step>& steps = sprite.clips[0].steps;
        steps[1].duration = 250ms;
        steps[2].hitBoxes = {{.box = {1, 0, 2, 2}, .damage = 17, .shake = "boom"}};
        steps[3].events = {{.kind = EventKind::Callout, .text = "<b>\"Hi\""}};
        Clip back{.id = "back",
                  .name = "a \"b\" & <c>",
                  .steps = {steps[3], steps[0]},
                  .direction = Direction::PingPong,
                  .repeat = 3};
        back.steps[1].duration = 2 * oneTick;
        back.steps[1].pivot = {1, 2};
        sprite.clips.push_back(back);
        return sprite;
    }
    static QString dataFile(ExportFormat format)
    {
        return format == ExportFormat::Png ? QString() : QString("héro") + exportFormats()[std::size_t(format)].suffix;
    }
    static void addReadableFormats()
    {
        QTest::addColumn<ExportFormat>("format");
        for (const ExportFormatInfo& info : exportFormats()) {
            if (info.format != ExportFormat::Gif && !info.isOnlyPlayer)
                QTest::newRow(info.key) << info.format;
        }
    }

    const std::vector<Shake> m_shakes{{.id = "boom", .name = "Boom", .x = 9, .duration = 100ms}, {.id = "unused"}};

private slots:
    void everythingComesBack_data() { addReadableFormats(); }
    void everythingComesBack()
    {
        QFETCH(ExportFormat, format);
        const Sprite sprite = tunedSprite();
        for (const PackOptions& packing :
             {PackOptions(), {.extrude = 1, .powerOfTwo = true, .trim = false}, {.maxSide = 4}}) {
            const ArtFolder out;
            QVERIFY(exportSprite(sprite, m_shakes, {format, out.path(), packing}));
            Import import = *out.import(dataFile(format));
            QVERIFY(import.sprite.atlas->problems.empty());
            QVERIFY(checkSprite(import.sprite).empty());
            QCOMPARE(import.shakes, std::vector{m_shakes[0]});
            import.sprite.source = {};
            QCOMPARE(import.sprite.atlas->frames[1].duration, Duration(infoOf(format).hasTimes ? 250ms : 100ms));
            auto asAuthored = std::make_shared<Atlas>(*import.sprite.atlas);
            asAuthored->frames[1].duration = 100ms;
            import.sprite.atlas = asAuthored;
            QVERIFY(import.sprite == sprite);
        }
    }

    void sameInputGivesSameBytes_data() { addReadableFormats(); }
    void sameInputGivesSameBytes()
    {
        QFETCH(ExportFormat, format);
        const ArtFolder first;
        const ArtFolder second;
        QVERIFY(exportSprite(tunedSprite(), m_shakes, {format, first.path()}));
        const Export written = *exportSprite(tunedSprite(), m_shakes, {format, second.path()});
        for (const QString& file : written.fileNames())
            QCOMPARE(*readFile(first.path(file)), *readFile(second.path(file)));
    }

    void anyNameIsSafe_data() { addReadableFormats(); }
    void anyNameIsSafe()
    {
        QFETCH(ExportFormat, format);
        const QStringList names{"../up",  "/root", "a",   "A",       "a",
                                "a.png",  "x: y",  "CON", " ",       "line\nbreak",
                                "<\"&'>", "r_01",  "r_1", ".hidden", QString(300, u'長')};
        const ArtFolder out;
        const Export written = *exportSprite(spriteOf(names, {"r", "g", "b", "w"}), {}, {format, out.path("inner")});
        QCOMPARE(QDir(out.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden),
                 QStringList{"inner"});
        QCOMPARE(QDir(out.path("inner")).entryList(QDir::Files).size(), std::ssize(written.files));
        Sprite back = out.import("inner/" + dataFile(format))->sprite;
        back.source = {};
        QVERIFY(back == spriteOf(names, {"r", "g", "b", "w"}));
    }

    void asepriteJsonHoldsClipsWithoutTheSideFile()
    {
        const ArtFolder out;
        QVERIFY(exportSprite(tunedSprite(), {}, {ExportFormat::AsepriteJson, out.path()}));
        QVERIFY(QFile::remove(out.path("héro.tuning")));
        const Sprite sprite = out.import("héro.json")->sprite;
        QCOMPARE(spellings(sprite).at(sprite.clips[0].steps[1].frame), "..../....");
        QCOMPARE(sprite.clips[0].steps[1].duration, Duration(250ms));
        const Clip& back = sprite.clips.at(1);
        QCOMPARE(std::tuple(back.direction, back.repeat, back.steps[1].duration),
                 std::tuple(Direction::PingPong, 3, Duration(33ms)));
        QCOMPARE(back.steps[1].pivot, Vector2(1, 2));
        QCOMPARE(sprite.frameOf(back.steps[0]).name, "run_3");
    }

    void shakesAreSampledToRest()
    {
        const ArtFolder out;
        QVERIFY(exportSprite(tunedSprite(), m_shakes, {ExportFormat::Sparrow, out.path()}));
        const QJsonValue shake = QJsonDocument::fromJson(*readFile(out.path("héro.tuning")))["shakes"][0];
        QCOMPARE(shake["x"].toInt(), 9);
        const QJsonArray samples = shake["samples"]["x"].toArray();
        QCOMPARE(samples.size(), 7);
        QVERIFY(std::abs(samples[2].toDouble() - sampleShake(m_shakes[0], 2 * oneTick).shift.x) < 0.001);
        QCOMPARE(samples.last().toDouble(), 0);
    }

    void aDamagedSideFileOnlyWarns()
    {
        const ArtFolder out;
        QVERIFY(exportSprite(tunedSprite(), {}, {ExportFormat::Sparrow, out.path()}));
        QVERIFY(out.import("héro.png")->sprite.atlas->problems.empty());
        out.write("héro.tuning", readFile(out.path("héro.tuning"))->first(200));
        const Import import = *out.import("héro.xml");
        QCOMPARE(import.sprite.scale, 1);
        QVERIFY(import.sprite.atlas->problems.at(0).cause.contains("its tuning was not used"));
    }

    void godotPlaysClipsOut()
    {
        const ArtFolder out;
        QVERIFY(exportSprite(tunedSprite(), {}, {ExportFormat::Godot, out.path()}));
        const QString text = QString::fromUtf8(*readFile(out.path("héro.tres"))).simplified();
        QVERIFY(text.contains("path=\"héro.png\""));
        QVERIFY(text.contains("margin = Rect2(1, 0, 2, 0)"));
        QVERIFY(text.contains("\"duration\": 2.500000, \"texture\": SubResource(\"AtlasTexture_1\")"));
        QVERIFY(text.contains("\"loop\": false, \"name\": &\"a \\\"b\\\" & <c>\", \"speed\": 30.0"));
        QCOMPARE(text.count("SubResource("), 8);
    }

    void neverOverItsSourcesNorAfterCancel()
    {
        const ArtFolder art;
        const Sprite sprite = importSprite({{art.paint("art/hero.png", ".r")}})->sprite;
        QVERIFY(QFile::link(art.path("art"), art.path("link")));
        QVERIFY(exportSprite(sprite, {}, {ExportFormat::Sparrow, art.path("link")})
                    .problem()
                    .cause.contains("never overwrites"));
        Progress progress;
        progress.cancel();
        QVERIFY(!exportSprite(sprite, {}, {ExportFormat::Gif, art.path("art")}, &progress));
        QCOMPARE(QDir(art.path("art")).entryList(QDir::Files), QStringList{"hero.png"});
    }

    void packingKeepsItsPromises()
    {
        QVERIFY(rc::check([] {
            const PackOptions options{*rc::gen::inRange(0, 4), *rc::gen::inRange(0, 3), *rc::gen::inRange(32, 90),
                                      *rc::gen::arbitrary<bool>()};
            std::vector<Frame> frames;
            for (int i = *rc::gen::inRange(1, 14); i > 0; --i) {
                QImage image(*rc::gen::inRange(1, 28), *rc::gen::inRange(1, 28), QImage::Format_ARGB32);
                image.fill(qRgb(i, 0, 0));
                frames.push_back(makeFrame({}, image));
            }
            const Packing packing = *pack(frames, {}, options);
            for (std::size_t i = 0; i < frames.size(); ++i) {
                const Placement& own = packing.placements[i];
                const QImage& page = packing.pages[std::size_t(own.page)];
                RC_ASSERT(std::max(page.width(), page.height()) <= options.maxSide);
                RC_ASSERT(!options.powerOfTwo || std::has_single_bit(unsigned(page.width() * page.height())));
                RC_ASSERT(page.copy(own.rect) == frames[i].pixels);
                RC_ASSERT(page.pixel(own.rect.topLeft() - QPoint(options.extrude, options.extrude)) ==
                          frames[i].pixels.pixel(0, 0));
                for (const Placement& other : std::span(packing.placements).first(i))
                    RC_ASSERT(other.page != own.page ||
                              gapBetween(own.rect, other.rect) >= options.gap + 2 * options.extrude);
            }
        }));
    }

    void twinsShareAPlaceAndAnOversizedFrameIsNamed()
    {
        const Sprite sprite = tunedSprite();
        const Packing packing = *pack(sprite.atlas->frames, sprite.clips);
        QCOMPARE(packing.placements[0].rect, packing.placements[2].rect);
        QCOMPARE(pack(sprite.atlas->frames, sprite.clips, {.maxSide = 3}).problem().place, "frame 3");
    }

    void aClipStaysOnOneSheetEvenIfATwinIsOnAnother()
    {
        const Sprite sprite = paintedSprite("idle:abcd run:efga");
        const Packing packing = *pack(sprite.atlas->frames, sprite.clips, {.maxSide = 22});
        std::vector<int> pages;
        std::ranges::transform(packing.placements, std::back_inserter(pages), &Placement::page);
        QCOMPARE(pages, std::vector({0, 0, 0, 0, 1, 1, 1, 1}));
        QCOMPARE(packing.pages[1].copy(packing.placements[7].rect), sprite.atlas->frames[0].pixels);
    }

    void aGifForEachClipKeepsItsTuning()
    {
        const ArtFolder out;
        QCOMPARE(exportSprite(tunedSprite(), m_shakes, {ExportFormat::Gif, out.path()})->files.size(), 4U);
        const Sprite sprite = out.import("héro_run.gif")->sprite;
        QCOMPARE(spellings(sprite), QStringList({".r../.gr.", "..../....", "..r./..gr", "bbbb/w..."}));
        QCOMPARE(sprite.clips.at(0).steps, tunedSprite().clips[0].steps);
    }

    void aClipIsExportedAroundItsPivotAtAnyScale()
    {
        const ArtFolder out;
        Sprite sprite = spriteOf({"a", "b"}, {"r", "g"});
        sprite.clips[0].steps[1].pivot.x -= 1;
        for (const char* name : {"run.gif", "run.png"})
            QVERIFY(exportClip(sprite, sprite.clips[0], out.path(name), 2));
        for (const char* name : {"run.gif", "run_%03d.png"})
            QCOMPARE(spellings(out.import(name)->sprite), QStringList({"rr../rr..", "..gg/..gg"}));
    }

    void sixtyFramesASecondKeepTheirLengthAtFifty()
    {
        GifWriter writer({2, 1});
        for (int tick = 0; tick < 120; ++tick)
            writer.add(spelledImage(tick < 60 ? "rg" : "rb"), oneTick);
        const Sprite sprite = ArtFolder().import("take.gif", *writer.finish())->sprite;
        QCOMPARE(spellings(sprite), QStringList(50, "rg") + QStringList(50, "rb"));
        QVERIFY(std::ranges::all_of(sprite.clips[0].steps, [](const Step& step) { return step.duration == 20ms; }));
    }

    void manyColoursStayClose()
    {
        for (const int side : {15, 64, 160}) {
            QImage image(side, side, QImage::Format_ARGB32);
            for (int i = 0; i < side * side; ++i)
                image.setPixel(i % side, i / side, qRgb(i % side * 255 / side, i / side * 255 / side, 90));
            GifWriter writer(image.size());
            writer.add(image, 1s);
            const QImage back = QImage::fromData(*writer.finish());
            int worst = 0;
            for (int i = 0; i < side * side; ++i) {
                for (const auto channel : std::array<int (*)(QRgb), 3>{qRed, qGreen, qBlue})
                    worst = std::max(worst, std::abs(channel(back.pixel(i % side, i / side)) -
                                                     channel(image.pixel(i % side, i / side))));
            }
            QVERIFY2(worst <= (side * side <= 255 ? 0 : 20), qPrintable(QString::number(worst)));
        }
    }
};

SPROUT_SUITE(ExportTest, "formats")

} // namespace sprout

#include "ExportTest.moc"
