#include "gamecore/base/Limits.h"
#include "gamecore/formats/Check.h"
#include "gamecore/project/References.h"
#include "tests/support/AsepriteMaker.h"
#include "tests/support/Packs.h"
#include "tests/support/PaintedArt.h"
#include "tests/support/SampleFiles.h"
#include "tests/support/Suite.h"

namespace sprout {

class BadArtTest : public QObject {
    Q_OBJECT

    static QString refusalOf(const Result<Import>& import) { return import ? QString() : import.problem().message(); }
    /// "place: cause" for the import's problems and the checks'.
    static QStringList findings(const Import& import)
    {
        QStringList all;
        for (const Problems& problems : {import.sprite.atlas->problems, checkSprite(import.sprite)}) {
            for (const Problem& problem : problems)
                all.append(problem.place + ": " + problem.cause);
        }
        return all;
    }
    static QByteArray blankAseprite(QSize size, int frames)
    {
        AsepriteMaker maker(size);
        for (int i = 1; i < frames; ++i)
            maker.addFrame();
        return maker.bytes();
    }
    static QByteArray atlasOf(const QByteArray& regions)
    {
        return "solid.png\n" + QByteArray(regions).replace(' ', "\nbounds:").replace(';', '\n');
    }

    const std::map<QString, QByteArray> m_samples = sampleFiles();
    const ArtFolder m_art;

private slots:
    void initTestCase()
    {
        m_art.write("sheet.png", m_samples.at("sheet.png"));
        m_art.paint("solid.png", "rrrrrr/rrrrrr");
    }

