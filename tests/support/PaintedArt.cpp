#include "tests/support/PaintedArt.h"

#include "gamecore/base/Files.h"

#include <QFileInfo>
#include <QPainter>

namespace sprout {
namespace {

constexpr int paintedSide = 16;

Frame paintFrame(QChar letter, std::size_t number)
{
    QImage block(6, 10, QImage::Format_ARGB32);
    block.fill(qRgb(200, letter.row(), letter.cell()));
    return makeFrame(QString::number(number), block, {5, 4}, {paintedSide, paintedSide});
}

} // namespace

Atlas paintArt(const QString& tags)
{
    Atlas atlas;
    for (const QString& run : tags.split(u' ')) {
        Tag tag{.name = run.section(u':', -2, -2)};
        for (const QChar letter : run.section(u':', -1)) {
            tag.frames.push_back(int(atlas.frames.size()));
            atlas.frames.push_back(paintFrame(letter, atlas.frames.size()));
        }
        if (run.contains(u':'))
            atlas.tags.push_back(tag);
    }
    return atlas;
}

QChar letterOf(const Frame& frame)
{
    return frame.missing ? u'?' : QChar(char16_t(frame.pixels.pixel(0, 0)));
}

QString lettersOf(const Sprite& sprite, Id clip)
{
    QString letters;
    if (const Clip* found = sprite.findClip(clip)) {
        for (const Step& step : found->steps)
            letters += letterOf(sprite.frameOf(step));
    }
    return letters;
}

Sprite paintedSprite(const QString& tags)
{
    Sprite sprite{.id = "hero", .name = "Hero", .atlas = std::make_shared<Atlas>(paintArt(tags))};
    addClipsOfTags(sprite);
    return sprite;
}

QImage paintSheet(const QString& tags)
{
    const Atlas atlas = paintArt(tags);
    QImage sheet(paintedSide * int(atlas.frames.size()), paintedSide, QImage::Format_ARGB32);
    sheet.fill(0);
    QPainter painter(&sheet);
    for (int i = 0; i < std::ssize(atlas.frames); ++i)
        painter.drawImage(paintedSide * i, 0, atlas.frames[i].untrimmed());
    return sheet;
}

QString writePaintedSheet(const QString& stem, const QString& tags)
{
    const Atlas atlas = paintArt(tags);
    QStringList frames;
    for (const Frame& frame : atlas.frames)
        frames << QString(R"({"filename": "%1", "frame": {"x": %2, "y": 0, "w": %3, "h": %3}, "duration": 100})")
                      .arg(frame.name)
                      .arg(paintedSide * frames.size())
                      .arg(paintedSide);
    QStringList frameTags;
    for (const Tag& tag : atlas.tags)
        frameTags << QString(R"({"name": "%1", "from": %2, "to": %3, "direction": "forward"})")
                         .arg(tag.name)
                         .arg(tag.frames.front())
                         .arg(tag.frames.back());
    const QString json = QString(R"({"frames": [%1], "meta": {"image": "%2.png", "frameTags": [%3]}})")
                             .arg(frames.join(u','), QFileInfo(stem).fileName(), frameTags.join(u','));
    writeFile(stem + ".json", json.toUtf8()).orThrow();
    paintSheet(tags).save(stem + ".png");
    return stem + ".json";
}

} // namespace sprout
