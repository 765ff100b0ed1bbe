#include "gamecore/formats/image/Blend.h"
#include "tests/support/AsepriteMaker.h"
#include "tests/support/SampleFiles.h"
#include "tests/support/Suite.h"

#include <QPainter>

namespace sprout {

class AsepriteTest : public QObject {
    Q_OBJECT

    Sprite spriteOf(const AsepriteMaker& maker, const QStringList& hiddenLayers = {}) const
    {
        return importSprite({.paths = {m_art.write("hero.ase", maker.bytes())}, .hiddenLayers = hiddenLayers})->sprite;
    }

    const ArtFolder m_art;

private slots:
    void hiddenGroupsReferencesAndSwitchedOffLayersAreLeftOut()
    {
        AsepriteMaker maker({4, 1});
        maker.addLayer("off", {.flags = 0, .type = 1});
        maker.addLayer("child", {.depth = 1});
        maker.addLayer("sketch", {.flags = 65});
        maker.addLayer("gear", {.type = 1});
        maker.addLayer("hat", {.depth = 1});
        maker.addLayer("body");
        maker.addChunk(0x7777, "unknown");
        for (const auto& [layer, x] : {std::pair(1, 0), {2, 1}, {4, 2}, {5, 3}})
            maker.addCel({layer, {x, 0}}, spelledImage("r"));
        QCOMPARE(spellings(spriteOf(maker)), QStringList{"..rr"});
        QCOMPARE(spellings(spriteOf(maker, {"gear"})), QStringList{"...r"});
        QCOMPARE(spellings(spriteOf(maker, {"gear/hat", "body"})), QStringList{"...."});
        QCOMPARE(spriteOf(maker, {"gear"}).atlas->layers, QStringList({"gear", "gear/hat", "body"}));
    }

    void linksZOrderAndBlankFrames()
    {
        AsepriteMaker maker({2, 1});
        maker.addLayer("under");
        maker.addLayer("over");
        maker.addCel({0}, spelledImage("rr"));
        maker.addCel({1, {-1, 0}}, spelledImage("bg"));
        maker.addFrame(70);
        maker.addFrame();
        maker.addLink({.layer = 0, .zIndex = 1}, 0);
        maker.addLink({1, {-1, 0}}, 0);
        const Sprite sprite = spriteOf(maker);
        QCOMPARE(spellings(sprite), QStringList({"gr", "..", "rr"}));
        QCOMPARE(sprite.clips.at(0).name, "hero");
        QCOMPARE(sprite.clips.at(0).steps.at(1).duration, Duration(70ms));
    }

    void noZIndexGetsBehindTheBackground()
    {
        AsepriteMaker maker({2, 1});
        maker.addLayer("back", {.flags = 9});
        maker.addLayer("front");
        maker.addCel({.layer = 0, .zIndex = 5}, spelledImage("ww"));
        maker.addCel({.layer = 1, .zIndex = -3}, spelledImage("r"));
        QCOMPARE(spellings(spriteOf(maker)), QStringList{"rw"});
    }

    void aComposedGroupIsOneStepOfZIndex()
    {
        for (const auto& [flags, expected] : {std::pair(1, "g"), {3, "r"}}) {
            AsepriteMaker maker({1, 1}, {.flags = flags});
            maker.addLayer("under");
            maker.addLayer("group", {.type = 1});
            maker.addLayer("a", {.depth = 1});
            maker.addLayer("b", {.depth = 1});
            maker.addLayer("over");
            maker.addCel({.layer = 0, .zIndex = 2}, spelledImage("r"));
            maker.addCel({4}, spelledImage("."));
            maker.addCel({3}, spelledImage("g"));
            QCOMPARE(spellings(spriteOf(maker)), QStringList{expected});

            maker.addFrame();
            maker.addLink({3}, 0);
            maker.addCel({.layer = 4, .zIndex = -1}, spelledImage("b"));
            maker.addCel({2}, spelledImage("g"));
            QCOMPARE(spellings(spriteOf(maker))[1], "g");
        }
    }

