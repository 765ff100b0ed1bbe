#include "tests/support/AsepriteMaker.h"

#include <QColor>
#include <QtEndian>
#include <cmath>

namespace sprout {
namespace {

template <class Number>
QByteArray littleEndian(const std::vector<qint64>& numbers)
{
    QByteArray bytes(qsizetype(numbers.size() * sizeof(Number)), 0);
    for (std::size_t i = 0; i < numbers.size(); ++i)
        qToLittleEndian(Number(numbers[i]), bytes.data() + i * sizeof(Number));
    return bytes;
}
constexpr auto aseBytes = littleEndian<quint8>;
constexpr auto aseWords = littleEndian<quint16>;
constexpr auto aseDwords = littleEndian<quint32>;

QByteArray aseText(const QString& text)
{
    return aseWords({text.toUtf8().size()}) + text.toUtf8();
}

QByteArray aseCelHeader(const AsepriteMaker::Cel& cel, int type)
{
    return aseWords({cel.layer, cel.position.x(), cel.position.y()}) + aseBytes({cel.opacity}) +
           aseWords({type, cel.zIndex}) + QByteArray(5, 0);
}

QByteArray compressedRgba(const QImage& image)
{
    const QImage rgba = image.convertToFormat(QImage::Format_RGBA8888);
    return zlibCompressed(QByteArray(reinterpret_cast<const char*>(rgba.constBits()), rgba.sizeInBytes()));
}

/// A ball in a few shades, dithered as pixel artists do.
QImage shadedBall(int side, int hue, int pose)
{
    std::array<QRgb, 12> shades{};
    for (std::size_t i = 0; i < shades.size(); ++i)
        shades[i] = QColor::fromHsv(hue, 170, 255 - 16 * int(i)).rgb();
    QImage ball(side, side, QImage::Format_ARGB32);
    quint32 noise = quint32(hue * 1000 + pose);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            noise = noise * 1664525 + 1013904223;
            const double depth =
                std::hypot(x - side / 3.0, y - side / 3.0 + pose % 7) / side * 12 + (noise >> 24) / 400.0;
            const bool isInside = std::hypot(x - side / 2.0, y - side / 2.0) < side / 2.0;
            ball.setPixel(x, y, isInside ? shades[std::min(std::size_t(depth), shades.size() - 1)] : 0);
        }
    }
    return ball;
}

} // namespace

void AsepriteMaker::addLayer(const QString& name, Layer layer)
{
    addChunk(0x2004, aseWords({layer.flags, layer.type, layer.depth, 0, 0, layer.blendMode}) +
                         aseDwords({layer.opacity}) + aseText(name) + aseDwords({0}));
}

void AsepriteMaker::addCel(Cel cel, const QImage& image)
{
    addCel(cel, image.size(), compressedRgba(image));
}

void AsepriteMaker::addCel(Cel cel, QSize size, const QByteArray& compressed)
{
    addChunk(0x2005, aseCelHeader(cel, 2) + aseWords({size.width(), size.height()}) + compressed);
}

void AsepriteMaker::addLink(Cel cel, int frame)
{
    addChunk(0x2005, aseCelHeader(cel, 1) + aseWords({frame}));
}

void AsepriteMaker::addTilemap(Cel cel, QSize size, const std::vector<quint32>& tiles)
{
    addChunk(0x2005, aseCelHeader(cel, 3) + aseWords({size.width(), size.height(), 32}) +
                         aseDwords({0x1fffffff, 0x80000000, 0x40000000, 0x20000000}) + QByteArray(10, 0) +
                         zlibCompressed(aseDwords({tiles.begin(), tiles.end()})));
}

void AsepriteMaker::addTileset(const QImage& tiles)
{
    const QByteArray pixels = compressedRgba(tiles);
    addChunk(0x2023, aseDwords({0, 6, tiles.height() / tiles.width()}) + aseWords({tiles.width(), tiles.width(), 1}) +
                         QByteArray(14, 0) + aseText({}) + aseDwords({pixels.size()}) + pixels);
}

