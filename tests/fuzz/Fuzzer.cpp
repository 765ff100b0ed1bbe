// libFuzzer's entry points. SPROUT_FUZZ_TARGET chooses the parser, and its seeds are written to SPROUT_FUZZ_SEEDS.

#include "gamecore/audio/SoundFile.h"
#include "gamecore/base/Files.h"
#include "gamecore/formats/Check.h"
#include "gamecore/formats/Export.h"
#include "gamecore/formats/image/Png.h"
#include "gamecore/project/Project.h"
#include "gamecore/project/References.h"
#include "tests/support/Packs.h"
#include "tests/support/SampleFiles.h"

#include <QCoreApplication>
#include <QDataStream>

namespace sprout {
namespace {

const ArtFolder& fuzzFolder()
{
    static const ArtFolder folder;
    return folder;
}

void importAndCheck(const QString& name)
{
    if (const Result<Import> import = fuzzFolder().import(name))
        checkSprite(import->sprite);
}

struct FuzzTarget {
    QString file;                                                   ///< The input is written here...
    std::function<void(const QString& file)> read = importAndCheck; ///< ...and then read by this.
    QByteArrayList seeds;
};

QByteArray wavSeed(quint16 encoding, quint16 bits)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF\x54\0\0\0WAVEfmt ", 16);
    out << 16 << encoding << quint16(2) << 8000 << 2000 * bits << quint16(bits / 4) << bits;
    out.writeRawData("data\x30\0\0\0", 8);
    return bytes + QByteArray("\x10\x3f\xc0").repeated(16);
}

QByteArray turnedPng(const QByteArray& png)
{
    QByteArray start = png.chopped(12);
    appendPngChunk(start, "eXIf", exifOfOrientation(6));
    return start + png.last(12);
}

constexpr const char* godotSceneSeed = R"([gd_scene load_steps=3 format=2]
[ext_resource path="res://sheet.png" type="Texture" id=1]
[ext_resource path="godot.tres" type="SpriteFrames" id=2]
[sub_resource type="SpriteFrames" id=1] ; \u00e9
animations = [ { "frames": [ ExtResource( 1 ), null ], "loop": 2, "name": "a\n\u00e9", "speed": 0 } ]
[node name="Hero" type="Node2D" groups=["a"]]
0:0/0 = Array[int]([1, -inf]))";

constexpr const char* paddedJsonSeed = R"({"frames": {
"a #b 1.ase": {"frame": {"x": 0, "y": 0, "w": 3, "h": 3}, "spriteSourceSize": {"x": 0, "y": 0, "w": 1, "h": 1}},
"a #c 2.ase": {"frame": {"x": 3, "y": 0, "w": 3, "h": 2}, "verticesUV": [[3, 0], [6, 0], [3, 2]], "triangles": [[0, 1, 2]]}},
"meta": {"app": "aseprite", "image": "sheet.png", "scale": "2", "frameTags": [{"name": "b", "from": 0, "to": 4},
{"name": "c", "from": 1, "to": 3, "repeat": 2, "direction": "pingpong"}]}})";

Content tunedContent()
{
    Sprite sprite = fuzzFolder().import("tagged.json")->sprite;
    sprite.secondPalette.swaps = {{0xffff0000, 0xff0000ff}};
    sprite.clips[0].steps[0].events = {
        {.kind = EventKind::Shake, .shake = "hit"},
        {.kind = EventKind::Spawn, .shot = "pea", .from = Anchor::Point, .point = "hand"}};
    sprite.clips[0].steps[0].points = {{"hand", {1, 2}}};
    sprite.clips[0].steps[0].branches = {{.clip = "run"}, {.on = Trigger::Release, .clip = "run"}};
    Content content;
    content.sprites.put(sprite);
    content.shakes.put({.id = "hit", .name = "Hit", .duration = 20ms});
    content.fighters.put({.id = "hero",
                          .name = "Hero",
                          .sprite = sprite.id,
                          .clips = {"run"},
                          .weight = 2,
                          .moves = {{.id = "dash", .aim = Aim::Side, .clip = "run"}}});
    content.shots.put({.id = "pea", .name = "Pea", .clip = {sprite.id, "run"}});
    content.stages.put(
        {.id = "field", .name = "Field", .platforms = {{.box = {0, 0, 9, 9}}}, .layers = {{.parallax = 0}}});
    return content;
}