    void widePixelsBecomeTwoSquareOnes()
    {
        AsepriteMaker maker({3, 1}, {.pixelRatio = {4, 2}});
        maker.addLayer("body");
        maker.addCel({0, {1, 0}}, spelledImage("rh"));
        maker.addSlice("body", {{0, {1, 0, 2, 1}}}, QPoint(1, 1));
        maker.addFrame(70);
        const Sprite sprite = spriteOf(maker);
        QCOMPARE(spellings(sprite), QStringList({"..rrhh", "......"}));
        QCOMPARE(sprite.clips[0].steps[0].hurtBoxes, std::vector{Box(2, 0, 4, 1)});
        QCOMPARE(sprite.clips[0].steps[0].pivot, Vector2(4, 1));
        QCOMPARE(sprite.clips[0].steps[1].duration, Duration(70ms));
    }

    void countedTagsArePlayedOutInThoseAroundThem()
    {
        AsepriteMaker maker({1, 1});
        maker.addTag("spin", 1, 1, 0, 2);
        maker.addTag("attack", 0, 7);
        maker.addTag("wind-up", 1, 2, 1, 2);
        maker.addTag("shake", 3, 5, 2, 2);
        maker.addTag("endless", 6, 7, 1);
        maker.addTag("twin", 6, 7, 0, 1);
        maker.addTag("overlapping", 4, 6);
        for (int i = 0; i < 7; ++i)
            maker.addFrame();
        const std::vector<Tag> tags = spriteOf(maker).atlas->tags;
        QCOMPARE(tags[1].frames, (std::vector{0, 2, 1, 1, 2, 1, 1, 3, 4, 5, 4, 3, 6, 7}));
        QCOMPARE(tags[2], (Tag{"wind-up", {1, 1, 2}, Direction::Reverse, 2}));
        QCOMPARE(tags[4].frames, (std::vector{6, 7}));
        QCOMPARE(tags[6].frames, (std::vector{4, 5, 6}));
    }

    void tooManyRepeatsAreNotPlayedOut()
    {
        AsepriteMaker maker({1, 1});
        maker.addTag("all", 0, 1);
        maker.addTag("hold", 1, 1, 0, 65535);
        maker.addFrame();
        const Sprite sprite = spriteOf(maker);
        QCOMPARE(sprite.atlas->tags[0].frames, (std::vector{0, 1}));
        QCOMPARE(sprite.atlas->problems.at(0).place, "tag all");
    }

    void transparentIndexSparesTheBackground()
    {
        AsepriteMaker maker({3, 1}, {.bits = 8, .transparentIndex = 1});
        maker.addOldPalette({0xffff0000, 0xff00ff00});
        maker.addLayer("back", {.flags = 9});
        maker.addLayer("front");
        maker.addCel({0}, {1, 1}, zlibCompressed("\1"));
        maker.addCel({1, {1, 0}}, {2, 1}, zlibCompressed(QByteArray("\0\1", 2)));
        maker.addFrame();
        maker.addPalette({0xff0000ff});
        maker.addOldPalette({0xffffffff});
        maker.addLink({1, {1, 0}}, 0);
        QCOMPARE(spellings(spriteOf(maker)), QStringList({"gr.", ".b."}));
    }

    void greyHasAlpha()
    {
        AsepriteMaker maker({1, 1}, {.bits = 16});
        maker.addLayer("grey");
        maker.addCel({}, {1, 1}, zlibCompressed("\x40\x20"));
        QCOMPARE(spriteOf(maker).atlas->frames[0].pixels.pixel(0, 0), 0x20404040U);
    }

    void tilesFlip()
    {
        AsepriteMaker maker({12, 2});
        maker.addTileset(spelledImage("../../rg/bw"));
        maker.addLayer("tiles", {.type = 2});
        maker.addTilemap({}, {6, 1}, {1, 0, 0x80000001, 0x40000001, 0x20000001, 0xa0000001});
        QCOMPARE(spellings(spriteOf(maker)), QStringList{"rg..grbwrbbr/bw..wbrggwwg"});
    }

    void aGroupFadesAsOneOnlyIfTheFileSaysSo()
    {
        for (const auto& [flags, expected] : {std::pair(1, "r"), {3, "h"}}) {
            AsepriteMaker maker({1, 1}, {.flags = flags});
            maker.addLayer("group", {.type = 1, .opacity = 128});
            maker.addLayer("a", {.depth = 1});
            maker.addLayer("b", {.depth = 1});
            maker.addCel({1}, spelledImage("g"));
            maker.addCel({2}, spelledImage("r"));
            QCOMPARE(spellings(spriteOf(maker)), QStringList{expected});
        }
    }

