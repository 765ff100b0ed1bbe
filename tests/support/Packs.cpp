#include "tests/support/Packs.h"

#include <QBuffer>
#include <QDataStream>
#include <QPainter>
#include <zlib.h>

namespace sprout {

QImage sheetOfFigures(int count, QSize cell, const QRect& body, int columns)
{
    columns = columns > 0 ? columns : count;
    QImage sheet(cell.width() * columns, cell.height() * ((count + columns - 1) / columns), QImage::Format_ARGB32);
    sheet.fill(0);
    QPainter painter(&sheet);
    for (int i = 0; i < count; ++i) {
        const QRect box = body.translated(i % columns * cell.width(), i / columns * cell.height());
        const int third = box.height() / 3;
        const int quarter = box.width() / 4;
        painter.fillRect(box.adjusted(quarter, 0, -quarter, -2 * third), QColor(240, 200, 150));
        painter.fillRect(box.adjusted(0, third, 0, -third), QColor(60, 120, 220 - i));
        painter.fillRect(box.adjusted(i % 3, 2 * third, -quarter - i % 2, 0), QColor(60, 60, 90));
    }
    return sheet;
}

QByteArray pngOf(const QImage& image)
{
    QBuffer file;
    image.save(&file, "png");
    return file.data();
}

QByteArray zipOf(const std::map<QString, QByteArray>& files, qint64 statedSize)
{
    const auto packed = [](auto... values) {
        QByteArray bytes;
        QDataStream out(&bytes, QIODevice::WriteOnly);
        out.setByteOrder(QDataStream::LittleEndian);
        (out << ... << values);
        return bytes;
    };
    constexpr quint16 version = 20;
    constexpr quint16 utf8Flag = 0x800;
    QByteArray body;
    QByteArray directory;
    for (const auto& [path, bytes] : files) {
        const QByteArray name = path.toUtf8();
        const auto checksum = quint32(crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), uInt(bytes.size())));
        const QByteArray header =
            packed(version, utf8Flag, quint16(), quint32(), checksum, quint32(bytes.size()),
                   quint32(statedSize < 0 ? bytes.size() : statedSize), quint16(name.size()), quint16());
        directory += "PK\1\2" + packed(version) + header + QByteArray(10, 0) + packed(quint32(body.size())) + name;
        body += "PK\3\4" + header + name + bytes;
    }
    const auto count = quint16(files.size());
    return body + directory + "PK\5\6" +
           packed(quint32(), count, count, quint32(directory.size()), quint32(body.size()), quint16());
}

} // namespace sprout