    void messagesNameTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const QByteArray& bytes, const QString& words) {
            QTest::newRow(name) << bytes << words;
        };
        row("empty.png", "", "is empty");
        row("text.png", "hello", "not a picture");
        row("text.aseprite", QByteArray(200, 'x'), "not an Aseprite file");
        row("art.psd", "8BPS", "PSD");
        row("hero.piskel", R"({"modelVersion":2,"piskel":{}})", "Piskel");
        row("hero.sff", "ElecbyteSpr", "MUGEN");
        row("hero.air", "[Begin Action 0]", "MUGEN");
        row("Animation.json", "{\r\n\"AN\": {}}", "Adobe Animate");
        row("spritemap1.json", "\xef\xbb\xbf{\"ATLAS\": {\"SPRITES\": []}}", "Adobe Animate");
        row("info.xml", "<?xml version=\"1.0\"?><plist/>", "not a Cocos sprite sheet");
        row("keyless.plist", "<plist><dict>\n<true/></dict></plist>", "line 2: expected <key>");
        row("rect.plist", QByteArray(m_samples.at("cocos.plist")).replace("{{0,0},{2,3}}", "{0,0}"),
            "frames.run_1.textureRect: expected 4 numbers");
        row("vertex.xml", QByteArray(m_samples.at("generic.xml")).replace("0 2 3</tri", "0 2 4</tri"), "no vertex 4");
        row("theme.tres", "[gd_resource type=\"Theme\"]\n[resource]", "holds no SpriteFrames");
        row("frames.res", "RSRC", "binary Godot resource");
        const QByteArray godot = m_samples.at("godot.tres");
        row("syntax.tres", QByteArray(godot).replace("2, 3)", "2, 3]"), "line 7: not a valid Godot resource");
        row("lost.tres", QByteArray(godot).replace("sheet", "gone"), "\"res://art/gone.png\" was not found");
        row("id.tres", QByteArray(godot).replace("(\"1_a", "(\"2"), "no ext_resource with the id \"2\"");
        row("circle.tres", QByteArray(godot).replace("ExtResource(\"1_a", "SubResource(\"AtlasTexture_c"), "64 levels");
        row("noise.tres", QByteArray(godot).replace("\"AtlasTexture\"", "\"NoiseTexture2D\""),
            "NoiseTexture2D: only picture files");
        row("hollow.gif", "GIF89a" + QByteArray::fromHex("0100 0100 000000 2c 0000 0000 0030 0030 00 02 00 3b"),
            "too little data for its 12288x12288");
        row("wide.tga", QByteArray(m_samples.at("indexed.tga")).replace(12, 2, "\x01\x40"), "16384 px");
        row("package.json", "{\"name\": 1}", "\"frames\" is missing");
        row("page.xml", "<html/>", "<html>");
        row("comma.json", "{\"frames\": [\n,]}", "line 2");
        row("typed.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": "wide", "h": 1}}]})",
            "frames[0].frame.w: expected a number");
        row("typed.xml", "<TextureAtlas>\n<SubTexture x='0' y='0' width='-1' height='1'/></TextureAtlas>",
            "line 2: expected a number from 0");
        row("typed.atlas", "sheet.png\nrun\nbounds:0,0,1", "line 3: expected a number");
        row("lost.atlas", "gone.png\nrun\nbounds:0,0,1,1", "\"gone.png\" was not found");
    }
    void messagesNameTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        const QString refusal = refusalOf(m_art.import(QTest::currentDataTag(), bytes));
        QVERIFY2(refusal.contains(words) && refusal.contains(QTest::currentDataTag()), qPrintable(refusal));
    }

    void foldersAndZipsOfOtherProgramsAreRefusedByName()
    {
        const std::map<QString, std::map<QString, QByteArray>> packs{
            {"Adobe Animate", {{"Animation.json", "{\"AN\": {}}"}, {"spritemap1.png", m_samples.at("sheet.png")}}},
            {"MUGEN", {{"hero.def", "[Info]"}, {"hero.sff", "ElecbyteSpr"}}}};
        for (const auto& [format, files] : packs) {
            const ArtFolder art;
            for (const auto& [name, bytes] : files)
                art.write("hero/" + name, bytes);
            QVERIFY(refusalOf(art.import("hero")).contains(format));
            QVERIFY(refusalOf(art.import("hero.zip", zipOf(files))).contains(format));
        }
    }

    void aHalfWrittenFileIsRefused()
    {
        for (const auto& [name, bytes] : m_samples) {
            // An atlas has no end mark, and a GIF may end after any frame.
            if (name.contains(".atlas"))
                continue;
            for (qsizetype length = 0; length < bytes.size() - 4; ++length) {
                const bool endsAfterFrame = name.endsWith(".gif") && length > 0 && bytes[length - 1] == 0 &&
                                            QByteArray("!,").contains(bytes[length]);
                QVERIFY2(endsAfterFrame || !m_art.import("cut-" + name, bytes.first(length)),
                         qPrintable(name + QString::number(length)));
            }
        }
    }

    void sideLimit()
    {
        QVERIFY(importSprite({{m_art.paint("wide.png", QString(limits::imageSide, u'r'))}}));
        QVERIFY(refusalOf(importSprite({{m_art.paint("wide.png", QString(limits::imageSide + 1, u'r'))}}))
                    .contains("16384 px"));
        QVERIFY(m_art.import("tall.ase", blankAseprite({1, limits::imageSide}, 1)));
        QVERIFY(refusalOf(m_art.import("tall.ase", blankAseprite({1, limits::imageSide + 1}, 1))).contains("16384 px"));
        QVERIFY(m_art.import("canvas.atlas", atlasOf("a 0,0,1,1;offsets:0,0,16384,1")));
        QVERIFY(refusalOf(m_art.import("canvas.atlas", atlasOf("a 0,0,1,1;offsets:0,0,16385,1"))).contains("16384 px"));
    }

    void pixelLimit()
    {
        QVERIFY(m_art.import("huge.ase", blankAseprite({4096, 4096}, 32)));
        QVERIFY(refusalOf(m_art.import("huge.ase", blankAseprite({4096, 4096}, 33))).contains("2 GiB"));
        QVERIFY(
            refusalOf(m_art.import("huge.atlas", atlasOf("a 0,0,16384,16384;b 1,0,16384,16384"))).contains("2 GiB"));
        QByteArray gif = m_samples.at("movie.gif");
        gif.insert(gif.size() - 1, gif.mid(gif.indexOf("!\xf9")).chopped(1))
            .replace(6, 4, QByteArray("\0\x40\0\x40", 4));
        QVERIFY(refusalOf(m_art.import("huge.gif", gif)).contains("2 GiB"));
    }

    void frameLimit()
    {
        QCOMPARE(m_art.import("long.ase", blankAseprite({1, 1}, limits::frames))->sprite.clips[0].steps.size(), 50000U);
        QVERIFY(
            refusalOf(m_art.import("long.ase", blankAseprite({1, 1}, limits::frames + 1))).contains("50000 frames"));
        const QString sheet = m_art.paint("cells.png", QStringList(251, QString(200, u'r')).join(u'/'));
        QVERIFY(refusalOf(importSprite({{sheet}, {SliceMode::Grid, {1, 1}}})).contains("50000 frames"));
    }

    void dataFileLimit()
    {
        const QByteArray atlas = atlasOf("a 0,0,1,1;").leftJustified(limits::dataFileBytes, ' ');
        QVERIFY(m_art.import("big.atlas", atlas));
        QVERIFY(refusalOf(m_art.import("big.atlas", atlas + ' ')).contains("64 MiB"));
    }

    void nestingLimit()
    {
        for (const int depth : {limits::nesting, limits::nesting + 1}) {
            const QByteArray lists = QByteArray(depth - 1, '[') + QByteArray(depth - 1, ']');
            const QByteArray json = "{\"x\": " + lists + ',' + m_samples.at("tagged.json").mid(1);
            const QByteArray elements = QByteArray("<a>").repeated(depth - 1) + QByteArray("</a>").repeated(depth - 1);
            const QByteArray xml = QByteArray(m_samples.at("sparrow.xml")).replace("</Tex", elements + "</Tex");
            AsepriteMaker groups({1, 1});
            for (int i = 0; i < depth; ++i)
                groups.addLayer("group", {.type = 1, .depth = i});
            const QByteArray arrays = QByteArray(elements).replace("a>", "array>");
            const QByteArray plist = "<plist><array>" + arrays + "</array></plist>";
            const QByteArray godot = m_samples.at("godot.tres") + "\nx = [" + lists + ']';
            for (const QByteArray& bytes : {json, xml, plist, godot, groups.bytes()})
                QCOMPARE(refusalOf(m_art.import("deep", bytes)).section(": ", 1).contains("64 levels"),
                         depth > limits::nesting);
        }
    }

    void aBinaryPlistCannotUnfoldWithoutEnd()
    {
        // Each list holds the next one twice.
        constexpr char lists = 40;
        QByteArray plist = "bplist00";
        QByteArray table;
        for (char list = 0; list <= lists; ++list) {
            table += char(plist.size());
            plist += list < lists ? '\xa2' + QByteArray(2, char(list + 1)) : QByteArray("\x09");
        }
        const auto number = [](qsizetype value) { return QByteArray(7, 0) + char(value); };
        plist += table + QByteArray(6, 0) + "\1\1" + number(table.size()) + number(0) + number(plist.size());
        QVERIFY(refusalOf(m_art.import("bomb.plist", plist)).contains("64 MiB"));
    }

    void aCelCannotLieAboutItsSize()
    {
        AsepriteMaker maker({1, 1});
        maker.addLayer("bomb");
        maker.addCel({}, {16384, 16384}, zlibCompressed("tiny"));
        QVERIFY(refusalOf(m_art.import("bomb.ase", maker.bytes())).contains("damaged"));
    }

    void cancellingStopsTheImport()
    {
        Progress progress;
        progress.cancel();
        QVERIFY(refusalOf(importSprite({{m_art.path("sheet.png")}}, &progress)).contains("cancelled"));
    }

    void checksNameTheFrameAndTheReason_data()
    {
        QTest::addColumn<QByteArray>("regions");
        QTest::addColumn<QString>("finding");
        const auto row = [](const char* name, const QByteArray& regions, const QString& finding) {
            QTest::newRow(name) << regions << finding;
        };
        row("aliases and a gap are fine", "a 0,0,2,2;b 0,0,2,2;c 3,0,2,2", "");
        row("bounds", "a 5,0,2,2", "frame a: its region, 2x2 at 5, 0, is out of bounds");
        row("overlap", "a 0,0,2,2;b 1,0,2,2", "frame b: its region overlaps that of a");
        row("bleeding", "a 0,0,2,2;b 2,0,2,2", "frame b: no gap between it and a");
        row("sizes", "a 0,0,2,2;offsets:1,0,2,2", "frame a: contradictory sizes");
        row("numbering", "a1 0,0,2,2;a3 0,0,2,2", "frame a3: gap in the numbering: 2 is missing");
    }
    void checksNameTheFrameAndTheReason()
    {
        QFETCH(QByteArray, regions);
        QFETCH(QString, finding);
        const QStringList found = findings(*m_art.import("checked.atlas", atlasOf(regions)));
        QCOMPARE(found.size(), finding.isEmpty() ? 0 : 1);
        QCOMPARE(found.value(0).left(finding.size()), finding);
    }

    void aTagPastTheLastFrameIsClamped()
    {
        const Import import =
            *m_art.import("tag.json", QByteArray(m_samples.at("tagged.json")).replace("\"to\": 1", "\"to\": 9"));
        QCOMPARE(import.sprite.clips[0].steps.size(), 2U);
        QCOMPARE(findings(import), QStringList{"tag run: runs to frame 9, past the last frame, 1"});
    }

    void aGridSaysWhatIsLeftOver()
    {
        QCOMPARE(findings(*importSprite({{m_art.path("solid.png")}, {SliceMode::Grid, {4, 2}}})),
                 QStringList{": the grid has 2 px left over on the right and 0 px at the bottom"});
    }

    void aJumpingPivotLeadsToItsStep()
    {
        Sprite sprite = paintedSprite("run:ab");
        sprite.clips[0].steps[1].pivot.x += 1;
        QVERIFY(checkSprite(sprite).empty());
        sprite.clips[0].steps[1].pivot.x += 12;
        const Problem problem = checkSprite(sprite).at(0);
        QCOMPARE(problem.cause, "the pivot jumps by 13 px in clip run");
        QCOMPARE(std::tuple(problem.sprite, problem.clip, problem.frame), std::tuple(sprite.id, Id("run"), 1));
    }

    void eventsThatNameSomethingMissing()
    {
        Sprite sprite = paintedSprite("run:ab");
        sprite.clips[0].steps[1].events = {{.kind = EventKind::Shake, .sound = "unused", .shake = "boom"}};
        Content content;
        content.sprites.put(sprite);
        const Problems problems = checkReferences(content);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].cause, "names the missing shake \"boom\"");
        QCOMPARE(std::tuple(problems[0].clip, problems[0].frame), std::tuple(Id("run"), 1));
        content.shakes.put({.id = "boom"});
        QVERIFY(checkReferences(content).empty());
    }
};

SPROUT_SUITE(BadArtTest, "formats")

} // namespace sprout

#include "BadArtTest.moc"
