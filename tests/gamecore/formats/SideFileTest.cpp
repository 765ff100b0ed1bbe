#include "gamecore/base/Files.h"
#include "gamecore/base/Json.h"
#include "gamecore/formats/Check.h"
#include "gamecore/repaint/Rematch.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/PaintedArt.h"
#include "tests/support/SampleFiles.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace sprout {

/// Exports that are edited in another program, and opened again.
class SideFileTest : public QObject {
    Q_OBJECT

    /// "hit" begins with a long look at the first frame of "run".
    static Sprite tuned()
    {
        Sprite sprite = paintedSprite("run:abc hit:de");
        sprite.name = "hero";
        sprite.clips[0].steps[1].armour = 3;
        sprite.clips[0].steps[2].duration = 2 * oneTick;
        std::vector<Step>& hit = sprite.clips[1].steps;
        hit[1].hitBoxes = {{.damage = 21}};
        hit.insert(hit.begin(), makeStep(*sprite.atlas, 0, 2));
        hit[0].duration = 400ms;
        hit[0].pivot = {4, 12};
        return sprite;
    }

    Sprite edited(const std::function<void(Json&)>& edit, const QString& name = "hero.json") const
    {
        Json json = parseJson(*readFile(m_out->path(name)));
        edit(json);
        return m_out->import(name, formatJson(json))->sprite;
    }
    void send(ExportFormat format, const Sprite& sprite = tuned()) const
    {
        exportSprite(sprite, {}, {format, m_out->path()}).orThrow();
    }

    static QList<double> timesOf(const Sprite& sprite, Id clip)
    {
        QList<double> times;
        for (const Step& step : sprite.findClip(clip)->steps)
            times.append(std::round(toMs(step.duration) * 10) / 10);
        return times;
    }

    std::unique_ptr<ArtFolder> m_out;

private slots:
    void init() { m_out = std::make_unique<ArtFolder>(); }

    void texturePackerGivesEachUseItsOwnTimeAndAnchor()
    {
        send(ExportFormat::TexturePacker);
        const Json json = parseJson(*readFile(m_out->path("hero.json")));
        const auto first = [&](const char* clip) {
            return json["frames"][json["animations"][clip][0].get<std::string>()];
        };
        QVERIFY(first("run")["duration"] == 100 && first("run")["anchor"] == Json({{"x", 0.5}, {"y", 1}}));
        QVERIFY(first("hit")["duration"] == 400 && first("hit")["anchor"] == Json({{"x", 0.25}, {"y", 0.75}}));
        QVERIFY(first("hit")["frame"] == first("run")["frame"]);
    }

    void everyBuiltInFighterComesBackUnchanged()
    {
        for (const Fighter& fighter : builtInContent()->fighters.all()) {
            const Sprite& sprite = *builtInContent()->sprites.find(fighter.sprite);
            for (const ExportFormatInfo& info : exportFormats()) {
                if (info.format == ExportFormat::Gif || info.isOnlyPlayer)
                    continue;
                const ArtFolder out;
                QVERIFY(exportSprite(sprite, {}, {info.format, out.path()}));
                const Sprite back = out.import(info.isSheet ? sprite.name + info.suffix : QString())->sprite;
                QVERIFY2(back.clips == sprite.clips && back.atlas->tags == sprite.atlas->tags,
                         qPrintable(sprite.name + info.suffix));
                QVERIFY(std::ranges::equal(back.atlas->frames, sprite.atlas->frames, {}, &Frame::hash, &Frame::hash));
            }
        }
    }

    void aNewTimeWinsForThatUseAlone()
    {
        send(ExportFormat::AsepriteJson);
        const Sprite sprite = edited([](Json& json) {
            json["frames"][1]["duration"] = 250;
            json["frames"][json["meta"]["frameTags"][1]["from"].get<std::size_t>()]["duration"] = 70;
        });
        QCOMPARE(timesOf(sprite, "run"), QList<double>({100, 250, 33.3}));
        QCOMPARE(timesOf(sprite, "hit"), QList<double>({70, 100, 100}));
        QCOMPARE(sprite.findClip("run")->steps[1].armour, 3);
        QCOMPARE(sprite.atlas->frames.size(), 5U);
    }

    void aProjectThatLinksTheExportFollowsItsNewTimes()
    {
        send(ExportFormat::AsepriteJson);
        const Sprite linked = m_out->import("hero.json")->sprite;
        const Sprite retimed = edited([](Json& json) { json["frames"][2]["duration"] = 250; });
        QCOMPARE(timesOf(rematch(linked, retimed.atlas), "run"), QList<double>({100, 100, 250}));
    }