void AsepriteMaker::addPalette(const std::vector<QRgb>& colours)
{
    QByteArray data = aseDwords({std::ssize(colours), 0, std::ssize(colours) - 1, 0, 0});
    for (const QRgb colour : colours)
        data += aseBytes({0, 0, qRed(colour), qGreen(colour), qBlue(colour), qAlpha(colour)});
    addChunk(0x2019, data);
}

void AsepriteMaker::addOldPalette(const std::vector<QRgb>& colours)
{
    QByteArray data = aseBytes({1, 0, 0, std::ssize(colours)});
    for (const QRgb colour : colours)
        data += aseBytes({qRed(colour), qGreen(colour), qBlue(colour)});
    addChunk(0x0004, data);
}

void AsepriteMaker::addTag(const QString& name, int first, int last, int direction, int repeat)
{
    addChunk(0x2018, aseWords({1, 0, 0, 0, 0, first, last}) + aseBytes({direction}) + aseWords({repeat}) +
                         QByteArray(10, 0) + aseText(name));
}

void AsepriteMaker::addSlice(const QString& name, const std::vector<std::pair<int, QRect>>& keys,
                             std::optional<QPoint> pivot)
{
    QByteArray data = aseDwords({std::ssize(keys), pivot ? 2 : 0, 0}) + aseText(name);
    for (const auto& [frame, bounds] : keys) {
        data += aseDwords({frame, bounds.x(), bounds.y(), bounds.width(), bounds.height()});
        if (pivot)
            data += aseDwords({pivot->x(), pivot->y()});
    }
    addChunk(0x2022, data);
}

void AsepriteMaker::addChunk(int type, const QByteArray& data)
{
    m_frames.back().data += aseDwords({data.size() + 6}) + aseWords({type}) + data;
    ++m_frames.back().chunks;
}

QByteArray AsepriteMaker::bytes() const
{
    QByteArray body;
    for (const Frame& frame : m_frames)
        body += aseDwords({frame.data.size() + 16}) + aseWords({0xf1fa, frame.chunks, frame.ms, 0}) +
                aseDwords({frame.chunks}) + frame.data;
    const QByteArray header = aseDwords({body.size() + 128}) +
                              aseWords({0xa5e0, std::ssize(m_frames), m_size.width(), m_size.height(), m_header.bits}) +
                              aseDwords({m_header.flags}) + aseWords({100}) +
                              aseDwords({0, 0, m_header.transparentIndex}) + aseWords({0}) +
                              aseBytes({m_header.pixelRatio.width(), m_header.pixelRatio.height()});
    return header.leftJustified(128, 0) + body;
}

QByteArray zlibCompressed(const QByteArray& bytes)
{
    // Qt puts the length in front.
    return qCompress(bytes).mid(4);
}

LargeAseprite makeLargeAseprite(int frames, int layers, int side)
{
    constexpr int poses = 16;
    const int part = side / 2;
    AsepriteMaker maker({side, side});
    std::vector<QByteArray> drawings;
    for (int layer = 0; layer < layers; ++layer) {
        maker.addLayer(QString("part %1").arg(layer));
        for (int pose = 0; pose < poses; ++pose)
            drawings.push_back(compressedRgba(shadedBall(part, 360 * layer / layers, pose)));
    }
    LargeAseprite large;
    for (int frame = 0; frame < frames; ++frame) {
        if (frame > 0)
            maker.addFrame();
        for (int layer = 0; layer < layers; ++layer) {
            const double angle = frame / 20.0 + layer;
            const QPoint position(int(part * (1 + std::cos(angle)) / 2), int(part * (1 + std::sin(angle)) / 2));
            const QByteArray& drawing = drawings[std::size_t(layer * poses + frame % poses)];
            maker.addCel({layer, position}, {part, part}, drawing);
            large.cels.push_back({drawing, qsizetype(4) * part * part});
        }
    }
    large.bytes = maker.bytes();
    return large;
}

} // namespace sprout
