#include "gamecore/base/Files.h"
#include "gamecore/formats/image/PngWriter.h"
#include "tests/support/Packs.h"
#include "tests/support/SampleFiles.h"
#include "tests/support/Suite.h"

namespace sprout {

class GodotFramesTest : public QObject {
    Q_OBJECT

    /// moc takes the slashes of a quoted path in a raw string for a comment, so the texts here have single quotes.
    static QByteArray quoted(QByteArray text) { return text.replace('\'', '"'); }
    /// Godot 3's SpriteFrames of one frame, the whole of the texture at `path`.
    static QByteArray framesShowing(const QByteArray& path)
    {
        return quoted(
            "[gd_resource type='SpriteFrames' format=2]\n"
            "[ext_resource path='" +
            path +
            "' type='Texture' id=1]\n[resource]\n"
            "animations = [ { 'frames': [ ExtResource( 1 ) ], 'loop': true, 'name': 'idle', 'speed': 5.0 } ]");
    }

private slots:
    void godot4HasMarginsAndADurationForEachFrame()
    {
        const ArtFolder art;
        art.write("art/sheet.png", sampleFiles().at("sheet.png"));
        const Sprite sprite = art.import("hero.tres", sampleFiles().at("godot.tres"))->sprite;
        QCOMPARE(spellings(sprite), QStringList({sampleShape, sampleShape}));
        const Clip& run = sprite.clips.at(0);
        QCOMPARE(std::tuple(run.name, run.repeat), std::tuple(QString("run"), 0));
        QCOMPARE(run.steps.at(0).duration, Duration(200ms));
        QCOMPARE(run.steps.at(1).duration, Duration(500ms));
        QCOMPARE(sprite.frameOf(run.steps[1]).name, "run_2");
    }

    void aFileThatEndsEarlyIsCalledTruncated()
    {
        const ArtFolder art;
        art.write("art/sheet.png", sampleFiles().at("sheet.png"));
        const QByteArray whole = sampleFiles().at("godot.tres");
        for (qsizetype length = 1; length < whole.indexOf("[resource]") + 10; ++length) {
            const QString message = art.import("hero.tres", whole.first(length)).problem().message();
            QVERIFY2(message.contains("truncated"), qPrintable(message));
        }
    }

    void aGodot3SceneHoldsItsFrames()
    {
        const ArtFolder art;
        art.paint("stand.png", "rg");
        const Sprite sprite = art.import("hero.tscn", quoted(R"([gd_scene load_steps=4 format=2]

[ext_resource path='res://Hero.gd' type='Script' id=1]
[ext_resource path='res://stand.png' type='Texture' id=2]

; A negative margin cuts.
[sub_resource type='AtlasTexture' id=1]
flags = 4
atlas = ExtResource( 2 )
region = Rect2( 0, 0, 2, 1 )
margin = Rect2( -1, 0, -1, 0 )

[sub_resource type='SpriteFrames' id=2]
animations = [ {
'frames': [  ], 'loop': true, 'name': 'default', 'speed': 5.0
}, {
'frames': [ ExtResource( 2 ), SubResource( 1 ), null, ExtResource( 2 ) ],
'loop': false, 'name': '\'d\u00e9fi\'', 'speed': 20.0
}, {
'frames': [ SubResource( 1 ) ], 'loop': 2, 'name': 'slow', 'speed': 1.0
} ]

[node name='Hero' type='AnimatedSprite' groups=['a', 'b']]
frames = SubResource( 2 )
text = 'two
[lines]'
0:0/0 = Array[Vector2]([Vector2(1e-05, -inf)])
keys = { 1: Object(InputEventKey,'echo':false,'script':null), 'path': NodePath('.') }

[connection signal='done' from='.' to='.' method='on_done' binds= [ 1 ]]
)"))
                                  ->sprite;
        QCOMPARE(spellings(sprite), QStringList({"rg", "g", ".", "g"}));
        QCOMPARE(sprite.atlas->frames[0].name, "stand");
        QCOMPARE(sprite.atlas->tags, (std::vector<Tag>{{"\"défi\"", {0, 1, 2, 0}, Direction::Forward, 1},
                                                       {"slow", {3}, Direction::PingPong, 0}}));
        QCOMPARE(sprite.clips[0].steps[1].duration, Duration(50ms));
        QCOMPARE(sprite.clips[1].steps[0].duration, Duration(1s));
    }

    void texturesAndFramesMayHaveFilesOfTheirOwn()
    {
        const ArtFolder art;
        art.paint("art/sheet.png", "rg");
        art.write("art/sheet.sprites/jab.tres", quoted(R"([gd_resource type='AtlasTexture' format=3]
            [ext_resource type='Texture2D' path='../sheet.png' id='1']
            [resource]
            atlas = ExtResource('1')
            region = Rect2(1, 0, 1, 1))"));
        art.write("frames.tres", framesShowing("res://art/sheet.sprites/jab.tres"));
        const Sprite sprite = art.import("hero.tscn", quoted(R"([gd_scene format=3]
            [ext_resource type='SpriteFrames' path='res://frames.tres' id='1'])"))
                                  ->sprite;
        QCOMPARE(spellings(sprite), QStringList{"g"});
        QCOMPARE(sprite.atlas->frames[0].name, "jab");
        QCOMPARE(sprite.atlas->files.size(), 4);
    }

    void aZippedProjectOpens()
    {
        const ArtFolder art;
        const QByteArray zip = zipOf({{"game/hero/hero.tres", framesShowing("res://art/idle.png")},
                                      {"game/art/idle.png", encodePng(spelledImage("r"))}});
        QCOMPARE(art.import("game.zip", zip)->sprite.clips.at(0).steps.at(0).duration, Duration(200ms));
    }

    void pathsStartAtTheProjectAndSurviveACopy()
    {
        for (const bool hasProjectFile : {true, false}) {
            const ArtFolder art;
            art.paint("game/cast/art/idle.png", "r");
            art.paint("game/cast/hero/idle.png", "b");
            if (hasProjectFile) {
                art.write("game/project.godot", "config_version=5");
                art.paint("game/cast/hero/cast/art/idle.png", "g");
            }
            const Sprite sprite =
                art.import("game/cast/hero/hero.tres", framesShowing("res://cast/art/idle.png"))->sprite;
            QCOMPARE(spellings(sprite), QStringList{"r"});

            const ArtFolder elsewhere;
            const SourceFiles copy = sprite.atlas->read->movedTo(elsewhere.path("copy"));
            for (const auto& [path, bytes] : copy.bytes)
                writeFile(path, bytes).orThrow();
            QCOMPARE(spellings(importSprite({copy.paths})->sprite), QStringList{"r"});
        }
    }
};

SPROUT_SUITE(GodotFramesTest, "formats")

} // namespace sprout

#include "GodotFramesTest.moc"
