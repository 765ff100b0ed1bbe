#include "gamecore/formats/Check.h"
#include "gamecore/formats/write/Naming.h"
#include "gamecore/project/Additions.h"
#include "gamecore/project/Project.h"
#include "gamecore/project/guess/PackGuess.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/Packs.h"
#include "tests/support/SampleFiles.h"
#include "tests/support/Suite.h"

#include <QDir>

namespace sprout {

/// Folders and zips, as they are sold.
class ArtPackTest : public QObject {
    Q_OBJECT

    static QByteArray strip(int count, int columns = 0)
    {
        return pngOf(sheetOfFigures(count, {48, 48}, {14, 12, 20, 34}, columns));
    }
    /// "clip=steps" for each clip.
    static QString clipsOf(const Sprite& sprite)
    {
        QStringList clips;
        for (const Clip& clip : sprite.clips)
            clips << clip.name + u'=' + QString::number(clip.steps.size());
        return clips.join(u' ');
    }
    static QString clipsOf(const Source& source) { return clipsOf(importSprite(source)->sprite); }
    static QString guessedClipsOf(const Source& source)
    {
        return clipsOf(withGuessedSlicing(source, *loadPictures(source)));
    }
    static QStringList labelsOf(const std::vector<PackOffer>& offers)
    {
        QStringList labels;
        std::ranges::transform(offers, std::back_inserter(labels), &PackOffer::label);
        return labels;
    }
    Source zipped(const QByteArray& bytes) const { return {{m_art->write("Hero Pack.zip", bytes)}}; }
    QString refusalOf(const QByteArray& zip) const { return importSprite(zipped(zip)).problem().message(); }
    Sprite savedAndOpened(const Sprite& sprite) const
    {
        const QTemporaryDir project;
        Content content = *builtInContent();
        content.sprites.put(sprite);
        saveProject(project.path(), content, *builtInContent()).orThrow();
        return *loadProject(project.path(), *builtInContent())->content->sprites.find(sprite.id);
    }

    const std::map<QString, QByteArray> m_samples = sampleFiles();
    std::unique_ptr<ArtFolder> m_art;

private slots:
    void init() { m_art = std::make_unique<ArtFolder>(); }

    void stripsFramesAnimationsAndMisfitsShareAFolder()
    {
        m_art->write("Attack1.png", strip(5));
        m_art->write("Attack2.png", strip(7, 4));
        m_art->write("Run (48x48).png", strip(6));
        m_art->write("jump_1.png", strip(1));
        m_art->write("jump_2.png", strip(1));
        m_art->write("roll.gif", m_samples.at("movie.gif"));
        m_art->paint("shadow.png", "rrr");
        const QString clips = "Attack1=5 Attack2=7 jump=2 roll=2 Run=6 shadow=1";
        QCOMPARE(guessedClipsOf({{m_art->path()}}), clips);
        QCOMPARE(clipsOf({{m_art->path()}, {SliceMode::AutoGrid}}), clips);
        const Sprite stated = importSprite({{m_art->path()}, {SliceMode::Grid, {48, 48}}})->sprite;
        QCOMPARE(clipsOf(stated), clips);
        QVERIFY(stated.atlas->problems.at(0).message().contains("shadow: a cell of 48x48 does not fit"));
    }

    void aLoneStripIsNamedAfterItsFile()
    {
        QCOMPARE(clipsOf({{m_art->write("run_strip4.png", strip(4))}, {SliceMode::AutoGrid}}), "run=4");
    }

    void aZipIsReadAsDownloaded()
    {
        Source source = zipped(zipOf({{"Hero/Sprites/Idle.png", strip(4)},
                                      {"Hero/Sprites/Läuft.png", strip(6)},
                                      {"Hero/Preview.gif", m_samples.at("movie.gif")},
                                      {"Hero/License.txt", "CC0"},
                                      {"Hero/package.json", "{}"},
                                      {"__MACOSX/Hero/Sprites/._Idle.png", "junk"}}));
        QCOMPARE(labelsOf(offersIn(source)), QStringList{""});
        QCOMPARE(guessedClipsOf(source), "Idle=4 Läuft=6");
        const Sprite sprite = importSprite(source)->sprite;
        QCOMPARE(sprite.name, "Hero Pack");
        QCOMPARE(sprite.atlas->files, source.paths);
    }

