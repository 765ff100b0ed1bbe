#include "tests/support/SampleFiles.h"

#include "gamecore/base/Files.h"
#include "gamecore/formats/GifWriter.h"
#include "gamecore/formats/image/Png.h"
#include "gamecore/formats/image/PngWriter.h"
#include "tests/support/AsepriteMaker.h"

#include <QBuffer>
#include <QDataStream>
#include <QDirIterator>
#include <csignal>

namespace sprout {
namespace {

const std::map<QChar, QRgb>& spelledColours()
{
    static const std::map<QChar, QRgb> colours{{u'.', 0},          {u'r', 0xffff0000}, {u'g', 0xff00ff00},
                                               {u'b', 0xff0000ff}, {u'w', 0xffffffff}, {u'h', 0x80ff0000}};
    return colours;
}

template <class... Numbers>
QByteArray bigEndianBytes(Numbers... numbers)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    (stream << ... << numbers);
    return bytes;
}

QByteArray compressedPngRows(const QString& rows)
{
    const QImage image = spelledImage(rows).convertToFormat(QImage::Format_RGBA8888);
    QByteArray bytes;
    for (int y = 0; y < image.height(); ++y)
        bytes.append('\0').append(reinterpret_cast<const char*>(image.constScanLine(y)), image.bytesPerLine());
    return zlibCompressed(bytes);
}

QByteArray sampleAseprite()
{
    AsepriteMaker maker({4, 4}, {.flags = 3});
    maker.addPalette({0, 0xffff0000});
    maker.addTileset(spelledImage("../../rg/bw"));
    maker.addLayer("group", {.type = 1, .opacity = 200});
    maker.addLayer("body", {.depth = 1, .blendMode = 12});
    maker.addLayer("tiles", {.type = 2});
    maker.addTag("run", 0, 1, 2, 3);
    maker.addSlice("hit", {{0, {0, 0, 2, 2}}}, QPoint(1, 1));
    maker.addCel({1, {1, 1}}, spelledImage("rh/gb"));
    maker.addTilemap({2}, {2, 1}, {0, 0xa0000001});
    maker.addFrame(50);
    maker.addLink({.layer = 1, .zIndex = 1}, 0);
    return maker.bytes();
}

/// Red at the left, which is then cleared; green at the right, which stays; then blue at the left.
QByteArray sampleWebp()
{
    const auto chunk = [](const char* type, const QByteArray& data) {
        QByteArray length = bigEndianBytes(qint32(data.size()));
        std::ranges::reverse(length);
        return type + length + data + QByteArray(data.size() % 2, 0);
    };
    const auto frame = [&](const char* header, const char* rows) {
        QBuffer still;
        spelledImage(rows).save(&still, "webp", 100);
        return chunk("ANMF", QByteArray::fromHex(header) + still.data().mid(still.data().indexOf("VP8L")));
    };
    return chunk("RIFF", "WEBP" + chunk("VP8X", QByteArray::fromHex("12000000 020000 000000")) +
                             chunk("ANIM", QByteArray::fromHex("00000000 0200")) +
                             frame("000000 000000 000000 000000 1e0000 01", "r") +
                             frame("010000 000000 000000 000000 280000 00", "g") +
                             frame("000000 000000 020000 000000 320000 00", "b.."));
}

QByteArray sampleGif()
{
    GifWriter writer({2, 1}, {.transparent = true});
    writer.add(spelledImage("r."), 50ms);
    writer.add(spelledImage(".g"), 200ms);
    return *writer.finish();
}

} // namespace

QImage spelledImage(const QString& rows)
{
    const QStringList lines = rows.split(u'/');
    QImage image(int(lines[0].size()), int(lines.size()), QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, spelledColours().at(lines[y][x]));
    }
    return image;
}

QString spelling(const QImage& image)
{
    const QImage straight = image.convertToFormat(QImage::Format_ARGB32);
    QStringList rows;
    for (int y = 0; y < image.height(); ++y) {
        QString& row = rows.emplace_back();
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = qAlpha(straight.pixel(x, y)) == 0 ? 0 : straight.pixel(x, y);
            const auto found =
                std::ranges::find_if(spelledColours(), [&](const auto& entry) { return entry.second == pixel; });
            row += found == spelledColours().end() ? u'?' : found->first;
        }
    }
    return rows.join(u'/');
}

QStringList spellings(const Sprite& sprite)
{
    QStringList all;
    for (const Frame& frame : sprite.atlas->frames)
        all.append(spelling(frame.untrimmed()));
    return all;
}