    void tagsAreAddedRenamedChangedAndDeleted()
    {
        send(ExportFormat::AsepriteJson);
        Sprite sprite = edited([](Json& json) {
            Json& tags = json["meta"]["frameTags"];
            tags[0].update({{"name", "walk"}, {"from", 1}, {"to", 3}, {"direction", "pingpong"}});
            tags.push_back({{"name", "wait"}, {"from", 5}, {"to", 5}});
        });
        const Clip& run = *sprite.findClip("run");
        QVERIFY(run.name == "walk" && run.direction == Direction::PingPong && run.steps[0].armour == 3);
        QCOMPARE(lettersOf(sprite, "run"), "bcd");
        QCOMPARE(lettersOf(sprite, "wait"), "a");
        QCOMPARE(timesOf(sprite, "wait"), QList<double>{400});
        QVERIFY(*sprite.findClip("hit") == tuned().clips[1]);

        sprite = edited([](Json& json) {
            json["meta"]["frameTags"].erase(2);
            json["meta"]["frameTags"].erase(0);
            json["meta"]["frameTags"][0]["to"] = 6;
        });
        QCOMPARE(sprite.clips.size(), 1U);
        QCOMPARE(lettersOf(sprite, "hit"), "ad");
    }

    void anEditedAnimationIsPlayedAsListed()
    {
        Sprite bouncing = tuned();
        bouncing.clips[0].direction = Direction::PingPong;
        send(ExportFormat::TexturePacker, bouncing);
        const Sprite sprite = edited([](Json& json) {
            json["animations"]["run"].push_back("hit_4");
            json["frames"]["hit_3"]["anchor"]["x"] = 0;
        });
        QCOMPARE(lettersOf(sprite, "run"), "abcbe");
        QVERIFY(sprite.clips[0].direction == Direction::Forward && sprite.clips[0].steps[3].armour == 3);
        QCOMPARE(sprite.clips[1].steps[1].pivot, Vector2(0, 16));
    }

    void framesAreAddedToAndRemovedFromAFolder()
    {
        send(ExportFormat::Png);
        QVERIFY(QFile::remove(m_out->path("run_0.png")));
        QVERIFY(paintSheet("x").save(m_out->path("run_9.png")) && paintSheet("y").save(m_out->path("jump_1.png")));
        const Sprite sprite = m_out->import({})->sprite;
        QCOMPARE(lettersOf(sprite, "run"), "bcx");
        QCOMPARE(lettersOf(sprite, "jump"), "y");
        QCOMPARE(lettersOf(sprite, "hit"), "?de");
        QCOMPARE(sprite.findClip("run")->steps[0].armour, 3);
    }

    void aRenamedFrameKeepsItsTuning()
    {
        send(ExportFormat::Sparrow);
        const Sprite sprite =
            m_out->import("hero.xml", readFile(m_out->path("hero.xml"))->replace("hit_4", "hit_7"))->sprite;
        QVERIFY(sprite.clips == tuned().clips);
    }

    void aRetimedGifWins()
    {
        send(ExportFormat::Gif);
        QVERIFY(m_out->import("hero_run.gif")->sprite.clips.at(0).steps[2].duration == 2 * oneTick);
        Sprite slower = tuned();
        slower.clips[0].steps[1].duration = 110ms;
        QVERIFY(exportClip(slower, slower.clips[0], m_out->path("hero_run.gif")));
        QCOMPARE(timesOf(m_out->import("hero_run.gif")->sprite, "run"), QList<double>({100, 110, 33.3}));
    }

    void versionOneOpensWholeAndIsMergedToo()
    {
        for (const auto& [name, bytes] : filesIn(QT_TESTCASE_SOURCEDIR "/fixtures/export-v1"))
            m_out->write(name, bytes);
        for (const char* name : {"png", "texturepacker/block.json"}) {
            const Sprite sprite = m_out->import(name)->sprite;
            QVERIFY(sprite.scale == 8 && sprite.atlas->problems.empty());
            QCOMPARE(timesOf(sprite, "hit"), QList<double>({400, 100, 33.3}));
            QCOMPARE(sprite.findClip("hit")->steps[2].hitBoxes.at(0).damage, 12);
        }
        const Sprite sprite =
            edited([](Json& json) { json["frames"]["hit_3"]["duration"] = 250; }, "texturepacker/block.json");
        QCOMPARE(timesOf(sprite, "hit"), QList<double>({400, 100, 250}));
    }
};

SPROUT_SUITE(SideFileTest, "formats")

} // namespace sprout

#include "SideFileTest.moc"