    void tagsOverlapAndShareNames()
    {
        AsepriteMaker maker({1, 1});
        maker.addTag("run", 0, 1, 3, 2);
        maker.addTag("run", 1, 1);
        maker.addSlice("body", {{0, {1, 2, 3, 4}}, {1, {}}}, QPoint(1, 1));
        maker.addFrame();
        const Sprite sprite = spriteOf(maker);
        QCOMPARE(sprite.clips.at(0).direction, Direction::PingPongReverse);
        QCOMPARE(sprite.clips.at(0).repeat, 2);
        QCOMPARE(sprite.clips.at(1).id, Id("run-2"));
        QCOMPARE(sprite.clips[0].steps[0].pivot, Vector2(2, 3));
        QCOMPARE(sprite.clips[0].steps[0].hurtBoxes, std::vector{Box(1, 2, 3, 4)});
        QVERIFY(sprite.clips[0].steps[1].hurtBoxes.empty());
    }

    /// Against QPainter's own, which follows the same W3C functions where the backdrop is opaque.
    void blendModesAgreeWithQt()
    {
        using enum BlendMode;
        const std::map<BlendMode, QPainter::CompositionMode> modes{
            {Multiply, QPainter::CompositionMode_Multiply},    {Screen, QPainter::CompositionMode_Screen},
            {Overlay, QPainter::CompositionMode_Overlay},      {Darken, QPainter::CompositionMode_Darken},
            {Lighten, QPainter::CompositionMode_Lighten},      {ColourDodge, QPainter::CompositionMode_ColorDodge},
            {ColourBurn, QPainter::CompositionMode_ColorBurn}, {HardLight, QPainter::CompositionMode_HardLight},
            {SoftLight, QPainter::CompositionMode_SoftLight},  {Difference, QPainter::CompositionMode_Difference},
            {Exclusion, QPainter::CompositionMode_Exclusion},  {Addition, QPainter::CompositionMode_Plus}};
        const QRgb source = 0xffc04890;
        for (const auto& [mode, qtMode] : modes) {
            QRgb ours = 0xff30a0e0;
            QImage theirs(1, 1, QImage::Format_ARGB32_Premultiplied);
            theirs.fill(ours);
            QPainter painter(&theirs);
            painter.setCompositionMode(qtMode);
            painter.fillRect(theirs.rect(), QColor(source));
            blendRow(&ours, &source, 1, mode, 255);
            for (const auto channel : std::array<int (*)(QRgb), 3>{qRed, qGreen, qBlue})
                QVERIFY2(std::abs(channel(ours) - channel(theirs.pixel(0, 0))) <= 2,
                         qPrintable(QString::number(int(mode))));
        }
    }

    void otherBlendModes()
    {
        const auto blended = [](BlendMode mode, QRgb back, QRgb source) {
            blendRow(&back, &source, 1, mode, 255);
            return back;
        };
        QCOMPARE(blended(BlendMode::Subtract, 0xff804020, 0xff208020), 0xff600000);
        QCOMPARE(blended(BlendMode::Divide, 0xff003380, 0xff00ff40), 0xff0033ff);
        QCOMPARE(blended(BlendMode::Colour, 0xff00ff00, 0xff101010), 0xff969696);
        QCOMPARE(blended(BlendMode::Saturation, 0xff00ff00, 0xff101010), 0xff969696);
        QCOMPARE(blended(BlendMode::Luminosity, 0xff101010, 0xff00ff00), 0xff969696);
        QCOMPARE(blended(BlendMode::Hue, 0xff404040, 0xffff0000), 0xff404040);
        QCOMPARE(blended(BlendMode::Multiply, 0, 0xff123456), 0xff123456);
    }

    void theBenchmarkFileOpens()
    {
        const LargeAseprite large = makeLargeAseprite(5, 3, 16);
        QCOMPARE(large.cels.size(), 15U);
        const Sprite sprite = m_art.import("large.aseprite", large.bytes)->sprite;
        QCOMPARE(sprite.atlas->frames.size(), 5U);
        QCOMPARE(sprite.atlas->layers.size(), 3);
    }
};

SPROUT_SUITE(AsepriteTest, "formats")

} // namespace sprout

#include "AsepriteTest.moc"
