#include "gamecore/formats/Check.h"
#include "gamecore/formats/image/PngWriter.h"
#include "gamecore/repaint/Rematch.h"
#include "tests/support/SampleFiles.h"
#include "tests/support/Suite.h"

namespace sprout {

class SheetFileTest : public QObject {
    Q_OBJECT

    Sprite sparrowOf(const QByteArray& attributes) const
    {
        return m_art
            .import("a.xml",
                    "<TextureAtlas imagePath='sheet.png'><SubTexture name='a' " + attributes + "/></TextureAtlas>")
            ->sprite;
    }
    /// `frame` and `metadata` are like "key=<value/>;key=text".
    Sprite cocosOf(const QString& frame, const QString& metadata = "textureFileName=sheet.png") const
    {
        const auto dict = [](const QString& members) {
            QString xml = "<dict>";
            for (const QString& member : members.split(u';')) {
                const QString value = member.section(u'=', 1);
                xml += "<key>" + member.section(u'=', 0, 0) + "</key>" +
                       (value.startsWith(u'<') ? value : "<string>" + value + "</string>");
            }
            return xml + "</dict>";
        };
        const QString root = dict("frames=" + dict("a=" + dict(frame)) + ";metadata=" + dict(metadata));
        return m_art.import("a.plist", ("<plist>" + root + "</plist>").toUtf8())->sprite;
    }
    /// Frames of these names show the pixels of "rgbw" in turn.
    Sprite asepriteSheetOf(const QStringList& names, const QString& meta) const
    {
        QStringList frames;
        for (const QString& name : names)
            frames += QString(R"("%1": {"frame": {"x": %2, "y": 0, "w": 1, "h": 1}})").arg(name).arg(frames.size());
        const QString json = R"({"frames": {%1}, "meta": {"app": "www.aseprite.org", "image": "row.png", %2}})";
        return m_art.import("a.json", json.arg(frames.join(u','), meta).toUtf8())->sprite;
    }
    static QString picturesOf(const Sprite& sprite)
    {
        QStringList clips;
        for (const Clip& clip : sprite.clips) {
            QString& pictures = clips.emplace_back();
            for (const Step& step : clip.steps)
                pictures += spelling(sprite.frameOf(step).untrimmed());
        }
        return clips.join(u' ');
    }

    const std::map<QString, QByteArray> m_samples = sampleFiles();
    const ArtFolder m_art;

private slots:
    void initTestCase()
    {
        m_art.write("sheet.png", m_samples.at("sheet.png"));
        m_art.paint("row.png", "rgbw");
    }

    void premultipliedPagesGetTheirColoursBack()
    {
        QImage page = spelledImage("hhg");
        page.setPixel(0, 0, 0x80800000);
        m_art.write("glow.png", encodePng(page));
        const QByteArray pages = "glow.png\npma: true\na\nbounds:0,0,3,1\n\nglow.png\npma:false\nb\nbounds:0,0,3,1\n";
        QCOMPARE(spellings(m_art.import("glow.atlas", pages)->sprite), QStringList({"hhg", "?hg"}));
        QCOMPARE(spellings(cocosOf("frame={{0,0},{3,1}}", "textureFileName=glow.png;premultiplyAlpha=<true/>")),
                 QStringList{"hhg"});
    }