    void aZipMayHoldAnAtlas()
    {
        const Source source =
            zipped(zipOf({{"a/hash.json", m_samples.at("hash.json")}, {"a/sheet.png", m_samples.at("sheet.png")}}));
        QCOMPARE(spellings(importSprite(source)->sprite), QStringList({sampleShape, sampleShape}));
        QCOMPARE(labelsOf(offersIn(source)), QStringList{"hash.json"});
        QCOMPARE(clipsOf(offersIn(source)[0].source), "run=2");
    }

    void aZipWritesNothingWhateverItsPaths()
    {
        QCOMPARE(clipsOf(zipped(zipOf({{"../a_1.png", strip(1)}, {"/a_2.png", strip(1)}, {"..\\a_3.png", strip(1)}}))),
                 "a=3");
        QCOMPARE(QDir(m_art->path()).entryList(QDir::Files), QStringList{"Hero Pack.zip"});
    }

    void aBadZipNamesItsCause()
    {
        const QByteArray good = zipOf({{"run.png", strip(2)}});
        QVERIFY(refusalOf(good.first(good.size() / 2)).contains("truncated or damaged"));
        QVERIFY(refusalOf(QByteArray(good).replace("IDAT", "IDAX")).contains("run.png: is truncated or damaged"));
        QVERIFY(refusalOf(zipOf({{"run.png", strip(2)}}, 10)).contains("run.png: is truncated or damaged"));
        QVERIFY(refusalOf(zipOf({{"a.png", "x"}, {"b.png", "x"}}, 600 << 20)).contains("limit of 1024 MiB"));
        QVERIFY(refusalOf(zipOf({{"a.json", "x"}}, 65 << 20)).contains("limit of 64 MiB"));
        QVERIFY(refusalOf(zipOf({{"notes.txt", "x"}})).contains("no pictures"));
        QVERIFY(refusalOf(zipOf({{"art/run.png", "x"}})).contains("Hero Pack.zip/art/run.png: "));
    }

    void charactersAreOfferedApart()
    {
        std::map<QString, QByteArray> files;
        for (const QString folder : {"Flying Eye/PNG/", "Fire Imp/PNG/"}) {
            for (const char* name : {"Idle.png", "Take Hit.png", "Crouch Idle.png", "Crouch Walk.png"})
                files["Monsters/" + folder + name] = strip(int(folder.size()) - 10);
        }
        const std::vector<PackOffer> offers = offersIn(zipped(zipOf(files)));
        QCOMPARE(labelsOf(offers), QStringList({"Fire Imp", "Flying Eye", ""}));
        QCOMPARE(importSprite(offers[1].source)->sprite.name, "Flying Eye");
        QCOMPARE(guessedClipsOf(offers[1].source), "Crouch Idle=5 Crouch Walk=5 Idle=5 Take Hit=5");
    }

    void soAreThoseOfOneFolderWithoutItsPreview()
    {
        for (const char* name : {"p1_stand", "p1_jump", "p2_stand", "p2_walk1", "p2_walk2", "preview"})
            m_art->write(QString(name) + ".png", strip(1));
        const std::vector<PackOffer> offers = offersIn({{m_art->path()}});
        QCOMPARE(labelsOf(offers), QStringList({"p1", "p2", ""}));
        QCOMPARE(clipsOf(offers[1].source), "p2_stand=1 p2_walk=2");
        QCOMPARE(offers[2].source.leftOut, QStringList{"preview"});
    }