QByteArray makeApng(const QString& still, const std::vector<ApngFrame>& frames)
{
    QByteArray file = beginPng(spelledImage(still).size(), QByteArrayView("\x08\x06\0\0\0", 5));
    appendPngChunk(file, "acTL", bigEndianBytes(qint32(frames.size()), 0));
    appendPngChunk(file, "IDAT", compressedPngRows(still));
    qint32 sequence = 0;
    for (const ApngFrame& frame : frames) {
        const QSize size = spelledImage(frame.rows).size();
        appendPngChunk(file, "fcTL",
                       bigEndianBytes(sequence++, size.width(), size.height(), frame.position.x(), frame.position.y(),
                                      quint16(frame.delay), quint16(frame.delayUnit), quint8(frame.dispose),
                                      quint8(frame.blend)));
        appendPngChunk(file, "fdAT", bigEndianBytes(sequence++) + compressedPngRows(frame.rows));
    }
    appendPngChunk(file, "IEND", {});
    return file;
}

QByteArray exifOfOrientation(int orientation)
{
    return "MM" + bigEndianBytes(quint16(42), 8, quint16(1), quint16(0x0112), quint16(3), 1, orientation << 16, 0);
}

std::map<QString, QByteArray> sampleFiles()
{
    return {
        // Upright, clockwise and counter-clockwise.
        {"sheet.png", encodePng(spelledImage("r..bgr...w/g..w...rgb/bw........"))},
        {"hash.json", R"({"frames": {
  "run_2.png": {"frame": {"x": 3, "y": 0, "w": 2, "h": 3}, "rotated": true, "trimmed": true,
    "spriteSourceSize": {"x": 1, "y": 1, "w": 2, "h": 3}, "sourceSize": {"w": 5, "h": 6}, "pivot": {"x": 0.4, "y": 1}},
  "run_1.png": {"frame": {"x": 0, "y": 0, "w": 2, "h": 3}, "rotated": false, "trimmed": true,
    "spriteSourceSize": {"x": 1, "y": 1, "w": 2, "h": 3}, "sourceSize": {"w": 5, "h": 6}}},
 "meta": {"image": "sheet.png", "size": {"w": 10, "h": 3}, "related_multi_packs": ["hash.json"]}})"},
        {"tagged.json", R"({"frames": [
  {"filename": "run_1", "frame": {"x": 0, "y": 0, "w": 2, "h": 3}, "duration": 40,
    "spriteSourceSize": {"x": 1, "y": 1, "w": 2, "h": 3}, "sourceSize": {"w": 5, "h": 6}},
  {"filename": "run_2", "frame": {"x": 3, "y": 0, "w": 2, "h": 3}, "rotated": true, "duration": 60,
    "spriteSourceSize": {"x": 1, "y": 1, "w": 2, "h": 3}, "sourceSize": {"w": 5, "h": 6}}],
 "meta": {"image": "C:\\art\\sheet.png", "scale": "1",
  "frameTags": [{"name": "run", "from": 0, "to": 1, "direction": "pingpong_reverse", "repeat": "3"}],
  "slices": [{"name": "pivot", "keys": [{"frame": 0, "bounds": {"x": 1, "y": 2, "w": 1, "h": 1}, "pivot": {"x": 1, "y": 2}}]},
    {"name": "hitbox", "keys": [{"frame": 1, "bounds": {"x": 2, "y": 0, "w": 3, "h": 4}}]}]}})"},
        {"sparrow.xml", R"(<?xml version="1.0" encoding="UTF-16"?>
<TextureAtlas imagePath="sheet.png">
  <SubTexture name="run_1" x="0" y="0" width="2" height="3" frameX="-1" frameY="-1" frameWidth="5" frameHeight="6"/>
  <SubTexture name="run_2" x="3" y="0" width="3" height="2" rotated="true" frameX="-1" frameY="-1" frameWidth="5" frameHeight="6"/>
</TextureAtlas>)"},
        {"new.atlas", "sheet.png\nsize:10,3\nrun\nindex:2\nbounds:7,0,2,3\noffsets:1,2,5,6\nrotate:90\n"
                      "run\nindex:1\nbounds:0,0,2,3\noffsets:1,2,5,6\n"},
        {"old.atlas.txt", "\nsheet.png\nsize: 10, 3\nformat: RGBA8888\nfilter: Nearest, Nearest\nrepeat: none\n"
                          "run\n  rotate: false\n  xy: 0, 0\n  size: 2, 3\n  orig: 5, 6\n  offset: 1, 2\n  index: 1\n"
                          "\nsheet.png\nsize: 10, 3\n"
                          "run\n  rotate: true\n  xy: 7, 0\n  size: 2, 3\n  orig: 5, 6\n  offset: 1, 2\n  index: 2\n"},
        {"generic.xml", R"(<TextureAtlas imagePath="sheet.png" width="10" height="3">
  <sprite n="run_1" x="0" y="0" w="2" h="3" pX="0.4" pY="1" oX="1" oY="1" oW="5" oH="6">
    <verticesUV>0 0 2 0 2 3 0 3</verticesUV><triangles>0 1 2 0 2 3</triangles>
  </sprite>
  <sprite n="run_2" x="3" y="0" w="3" h="2" oX="1" oY="1" oW="5" oH="6" r="y"/>
</TextureAtlas>)"},
        {"cocos.plist", R"(<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "PropertyList-1.0.dtd">
<plist version="1.0"><dict><key>frames</key><dict>
  <key>run_1</key><dict><key>aliases</key><array/><key>anchor</key><string>{0.4,0}</string>
    <key>spriteOffset</key><string>{-0.5,0.5}</string><key>spriteSize</key><string>{2,3}</string>
    <key>spriteSourceSize</key><string>{5,6}</string><key>textureRect</key><string>{{0,0},{2,3}}</string>
    <key>triangles</key><string>0 1 2 0 2 3</string><key>verticesUV</key><string>0 0 2 0 2 3 0 3</string></dict>
  <key>run_2</key><dict><key>textureRotated</key><true/>
    <key>spriteOffset</key><string>{-0.5, 0.5}</string><key>spriteSize</key><string>{2, 3}</string>
    <key>spriteSourceSize</key><string>{5, 6}</string><key>textureRect</key><string>{{3, 0}, {2, 3}}</string></dict>
</dict><key>metadata</key><dict><key>format</key><integer>3</integer><key>size</key><string>{10,3}</string>
  <key>textureFileName</key><string>sheet.png</string></dict></dict></plist>)"},
        // Format 2, as Python's plistlib writes it.
        {"binary.plist",
         QByteArray::fromHex(
             "62706c6973743030d201020312566672616d6573586d65746164617461d20405060f5572756e5f315572756e5f32d407"
             "08090a0b0c0d0e556672616d65566f666673657457726f74617465645a736f7572636553697a655d7b7b302c307d2c7b"
             "322c337d7d5a7b2d302e352c302e357d08557b352c367dd40708090a100c110e5d7b7b332c307d2c7b322c337d7d09d3"
             "13141516171856666f726d61745f100f7465787475726546696c654e616d656100e910025973686565742e706e67a119"
             "233ff8000000000000080d141d22282e373d444c5765707177808e8f969dafb2b4bec000000000000001010000000000"
             "00001a000000000000000000000000000000c9")},
        {"godot.tres", R"([gd_resource type="SpriteFrames" load_steps=4 format=3 uid="uid://b1"]

[ext_resource type="Texture2D" uid="uid://c2" path="res://art/sheet.png" id="1_a"]

[sub_resource type="AtlasTexture" id="AtlasTexture_b"]
atlas = ExtResource("1_a")
region = Rect2(0, 0, 2, 3)
margin = Rect2(1, 1, 3, 3)

[sub_resource type="AtlasTexture" id="AtlasTexture_c"]
resource_name = "run_2"
atlas = SubResource("AtlasTexture_b")

[resource]
animations = [{
"frames": [{
"duration": 1.0,
"texture": SubResource("AtlasTexture_b")
}, {
"duration": 2.5,
"texture": SubResource("AtlasTexture_c")
}],
"loop": true,
"name": &"run",
"speed": 5.0
}])"},
        // Compressed, with a palette and from the bottom up: "ggg/r.r".
        {"indexed.tga", QByteArray::fromHex("000109 0000 0300 20 0000 0000 0300 0200 08 08"
                                            "00000000 0000ffff 00ff00ff 02010001 8202")},
        {"layers.aseprite", sampleAseprite()},
        {"movie.png", makeApng("ww", {{"rg"}, {.rows = "h", .position = {1, 0}, .dispose = 2, .blend = 1}})},
        {"movie.gif", sampleGif()},
        {"movie.webp", sampleWebp()},
    };
}

