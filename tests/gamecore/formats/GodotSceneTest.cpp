#include "gamecore/formats/play/GodotScene.h"

#include "gamecore/base/Files.h"
#include "gamecore/formats/Export.h"
#include "gamecore/formats/read/GodotText.h"
#include "tests/support/SampleFiles.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

namespace sprout {

class GodotSceneTest : public QObject {
    Q_OBJECT

    static Json step(int start, int duration, const Json& more = Json::object())
    {
        Json json{{"start", start},
                  {"duration", duration},
                  {"picture", {{"page", 0}, {"rect", {0, 0, 8, 4}}, {"box", {-8, -8, 16, 8}}, {"flipped", false}}},
                  {"hurt", Json::array()},
                  {"hit", Json::array()},
                  {"points", Json::object()}};
        json.update(more);
        return json;
    }
    static Json clip(const Json::array_t& steps) { return {{"length", 600}, {"loopStart", -1}, {"steps", steps}}; }
    static Json dataWith(const Json& clips)
    {
        return {{"unitsPerTick", 50}, {"pixelArt", true}, {"pages", {"Hero.png"}}, {"clips", clips}};
    }
    static std::vector<GodotSection> sectionsOf(const Json& data, const char* type)
    {
        std::vector<GodotSection> sections = parseGodotText(QString::fromUtf8(godotScene(data, "Hero")));
        std::erase_if(sections,
                      [&](const GodotSection& section) { return section.attributes.value("type", "") != type; });
        return sections;
    }
    /// The track's times and values, as text.
    static QString keysOf(const GodotSection& animation, const char* path)
    {
        for (int i = 0; animation.properties.contains("tracks/" + std::to_string(i) + "/path"); ++i) {
            const std::string track = "tracks/" + std::to_string(i);
            const Json& keys = animation.properties.at(track + "/keys");
            if (animation.properties.at(track + "/path").at("NodePath").at(0) == path)
                return QString::fromStdString(keys.at("times").front().dump() + keys.at("values").dump());
        }
        return {};
    }

private slots:
    void everyClipKeysItsBoxesFromTheStart()
    {
        const Json hit{{"hit", Json::array({{{"box", {10, -20, 30, 10}}}})}};
        const Json data = dataWith({{"Jab", clip({step(0, 300), step(300, 0), step(300, 150, hit), step(450, 150)})},
                                    {"Idle", clip({step(0, 600)})},
                                    {"Empty", clip({})}});
        const std::vector<GodotSection> animations = sectionsOf(data, "Animation");
        QCOMPARE(keysOf(animations.at(0), "Body/Hit/Box1:disabled"), "[0,0.1,0.15][true,false,true]");
        QCOMPARE(keysOf(animations.at(0), "Body/Hit/Box1:position"), R"([0][{"Vector2":[25,-15]}])");
        QCOMPARE(keysOf(animations.at(0), "Body/Sprite:scale"), R"([0][{"Vector2":[2,2]}])");
        QCOMPARE(keysOf(animations.at(1), "Body/Hit/Box1:disabled"), "[0][true]");
        QCOMPARE(keysOf(animations.at(2), "Body/Sprite:visible"), "[0][false]");
    }

    void clipsKeepTheirNamesAndAnimationsGetOnesThatGodotTakes()
    {
        const std::vector<std::pair<std::string, std::string>> names{
            {"a/b", "a_b"}, {"a:b", "a_b-2"}, {"[x],", "_x]_"},     {"RESET", "RESET-2"},
            {"", "_"},      {"%1 ö", "%1 ö"}, {"\"\\\n;", "\"\\_;"}};
        Json clips;
        for (const auto& [name, animation] : names)
            clips[name] = clip({step(0, 600)});
        const Json library = sectionsOf(dataWith(clips), "AnimationLibrary").at(0).properties.at("_data");
        const Json stored = sectionsOf(dataWith(clips), "JSON").at(0).properties.at("data").at("clips");
        QCOMPARE(library.size(), names.size());
        for (const auto& [name, animation] : names) {
            QCOMPARE(stored.at(name).at("animation").get<std::string>(), animation);
            QVERIFY(library.contains(animation));
        }
    }

    void eachPointGetsAMarkerOfItsOwn()
    {
        const Json points{{"points", {{"a.b", {1, 2}}, {"a:b", {3, 4}}, {"%\"@/", {5, 6}}}}};
        const Json data = dataWith({{"Idle", clip({step(0, 600, points)})}});
        QStringList markers;
        for (const GodotSection& marker : sectionsOf(data, "Marker2D"))
            markers << QString::fromStdString(marker.attributes.at("name"));
        QCOMPARE(markers, QStringList({"____", "a_b", "a_b-2"}));
        QCOMPARE(keysOf(sectionsOf(data, "Animation").at(0), "Body/Points/a_b-2:position"),
                 R"([0][{"Vector2":[3,4]}])");
        QCOMPARE(godotScene(data, "Hero"), godotScene(Json::parse(data.dump()), "Hero"));
    }

    void picturesLieOnWholePixelsAsInTheGame()
    {
        const auto at = [](bool isFlipped) {
            Json shown = step(0, 600);
            shown["picture"].update({{"box", {-7.5, -8.3, 16, 8}}, {"flipped", isFlipped}});
            const Json data = dataWith({{"Idle", clip({shown})}});
            return keysOf(sectionsOf(data, "Animation").at(0), "Body/Sprite:position");
        };
        QCOMPARE(at(false), R"([0][{"Vector2":[-7,-8]}])");
        QCOMPARE(at(true), R"([0][{"Vector2":[-8,-8]}])");
    }

    void theExampleIsAProjectOnlyOutsideOthers()
    {
        const ArtFolder art;
        art.write("art/sheet.png", sampleFiles().at("sheet.png"));
        const Sprite sprite = art.import("hero.tres", sampleFiles().at("godot.tres"))->sprite;
        const QTemporaryDir game;
        const auto namesFor = [&](const QString& folder) {
            return prepareExport(sprite, {}, {.format = ExportFormat::Godot, .folder = folder, .withExample = true})
                ->fileNames();
        };
        QVERIFY(namesFor(game.path()).contains("project.godot"));
        writeFile(game.filePath("project.godot"), "config_version=5").orThrow();
        for (const QString& folder : {game.path(), game.filePath("art/new/")}) {
            QVERIFY(namesFor(folder).contains("hero.example.tscn"));
            QVERIFY(!namesFor(folder).contains("project.godot"));
        }
    }

    void aSpriteWithoutClipsIsAnEmptyScene()
    {
        QCOMPARE(sectionsOf(dataWith(Json::object()), "Sprite2D").at(0).properties.at("visible").get<bool>(), false);
    }
};

SPROUT_SUITE(GodotSceneTest, "formats")

} // namespace sprout

#include "GodotSceneTest.moc"