    void eachThingOfAPackIsOffered_data()
    {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("offers"); // Each with the clips that it gives; the whole pack is "*".
        const auto row = [](const char* name, const QString& files, const QString& offers) {
            QTest::newRow(name) << files << offers;
        };
        row("standing poses", "bat,bat_fly,snail,snail_walk,snail_hit,snail_shell",
            "snail: snail=1 snail_hit=1 snail_shell=1 snail_walk=1|bat: bat=1 bat_fly=1|*");
        row("names that start alike", "ooze,ooze_dead,ooze_hit,oozeRed,oozeRed_dead,oozeRed_hit",
            "ooze: ooze=1 ooze_dead=1 ooze_hit=1|oozeRed: oozeRed=1 oozeRed_dead=1 oozeRed_hit=1|*");
        row("a name that is a move", "bat,bat_fly,fly,fly_dead", "bat: bat=1 bat_fly=1|fly: fly=1 fly_dead=1|*");
        row("lone sheets and props", "Hero/Idle,Hero/Run,Hero/Sit,Enemies/ooze,Enemies/bat,coin_1,coin_2,sky",
            "Hero: Idle=1 Run=1 Sit=1|bat: bat=1|ooze: ooze=1|coin: coin=2|sky: sky=1|*");
        row("props in its folder", "Hero/Idle,Hero/Run,Hero/coin", "Hero: Idle=1 Run=1|coin: coin=1|*");
        row("no moves named", "Imp/Sprites/1,Imp/Sprites/2,Ghost/Sprites/appear", "Ghost: appear=1|Imp: Imp=2|*");
        row("moves in their names",
            "Bat/PNG/Attack,Elf/PNG/Attack,Fire Imp/PNG/Attack,Fire Imp/PNG/a,Flying Eye/PNG/a,Orc/PNG/a,Rat/PNG/a",
            "Bat: Attack=1|Elf: Attack=1|Fire Imp: a=1 Attack=1|Flying Eye: a=1|Orc: a=1|Rat: a=1|*");
        row("namesakes", "Red/Elf/idle,Red/Elf/run,Blue/Elf/idle,Blue/Elf/run,Orc/idle,Orc/run",
            "Elf (Blue): idle=1 run=1|Elf (Red): idle=1 run=1|Orc: idle=1 run=1|*");
        row("one character", "idle/1,run/1,climb/1,wall,wall_jump", "*");
        row("one that neither idles nor runs", "jump/1,jump/2,attack/1", "*");
    }
    void eachThingOfAPackIsOffered()
    {
        QFETCH(QString, files);
        QFETCH(QString, offers);
        std::map<QString, QByteArray> zip;
        for (const QString& name : files.split(u','))
            m_art->write("pack/" + name + ".png", zip["pack/" + name + ".png"] = strip(1));
        for (const Source& source : {Source{{m_art->path("pack")}}, zipped(zipOf(zip))}) {
            QStringList found;
            for (const PackOffer& offer : offersIn(source))
                found << (offer.label.isEmpty() ? "*" : offer.label + ": " + clipsOf(offer.source));
            QCOMPARE(found.join(u'|'), offers);
        }
    }

    void picturesThatCannotBeReadDoNotStopTheRest()
    {
        const QByteArray gif = m_samples.at("movie.gif");
        const std::map<QString, QByteArray> files{{"cut.gif", gif.chopped(8)},
                                                  {"cut2.png", strip(3).first(60)},
                                                  {"good.png", strip(2)},
                                                  {"wide.png", pngOf(QImage(16385, 1, QImage::Format_Mono))}};
        for (const auto& [name, bytes] : files)
            m_art->write("pack/" + name, bytes);
        for (const Source& source : {Source{{m_art->path("pack")}}, zipped(zipOf(files))}) {
            const std::vector<SourcePicture> pictures = *loadPictures(source);
            const auto causeOf = [&](int i) { return pictures.at(i).problem.value_or(Problem()).message(); };
            QVERIFY(causeOf(0).startsWith(source.paths[0] + "/cut.gif: "));
            QVERIFY(causeOf(1).contains("cut2.png: is truncated"));
            QCOMPARE(pictures.at(2).image.size(), QSize(96, 48));
            QVERIFY(causeOf(3).contains("16384"));
            // A reload must keep the last good art.
            QVERIFY(!importSprite(source));
        }
        QVERIFY(!loadPictures(zipped(zipOf({{"a.png", "x"}, {"b.png", "x"}}))));
    }

