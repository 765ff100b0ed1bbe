#include "gamecore/base/Files.h"
#include "gamecore/formats/Import.h"
#include "gamecore/project/Review.h"
#include "gamecore/repaint/Rematch.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/PaintedArt.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace sprout {

class ProjectTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder->filePath(name); }
    Sprite spriteAt(const QString& stem, Id id, const QString& tags) const
    {
        Sprite sprite = importSprite({{writePaintedSheet(path(stem), tags)}})->sprite;
        sprite.id = id;
        return sprite;
    }
    Project reopened(const Content& content, const QString& name = "game") const
    {
        saveProject(path(name), content, m_base).orThrow();
        return *loadProject(path(name), m_base);
    }
    Content withTunedHero() const
    {
        Content content = m_base;
        content.editClip({"hero", "hit"}, [](Clip& clip) {
            clip.steps[1].duration = Ticks(2);
            clip.steps[1].hitBoxes = {{.box = {1, 2, 3, 4}, .damage = 30}};
        });
        return content;
    }
    QString checkOutAssets() const
    {
        for (QDirIterator file(":/assets", QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            const QString name = file.next();
            writeFile(path(name.mid(2)), *readFile(name)).orThrow();
        }
        return path("assets");
    }

    QStringList messagesOf(const QByteArray& entries) const
    {
        writeFile(path("game/project.json"), R"({"format": "sproutbrawl-project", "version": 1, )" + entries + '}')
            .orThrow();
        QStringList messages;
        for (const Problem& problem : review(*loadProject(path("game"), m_base)->content, m_base))
            messages.append(problem.message());
        return messages;
    }

    QByteArray savedText() const { return *readFile(path("game/project.json")); }

    std::unique_ptr<QTemporaryDir> m_folder;
    Content m_base;

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_base = {};
        m_base.sprites.put(spriteAt("base/hero", "hero", "idle:ab hit:cde"));
        for (const Id id : {Id("tap"), Id("hit"), Id("quake")})
            m_base.shakes.put({.id = id, .name = id.toString()});
    }

    void onlyDifferencesAreSaved()
    {
        Content content = m_base;
        content.shakes.edit("hit", [](Shake& shake) { shake.strength = 2; });
        content.shakes.remove("tap");
        QVERIFY(*reopened(content).content == content);
        QCOMPARE(savedText(), R"({
  "format": "sproutbrawl-project",
  "version": 2,
  "deleted": {"shakes": ["tap"]},
  "shakes": [{"id": "hit", "name": "hit", "strength": 2}]
}
)");
    }

    void tuningFollowsACanvasThatWasResizedWhileClosed()
    {
        const QImage art = paintSheet("a");
        QVERIFY(art.save(path("own.png")));
        Sprite sprite = importSprite({{path("own.png")}})->sprite;
        sprite.clips[0].steps[0].pivot = {8, 14};
        sprite.clips[0].steps[0].hurtBoxes = {{5, 4, 6, 10}};
        Content content = m_base;
        content.sprites.put(sprite);
        QVERIFY(saveProject(path("game"), content, m_base));

        QVERIFY(art.copy(-7, -3, 40, 30).save(path("own.png")));
        const ContentPtr opened = loadProject(path("game"), m_base)->content;
        const Step& step = opened->sprites.find("own")->clips[0].steps[0];
        QVERIFY(step.pivot == Vector2(8 + 7, 14 + 3));
        QVERIFY(step.hurtBoxes.at(0) == Box(5 + 7, 4 + 3, 6, 10));
        QVERIFY(*reopened(*opened).content == *opened);
    }

    void whatIsSavedOutOfRangeStillOpens()
    {
        Content content = m_base;
        content.editClip({"hero", "hit"}, [](Clip& clip) {
            clip.steps[0].pivot.x = -1e6;
            clip.steps[0].hurtBoxes = {{0, 0, 1e6, 4}};
        });
        const Step step = reopened(content).content->findClip({"hero", "hit"})->steps[0];
        QCOMPARE(step.pivot.x, -1e5);
        QCOMPARE(step.hurtBoxes.at(0).width, 1e5);
    }

    void savingThenOpeningChangesNothing()
    {
        Content content = withTunedHero();
        Sprite own = spriteAt("elsewhere/ünï côde", "own", "walk:abc");
        own.exportOnSave = {"godot", path("engine"), {.gap = 4}};
        own.secondPalette = {{{0xffc80061, 0xff0000ff}}, 3};
        own.clips[0].steps[1].events = {{.kind = EventKind::Callout, .text = "<b>\"Hi\"</b>"}};
        content.sprites.put(rematch(own, spriteAt("elsewhere/ünï côde", "own", "walk:ac").atlas));
        content.fighters.put({.id = "own", .name = "Own", .sprite = "own", .clips = {"walk"}, .weight = 1.1});
        content.shots.put({.id = "dart", .name = "Dart", .clip = {"own", "walk"}, .lifetime = Ticks(7)});
        content.stages.put({.id = "yard", .name = "Yard", .platforms = {{.box = {0, 1, 2, 3}}}, .layers = {{}}});
        content.shakes.remove("tap");
        content.shakes.put({.id = "tap", .name = "tap"});

        const Project project = reopened(content);
        QVERIFY(*project.content == content);
        QVERIFY(project.problems.empty());
        const QByteArray text = savedText();
        QVERIFY(text.contains("\"../elsewhere/ünï côde.json\""));
        QVERIFY(*reopened(*project.content).content == content);
        QCOMPARE(savedText(), text);
        QVERIFY(*reopened(content, "some/other/place").content == content);
        QVERIFY(*projectFromText(projectToText(content, m_base), m_base)->content == content);
    }

    void everyBuiltInEntrySurvivesBeingSaved()
    {
        Content content = *builtInContent();
        forEachCatalog([&](const char*, auto member) {
            for (const auto& entry : (*builtInContent().*member).all())
                (content.*member).edit(entry.id, [](auto& copy) { copy.name += u'!'; });
        });
        saveProject(path("all"), content, *builtInContent()).orThrow();
        QVERIFY(*loadProject(path("all"), *builtInContent())->content == content);
        const Project alone = *loadProject(path("all"), {});
        QVERIFY(alone.problems.empty());
        QCOMPARE(alone.content->sprites.size(), content.sprites.size());
    }

    void redrawnBuiltInArtLeavesAProjectAsItWas()
    {
        saveProject(path("game"), withTunedHero(), m_base).orThrow();
        m_base.sprites.put(spriteAt("base/hero", "hero", "idle:x hit:yz"));
        QCOMPARE(lettersOf(*loadProject(path("game"), m_base)->content->sprites.find("hero"), "hit"), "cde");
    }

    void aRepaintedCopyIsUsedAndNeverOverwritten()
    {
        saveProject(path("game"), withTunedHero(), m_base).orThrow();
        writePaintedSheet(path("game/art/hero/hero"), "idle:ab hit:cxe");
        QCOMPARE(lettersOf(*loadProject(path("game"), m_base)->content->sprites.find("hero"), "hit"), "cxe");
        QVERIFY(*reopened(withTunedHero()).content == withTunedHero());
        QCOMPARE(QImage(path("game/art/hero/hero.png")), paintSheet("abcxe"));
    }

    void missingArtKeepsItsTuningUntilItReturns()
    {
        Content content = m_base;
        content.sprites.put(spriteAt("own", "own", "hit:abc"));
        content.editClip({"own", "hit"}, [](Clip& clip) { clip.steps[2].armour = 5; });
        saveProject(path("game"), content, m_base).orThrow();
        QVERIFY(QFile::remove(path("own.json")) && QDir(path("game/art")).removeRecursively());
        const Project project = *loadProject(path("game"), m_base);
        QCOMPARE(project.problems.size(), 1U);
        QCOMPARE(project.problems[0].file, path("own.json"));
        QCOMPARE(lettersOf(*project.content->sprites.find("own"), "hit"), "???");

        writePaintedSheet(path("own"), "hit:xyz");
        const ContentPtr healed = reopened(*project.content).content;
        QCOMPARE(lettersOf(*healed->sprites.find("own"), "hit"), "xyz");
        QCOMPARE(healed->findClip({"own", "hit"})->steps[2].armour, 5);
    }

    void damageIsNamed_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const QByteArray head = R"({"format": "sproutbrawl-project", "version": 1,)";
        QTest::newRow("cut short") << head + "\n\"shakes\": [" << "line 2: not valid JSON";
        QTest::newRow("foreign") << QByteArray("[1]") << "is not a Sprout Brawl project";
        QTest::newRow("newer") << QByteArray(R"({"format": "sproutbrawl-project", "version": 7})")
                               << "was saved by a newer Sprout Brawl: it is version 7";
        QTest::newRow("range") << head + R"("shakes": [{"id": "a", "name": "", "x": 999}]})"
                               << "shakes[0].x: expected a number from 0 to 40";
        QTest::newRow("twice") << head + R"("shots": [{"id": "a", "name": ""}, {"id": "a", "name": ""}]})"
                               << "shots[1].id: \"a\" is used twice";
    }
    void damageIsNamed()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        writeFile(path("project.json"), text).orThrow();
        const QString said = loadProject(m_folder->path(), m_base).problem().message();
        QVERIFY2(said.startsWith(path("project.json") + ": " + message), qPrintable(said));
    }

    void aProjectIsFoundByItsFolderOrItsFile()
    {
        saveProject(path("game"), m_base, m_base).orThrow();
        QCOMPARE(findProjectFolder(path("game/")), path("game"));
        QCOMPARE(findProjectFolder(path("game/project.json")), path("game"));
        QCOMPARE(findProjectFolder(path("base")), "");
        QCOMPARE(findProjectFolder(path("base/hero.json")), "");
    }

    void aVersionOneProjectOpens()
    {
        const Project project = *loadProject(QT_TESTCASE_SOURCEDIR "/fixtures/project-v1", m_base);
        QVERIFY(project.problems.empty());
        const Content& content = *project.content;
        QCOMPARE(lettersOf(*content.sprites.find("block"), "hit"), "c?e");
        const Step& step = content.findClip({"block", "hit"})->steps[2];
        QVERIFY(step.duration == Ticks(2));
        QCOMPARE(step.hitBoxes.at(0).damage, 12);
        QCOMPARE(step.events.at(0).shot, Id("dart"));
        QCOMPARE(content.fighters.find("block")->moves.at(0).clip, Id("hit"));
        QCOMPARE(content.shots.find("dart")->speed, 900.0);
        QVERIFY(content.stages.find("yard")->platforms.at(0).solid);
        QVERIFY(!content.shakes.find("tap") && content.shakes.find("hit")->waveform == Waveform::Kick);
        QCOMPARE(content.sounds.find("tick")->samples->values.size(), 8U);
    }

    void unknownAndRepeatedKeysAreNamedAndKept()
    {
        QCOMPARE(messagesOf(R"("notes": ["mine"], "shakes": [{"id": "hit", "name": "hit", "duraton": 900},
                                                            {"id": "tap", "name": "tap", "x": 3, "x": 9}])"),
                 QStringList({R"(project.json: "notes" is not a known key, so it has no effect)",
                              R"(project.json: shakes[0]: "duraton" is not a known key, so it has no effect)",
                              R"(project.json: shakes[1]: "x" is given twice, and only the first counts)"}));
        Content content = *loadProject(path("game"), m_base)->content;
        content.shakes.edit("tap", [](Shake& shake) { shake.x = Shake().x; });
        QCOMPARE(reopened(content).content->shakes.find("tap")->x, Shake().x);
        for (const char* kept : {R"("notes": ["mine"])", R"("name": "hit", "duraton": 900)", R"j("x (repeated)": 9)j"})
            QVERIFY2(savedText().contains(kept), kept);
    }

    void anUnknownKeyStaysWithItsStep()
    {
        saveProject(path("game"), withTunedHero(), m_base).orThrow();
        writeFile(path("game/project.json"), savedText().replace(R"({"frame": 4})", R"({"frame": 4, "mine": true})"))
            .orThrow();
        Content content = *loadProject(path("game"), m_base)->content;
        content.editClip({"hero", "hit"}, [](Clip& clip) { std::ranges::reverse(clip.steps); });
        QCOMPARE(reopened(content).content->strayKeys.size(), 1);
        QVERIFY(savedText().contains(R"({"frame": 4, "id": 2, "mine": true})"));
    }

    void whatCannotBeDrawnIsNamed()
    {
        QCOMPARE(messagesOf(
                     R"("fighters": [{"id": "a", "name": "A"}], "stages": [{"id": "b", "name": "B", "layers": [{}]}])"),
                 QStringList({"fighter A: has no sprite", "stage B: layer 1 has no art"}));
    }

    void theBuiltInGameHasNoStrayKeys() { QVERIFY(builtInContent()->strayKeys.isEmpty()); }

    void aSecondWriteToTheAssetsKeepsTheFirst()
    {
        const QString assets = checkOutAssets();
        const Content& running = *builtInContent();
        Content first = running;
        first.shakes.edit("hit", [](Shake& shake) { shake.strength = 3; });
        first.shakes.remove("tap");
        first.shakes.put({.id = "rumble", .name = "Rumble"});
        first.editClip({"pea", "idle"}, [](Clip& clip) { clip.steps[0].armour = 4; });
        writeBuiltInContent(running, first, assets).orThrow();
        Content second = running;
        second.shakes.edit("hit", [](Shake& shake) { shake.x = 17; });
        second.editClip({"pea", "idle"}, [](Clip& clip) { clip.steps[1].armour = 5; });
        writeBuiltInContent(running, second, assets).orThrow();

        first.shakes.edit("hit", [](Shake& shake) { shake.x = 17; });
        first.editClip({"pea", "idle"}, [](Clip& clip) { clip.steps[1].armour = 5; });
        QVERIFY(loadProject(assets + "/shakes", {})->content->shakes == first.shakes);
        QVERIFY(loadProject(assets + "/fighters", {})->content->sprites.find("pea")->clips ==
                first.sprites.find("pea")->clips);
    }

    void tuningIsWrittenBackToTheProjectItCameFrom()
    {
        const QString assets = checkOutAssets();
        Content content = *builtInContent();
        writeBuiltInContent(*builtInContent(), content, assets).orThrow();
        for (QDirIterator file(assets, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            const QString name = file.next();
            QCOMPARE(*readFile(name), *readFile(":/assets" + name.mid(assets.size())));
        }

        content.shakes.edit("hit", [](Shake& shake) { shake.strength = 3; });
        content.shakes.remove("tap");
        content.shakes.put({.id = "rumble", .name = "Rumble"});
        content.sprites.put(spriteAt("own", "own", "hit:abc"));
        writeBuiltInContent(*builtInContent(), content, assets).orThrow();
        QVERIFY(loadProject(assets + "/shakes", {})->content->shakes == content.shakes);
        const Sprite own = *loadProject(assets + "/fighters", {})->content->sprites.find("own");
        QCOMPARE(own.source.paths, QStringList(assets + "/fighters/own/own.json"));
        QCOMPARE(lettersOf(own, "hit"), "abc");
        QVERIFY(!writeBuiltInContent(*builtInContent(), content, path("base")));
    }
};

SPROUT_SUITE(ProjectTest, "project")

} // namespace sprout

#include "ProjectTest.moc"