Result<Export> exportSprite(const Sprite& sprite, const std::vector<Shake>& shakes, const ExportOptions& options,
                            Progress* progress)
{
    return attempt({}, [&] {
        Content content;
        for (const Shake& shake : shakes)
            content.shakes.put(shake);
        Export prepared = *prepareExport(sprite, content, options, progress);
        writeExport(prepared, Replace::OwnFiles, progress).orThrow();
        return prepared;
    });
}

std::map<QString, QByteArray> filesIn(const QString& folder)
{
    std::map<QString, QByteArray> files;
    for (QDirIterator file(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); file.hasNext();) {
        const QString path = file.next();
        files[QDir(folder).relativeFilePath(path)] = *readFile(path);
    }
    return files;
}

FullDisk::FullDisk(rlim_t bytes)
{
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &m_before);
    const rlimit tight{bytes, m_before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
}

FullDisk::~FullDisk()
{
    setrlimit(RLIMIT_FSIZE, &m_before);
}

QString ArtFolder::write(const QString& name, const QByteArray& bytes) const
{
    // Not writeFile(), which waits for the disk.
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        fail(file.errorString());
    return path(name);
}

QString ArtFolder::paint(const QString& name, const QString& rows) const
{
    return write(name, encodePng(spelledImage(rows)));
}

} // namespace sprout