    void innerPaddingIsNotPartOfTheFrame()
    {
        m_art.paint("padded.png", "..../.rg./....");
        const Sprite sprite = m_art
                                  .import("padded.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 4, "h": 3},
            "spriteSourceSize": {"x": 1, "y": 0, "w": 2, "h": 1}, "sourceSize": {"w": 3, "h": 2}}],
            "meta": {"app": "www.aseprite.org"}})")
                                  ->sprite;
        QCOMPARE(spellings(sprite), QStringList{".rg/..."});
        QVERIFY(sprite.atlas->problems.empty());
    }

    void ignoredEmptyFramesKeepTheirPlaces_data()
    {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("pictures");
        const auto row = [](const char* name, const QString& names, const QString& pictures) {
            QTest::newRow(name) << names << pictures;
        };
        row("none", "a 0.ase,a 1.ase,a 2.ase,a 3.ase", "rg bw");
        row("in the middle", "a 0.ase,a 2.ase,a 3.ase", "r. gb");
        row("the first", "a 1.ase,a 2.ase,a 3.ase", ".r gb");
        row("bare numbers", "1,2,3", ".r gb");
        row("counted from one", "a_001,a_002,a_003,a_004", "rg bw");
        row("counted from one, with a gap", "a_001,a_002,a_004", "rg .b");
        row("split tags", "a #blink 0.ase,a #run 0.ase,a #run 1.ase", "r. gb");
        row("named by tag", "blink_0,blink_1,run_1", "rg .b");
        row("split layers", "a (x) 0.ase,a (x) 1.ase,a (y) 0.ase,a (y) 1.ase", "rg bw");
        row("the last", "a 0.ase,a 1.ase,a 2.ase", "rg b.");
        row("split layers, with gaps", "a (x) 0.ase,a (x) 2.ase,a (y) 1.ase,a (y) 3.ase", "r. g.");
        row("split layers and tags", "a (x) #run 0.ase,a (y) #blink 1.ase,a (y) #run 1.ase", ".. r.");
    }
    void ignoredEmptyFramesKeepTheirPlaces()
    {
        QFETCH(QString, names);
        QFETCH(QString, pictures);
        const Sprite sprite = asepriteSheetOf(names.split(u','), R"(
            "frameTags": [{"name": "blink", "from": 0, "to": 1}, {"name": "run", "from": 2, "to": 3}],
            "slices": [{"name": "hit", "keys": [{"frame": 3, "bounds": {"x": 0, "y": 0, "w": 1, "h": 1}}]}])");
        QCOMPARE(picturesOf(sprite), pictures);
        QCOMPARE(sprite.clips[1].steps[0].hitBoxes.size(), 0U);
        QCOMPARE(sprite.clips[1].steps[1].hitBoxes.size(), 1U);
        QCOMPARE(sprite.atlas->problems.size(), std::size_t(pictures.contains(u'.')));
    }

    void everyLayerGetsItsEmptyFramesBack()
    {
        const Sprite sprite = asepriteSheetOf({"a (x) 0.ase", "a (x) 2.ase", "a (y) 1.ase"}, R"("frameTags": [])");
        QCOMPARE(picturesOf(sprite), "r.g .b.");
    }

    void tagsThatWereNotExportedAddNoEmptyFrames()
    {
        const QString tags = R"("frameTags": [{"name": "a", "from": 0, "to": 1}, {"name": "b", "from": 2, "to": 3}])";
        QCOMPARE(asepriteSheetOf({"a 0.ase", "a 1.ase"}, tags).atlas->frames.size(), 2U);
    }

    void tuningMadeWithoutTheEmptyFramesStaysOnItsPictures()
    {
        // With the names numbered through, the sheet reads as it does in a project that knew of no empty frames.
        const QString tags = R"("frameTags": [{"name": "run", "from": 2, "to": 3}])";
        Sprite tuned = asepriteSheetOf({"a 0.ase", "a 1.ase", "a 2.ase", "a 3.ase"}, tags);
        tuned.clips[0].steps[0].hitBoxes = {{.damage = 21}};
        tuned.clips[0].steps[1].hitBoxes = {{.damage = 22}};
        const Sprite sprite = rematch(tuned, asepriteSheetOf({"a 0.ase", "a 2.ase", "a 3.ase", "a 4.ase"}, tags).atlas);
        QCOMPARE(picturesOf(sprite), "gbw");
        QCOMPARE(sprite.clips[0].steps[1].hitBoxes.at(0).damage, 21);
        QCOMPARE(sprite.clips[0].steps[2].hitBoxes.at(0).damage, 22);
    }

    void nestedRepeatsArePlayedOutInJsonToo()
    {
        const QString tags = R"("frameTags": [{"name": "all", "from": 0, "to": 3},
                                              {"name": "spin", "from": 1, "to": 2, "repeat": "2"}])";
        QCOMPARE(picturesOf(asepriteSheetOf({"0", "1", "2", "3"}, tags)), "rgbgbw gb");
    }

    void aSheetOfDoubleResolutionIsDrawnAtHalfSize()
    {
        const Sprite sprite = asepriteSheetOf({"a"}, R"("scale": "2")");
        QCOMPARE(sprite.scale, 0.5);
        QCOMPARE(spellings(sprite), QStringList{"r"});
        QCOMPARE(asepriteSheetOf({"a"}, R"("scale": 0.25)").scale, 4);
        QCOMPARE(asepriteSheetOf({"a"}, R"("scale": 0)").scale, 1);
    }

    void polygonsLeaveOutTheirNeighbours()
    {
        m_art.paint("tight.png", "rrrb/rrbb/rbbb");
        const Sprite sprite = m_art
                                  .import("tight.json", R"({"frames": {
            "red": {"frame": {"x": 0, "y": 0, "w": 3, "h": 3},
                "verticesUV": [[0, 0], [3, 0], [0, 3]], "triangles": [[0, 1, 2]]},
            "blue": {"frame": {"x": 1, "y": 0, "w": 3, "h": 3}, "rotated": true,
                "verticesUV": [[4, 0], [4, 3], [1, 3]], "triangles": [[0, 1, 2]]},
            "whole": {"frame": {"x": 0, "y": 0, "w": 3, "h": 3}}}})")
                                  ->sprite;
        QCOMPARE(spellings(sprite), QStringList({"rrr/rr./r..", "bbb/.bb/..b", "rrr/rrb/rbb"}));
        QVERIFY(checkSprite(sprite).empty());
        QCOMPARE(spellings(cocosOf("textureRect={{0,0},{3,3}};verticesUV=0 0 3 0 0 3;triangles=0 1 2",
                                   "textureFileName=tight.png")),
                 QStringList{"rrr/rr./r.."});
    }

    void pivotsOfGenericXmlAndCocos()
    {
        for (const char* name : {"generic.xml", "cocos.plist"})
            QCOMPARE(m_art.import(name, m_samples.at(name))->sprite.atlas->frames[0].pivot, Vector2(2, 6));
    }

    void sparrowFlipsTheWholeCanvas()
    {
        const QByteArray canvas = " frameX='-1' frameY='0' frameWidth='3' frameHeight='4' ";
        QCOMPARE(spellings(sparrowOf("x='0' y='0' width='2' height='3' flipX='true'" + canvas)),
                 QStringList{".r./.g./wb./..."});
        QCOMPARE(spellings(sparrowOf("x='3' y='0' width='3' height='2' rotated='true' flipY='true'" + canvas)),
                 QStringList{".../.bw/.g./.r."});
    }

    void aCanvasGrowsToHoldItsFrameAndKeepsItsFooting()
    {
        const Sprite sprite =
            sparrowOf("x='0' y='0' width='2' height='3' frameX='1' frameY='-1' frameWidth='2' frameHeight='3'");
        QCOMPARE(spellings(sprite), QStringList{".../r../g../bw."});
        QCOMPARE(sprite.clips[0].steps[0].pivot, Vector2(2, 3));
    }

    void cocosReadsEveryFormat_data()
    {
        QTest::addColumn<QString>("frame");
        QTest::newRow("0") << "x=<integer>0</integer>;y=<integer>0</integer>;width=<integer>2</integer>;height=3;"
                              "offsetX=<real>-0.5</real>;offsetY=<real>0.5</real>;originalWidth=-5;originalHeight=6";
        QTest::newRow("1") << "frame={{0, 0}, {2, 3}};offset={-0.5, 0.5};sourceSize={5, 6}";
        QTest::newRow("2, with a rounded offset")
            << "frame={{3,0},{2,3}};rotated=<true/>;offset={-1,1};sourceColorRect={{1,1},{2,3}};sourceSize={5,6}";
    }
    void cocosReadsEveryFormat()
    {
        QFETCH(QString, frame);
        QCOMPARE(spellings(cocosOf(frame)), QStringList{sampleShape});
    }

    void cocosAliasesAreFramesToo()
    {
        const Sprite sprite = cocosOf("textureRect={{0,0},{1,1}};aliases=<array><string>b</string></array>");
        QCOMPARE(spellings(sprite), QStringList({"r", "r"}));
        QCOMPARE(sprite.atlas->frames[1].name, "b");
    }

    void aBinaryPlistReadsLikeAnXmlOne()
    {
        QCOMPARE(spellings(m_art.import("binary.plist", m_samples.at("binary.plist"))->sprite),
                 QStringList({sampleShape, sampleShape}));
    }
};

SPROUT_SUITE(SheetFileTest, "formats")

} // namespace sprout

#include "SheetFileTest.moc"