    void norDoesAWrongChecksumInAZip()
    {
        Source source = zipped(zipOf({{"a.png", "spoilt"}, {"b.png", strip(1)}}).replace("spoilt", "SPOILT"));
        QCOMPARE(loadPictures(source)->at(0).problem.value_or(Problem()).cause, "is truncated or damaged");
        source.leftOut = QStringList{"a"};
        QCOMPARE(clipsOf(source), "b=1");
    }

    void aProjectKeepsHowAPackIsRead()
    {
        for (const char* name : {"hero/idle.png", "hero/run.png", "hero/face.png", "foe/idle.png"})
            m_art->write(name, strip(4));
        const Sprite sprite = importSprite({.paths = {QDir::cleanPath(m_art->path())},
                                            .slicing = {.mode = SliceMode::Grid, .columns = 2, .rows = 1},
                                            .colourKey = {{0xff010203, 0xff040506}, 7, true},
                                            .part = "hero/",
                                            .leftOut = {"face"},
                                            .slicingOf = {{"run", {SliceMode::Grid, {48, 48}}}}})
                                  ->sprite;
        const Sprite opened = savedAndOpened(sprite);
        QCOMPARE(clipsOf(opened), "idle=2 run=4");
        QVERIFY(opened.source.slicingOf == sprite.source.slicingOf &&
                opened.source.colourKey == sprite.source.colourKey);
    }

    void tuningMadeOnAnEarlierGuessKeepsItsFrames()
    {
        m_art->write("idle.png", pngOf(sheetOfFigures(4, {120, 80}, {46, 44, 22, 30})));
        for (const QString& path : {m_art->path("idle.png"), m_art->path()}) {
            Sprite sprite = importSprite({{path}, {SliceMode::Grid, {40, 40}}})->sprite;
            sprite.source.slicing = {SliceMode::AutoGrid};
            sprite.clips[0].steps[2].hitBoxes = {{.box = {1, 2, 3, 4}}};
            const Sprite opened = savedAndOpened(sprite);
            QVERIFY(opened.clips == sprite.clips);
            QCOMPARE(spellings(opened), spellings(sprite));
        }
    }

    void clipsNamedByEarlierRulesStayAsTheyWere()
    {
        for (int number = 0; const char* name : {"Fall (48x48).png", "p1_stand.png", "p2_stand.png"})
            m_art->write(name, strip(++number));
        Sprite sprite = importSprite({{m_art->path()}})->sprite;
        auto earlier = std::make_shared<Atlas>(*sprite.atlas);
        earlier->tags = {{"Fall (48x", {0}}, {"p_stand", {1, 2}}};
        sprite.atlas = earlier;
        sprite.clips.clear();
        addClipsOfTags(sprite);
        sprite.clips[1].steps[1].armour = 5;
        const Sprite opened = savedAndOpened(savedAndOpened(sprite));
        QCOMPARE(clipsOf(opened), "Fall (48x=1 p_stand=2");
        QVERIFY(opened.clips[1].steps == sprite.clips[1].steps);
    }

    void slicedCellsMayTouchAndAreExportedWithoutTheirHints()
    {
        m_art->paint("tight/Run (2x1).png", "rrgg");
        m_art->paint("tight/hop_strip2.png", "rrgg");
        const Sprite sprite = importSprite({{m_art->path("tight")}, {SliceMode::Grid, {2, 1}}})->sprite;
        Problems problems = checkSprite(sprite);
        QCOMPARE(exportedFrameNames(sprite, ExportFormat::Sparrow, problems).join(u' '), "hop_0 hop_1 Run_0 Run_1");
        QVERIFY(problems.empty());
    }

    void aCharactersBareNameBelongsToIt()
    {
        for (const char* name : {"mouse", "mouse_walk", "mousetrap"})
            m_art->paint(QString("cast/%1.png").arg(name), "r");
        QCOMPARE(clipsOf(offersIn({{m_art->path("cast")}})[0].source), "mouse=1 mouse_walk=1");
    }
};

SPROUT_SUITE(ArtPackTest, "project formats")

} // namespace sprout

#include "ArtPackTest.moc"