void openProject(const QString& /*file*/)
{
    if (const Result<Project> project = loadProject(fuzzFolder().path(), {})) {
        checkReferences(*project->content);
        // Whatever opens must open again once it is saved.
        projectFromText(projectToText(*project->content, {}), {}).orThrow();
    }
}

FuzzTarget makeTarget(const QString& name)
{
    const std::map<QString, QByteArray> samples = sampleFiles();
    for (const auto& [file, bytes] : samples)
        fuzzFolder().write(file, bytes);
    const Content content = tunedContent();
    saveProject(fuzzFolder().path(), content, {}).orThrow();
    exportSprite(*content.sprites.find("tagged"), {*content.shakes.find("hit")},
                 {ExportFormat::Sparrow, fuzzFolder().path("out")})
        .orThrow();
    const auto written = [](const char* file) { return QByteArrayList{*readFile(fuzzFolder().path(file))}; };

    const std::map<QString, FuzzTarget> targets{
        {"aseprite", {.file = "input.aseprite", .seeds = {samples.at("layers.aseprite")}}},
        {"apng",
         {.file = "input.png",
          .seeds = {samples.at("movie.png"), samples.at("sheet.png"), turnedPng(samples.at("sheet.png"))}}},
        {"movie", {.file = "input.gif", .seeds = {samples.at("movie.gif"), samples.at("movie.webp")}}},
        {"json", {.file = "input.json", .seeds = {samples.at("hash.json"), samples.at("tagged.json"), paddedJsonSeed}}},
        {"xml", {.file = "input.xml", .seeds = {samples.at("sparrow.xml"), samples.at("generic.xml")}}},
        {"plist", {.file = "input.plist", .seeds = {samples.at("cocos.plist"), samples.at("binary.plist")}}},
        {"godot", {.file = "input.tres", .seeds = {samples.at("godot.tres"), godotSceneSeed}}},
        {"tga", {.file = "input.tga", .seeds = {samples.at("indexed.tga")}}},
        {"libgdx", {.file = "input.atlas", .seeds = {samples.at("new.atlas"), samples.at("old.atlas.txt")}}},
        {"zip",
         {.file = "input.zip",
          .seeds = {zipOf({{"a/run_1.png", samples.at("sheet.png")}, {"a/b/../\\run_2.gif", samples.at("movie.gif")}}),
                    zipOf({{"hash.json", samples.at("hash.json")}, {"sheet.png", samples.at("sheet.png")}})}}},
        {"tuning",
         {"out/tagged.tuning", [](const QString&) { importAndCheck("out/tagged.xml"); }, written("out/tagged.tuning")}},
        {"sound",
         {"input.wav",
          [](const QString& file) { std::ignore = readSoundFile(fuzzFolder().path(file)); },
          {wavSeed(1, 8), wavSeed(1, 24), wavSeed(3, 32)}}},
        {"project", {"project.json", openProject, written("project.json")}},
    };
    if (!targets.contains(name))
        qFatal("SPROUT_FUZZ_TARGET names no target; see scripts/fuzz");
    return targets.at(name);
}

const FuzzTarget& fuzzTarget()
{
    static const FuzzTarget target = makeTarget(qEnvironmentVariable("SPROUT_FUZZ_TARGET"));
    return target;
}

} // namespace
} // namespace sprout

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static const auto* application = new QCoreApplication(*argc, *argv);
    Q_UNUSED(application);
    const QString folder = qEnvironmentVariable("SPROUT_FUZZ_SEEDS");
    const QByteArrayList& seeds = sprout::fuzzTarget().seeds;
    for (qsizetype i = 0; i < seeds.size() && !folder.isEmpty(); ++i)
        *sprout::writeFile(folder + "/seed-" + QString::number(i), seeds[i]);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const sprout::FuzzTarget& target = sprout::fuzzTarget();
    sprout::fuzzFolder().write(target.file, QByteArray(reinterpret_cast<const char*>(data), qsizetype(size)));
    target.read(target.file);
    return 0;
}
