#include "gamecore/formats/image/Png.h"
#include "gamecore/formats/image/PngWriter.h"
#include "gamecore/project/EntryJson.h"
#include "gamecore/project/Project.h"
#include "tests/support/SampleFiles.h"
#include "tests/support/Suite.h"

namespace sprout {

/// Projects whose art version 1 read in another way.
class Version1Test : public QObject {
    Q_OBJECT

    /// Frames are given by name and spelling, and one clip follows a tag of them all.
    Sprite recorded(const QString& path, const std::vector<std::pair<QString, QString>>& frames) const
    {
        Atlas atlas{.tags = {{"walk"}}};
        for (const auto& [name, rows] : frames) {
            atlas.tags[0].frames.push_back(int(atlas.frames.size()));
            atlas.frames.push_back(makeFrame(name, spelledImage(rows)));
        }
        Sprite sprite{.id = "hero", .source = {{m_art.path(path)}}, .atlas = std::make_shared<Atlas>(atlas)};
        addClipsOfTags(sprite);
        return sprite;
    }
    Sprite opened(const Sprite& sprite, int version = 1) const
    {
        Json project = emptyProjectJson();
        project["version"] = version;
        project["sprites"].push_back(entryToJson(sprite, m_art.path("project")));
        m_art.write("project/project.json", QByteArray::fromStdString(project.dump()));
        return *loadProject(m_art.path("project"), {})->content->sprites.find("hero");
    }

    /// The pivot and a hurt box go on the green pixel, and a hitbox and a shot on the red one.
    static void tune(Sprite& sprite, Vector2 green, Vector2 red)
    {
        const Vector2 middle{0.5, 0.5};
        Step& step = sprite.clips[0].steps[0];
        step.pivot = green + middle;
        step.hurtBoxes = {{green.x, green.y, 1, 1}};
        step.hitBoxes = {{.box = {red.x, red.y, 1, 1}}};
        step.events = {{.kind = EventKind::Spawn, .shot = "pea", .offset = red + middle, .from = Anchor::Art}};
    }
    /// The colours under the pivot, the hurt box, the hitbox and the shot.
    static QString underTuning(const Sprite& sprite)
    {
        const Step& step = sprite.clips.at(0).steps.at(0);
        QString colours;
        for (const Vector2 at :
             {step.pivot, step.hurtBoxes.at(0).centre(), step.hitBoxes.at(0).box.centre(), step.events.at(0).offset})
            colours += spelling(sprite.frameOf(step).untrimmed().copy(int(at.x), int(at.y), 1, 1));
        return colours;
    }

    ArtFolder m_art;

private slots:
    void tuningMovesOutOfInnerPadding()
    {
        m_art.paint("padded.png", "...../.grb./.b.../...../.....");
        m_art.write("padded.json", R"({"frames": {"walk_0": {"frame": {"x": 0, "y": 0, "w": 5, "h": 5},
            "spriteSourceSize": {"x": 0, "y": 0, "w": 3, "h": 3}, "sourceSize": {"w": 3, "h": 3}}},
            "meta": {"app": "aseprite", "image": "padded.png"}})");
        Sprite sprite = recorded("padded.json", {{"walk_0", ".../.gr/.b."}});
        tune(sprite, {1, 1}, {2, 1});
        QCOMPARE(underTuning(opened(sprite)), "ggrr");
        // In a later project the art was moved on purpose.
        QVERIFY(opened(sprite, 2).clips[0].steps[0].pivot == Vector2(1.5, 1.5));
    }

    void tuningFollowsSparrowsFlips()
    {
        m_art.paint("flipped.png", "gr./b..");
        for (const QByteArray flips : {"flipX='true'", "flipY='true'", "flipX='true' flipY='true'"}) {
            m_art.write("flipped.xml", "<TextureAtlas imagePath='flipped.png'><SubTexture name='walk_0' x='0' y='0' "
                                       "width='3' height='2' " +
                                           flips +
                                           "/><SubTexture name='walk_1' x='0' y='0' width='3' height='2'/>"
                                           "</TextureAtlas>");
            Sprite sprite = recorded("flipped.xml", {{"walk_0", "gr./b.."}, {"walk_1", "gr./b.."}});
            tune(sprite, {0, 0}, {1, 0});
            const Sprite now = opened(sprite);
            QCOMPARE(underTuning(now), "ggrr");
            QCOMPARE(now.clips[0].steps[0].frame, 0);
        }
    }

    void tuningFollowsExif()
    {
        for (int orientation = 1; orientation <= 8; ++orientation) {
            QByteArray png = encodePng(spelledImage("gr./b..")).chopped(12);
            appendPngChunk(png, "eXIf", exifOfOrientation(orientation));
            appendPngChunk(png, "IEND", {});
            m_art.write("walk.png", png);
            Sprite sprite = recorded("walk.png", {{"walk", "gr./b.."}});
            tune(sprite, {0, 0}, {1, 0});
            QCOMPARE(underTuning(opened(sprite)), "ggrr");
        }
    }

    void theSheetOfAnAnimateAtlasIsStillRead()
    {
        m_art.paint("animate/spritemap1.png", "rg");
        m_art.write("animate/Animation.json", R"({"AN": {}})");
        const Sprite sprite = opened(recorded("animate", {{"spritemap1", "rg"}}));
        QCOMPARE(spellings(sprite), QStringList{"rg"});
        QCOMPARE(spellings(opened(sprite, 2)), QStringList{"rg"});
    }

    void aClipOfAGriddedFolderKeepsItsFrames()
    {
        m_art.paint("grid/walk.png", "r./gb");
        Sprite sprite = recorded("grid", {{"walk_0", "r"}, {"walk_1", "g"}, {"walk_2", "b"}});
        sprite.source.slicing = {SliceMode::Grid, {1, 1}};
        QCOMPARE(opened(sprite).clips.size(), 1U);
        for (const char* rows : {"r./gb", "r./gw"}) {
            m_art.paint("grid/walk.png", rows);
            const Clip clip = opened(sprite).clips.at(0);
            QCOMPARE(std::pair(clip.name, clip.steps.size()), std::pair(QString("walk"), std::size_t(3)));
        }
    }
};

SPROUT_SUITE(Version1Test, "project formats")

} // namespace sprout

#include "Version1Test.moc"
