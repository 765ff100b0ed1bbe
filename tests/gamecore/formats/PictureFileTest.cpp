#include "gamecore/formats/image/Png.h"
#include "gamecore/formats/image/PngWriter.h"
#include "tests/support/SampleFiles.h"
#include "tests/support/Suite.h"

#include <QBuffer>

namespace sprout {

class PictureFileTest : public QObject {
    Q_OBJECT

    /// One row of a GIF whose colours are "rgbw". Its clear pixels are stored as white.
    static QByteArray gifFrame(int x, const QString& row, int disposal, int hundredths = 5)
    {
        // Codes of 8 bits, which starting afresh before each pixel keeps from growing.
        QByteArray codes;
        for (const QChar letter : row)
            codes.append('\x80').append(char(letter == u'.' ? 3 : QStringView(u"rgbw").indexOf(letter)));
        codes.append('\x81');
        return QByteArray("!\xf9\x04") + char(disposal << 2 | int(row.contains(u'.'))) + char(hundredths) +
               QByteArray::fromHex("00 03 00 2c") + char(x) + QByteArray(3, 0) + char(row.size()) +
               QByteArray::fromHex("00 0100 00 07") + char(codes.size()) + codes + '\0';
    }
    Sprite gifOf(const QByteArray& blocks) const
    {
        const QByteArray screen = QByteArray::fromHex("0300 0100 81 00 00 ff0000 00ff00 0000ff ffffff");
        return m_art.import("movie.gif", "GIF89a" + screen + blocks + ';')->sprite;
    }
    static QByteArray savedAs(const char* format, const QImage& image)
    {
        QBuffer file;
        image.save(&file, format, 100);
        return file.data();
    }

    const ArtFolder m_art;

private slots:
    void gifIsTransparentAfterAnOpaqueFrame()
    {
        QCOMPARE(spellings(gifOf(gifFrame(0, "www", 2) + gifFrame(0, "r..", 2) + gifFrame(2, "g", 2))),
                 QStringList({"www", "r..", "..g"}));
    }

    void gifKeepsRestoresAndClips()
    {
        const QByteArray blocks = gifFrame(0, "rr", 1) + gifFrame(0, ".g", 3) + '\0' + gifFrame(2, "bbb", 0) +
                                  gifFrame(0, "w", 2) + gifFrame(1, ".", 0);
        QCOMPARE(spellings(gifOf(blocks)), QStringList({"rr.", "rg.", "rrb", "wrb", ".rb"}));
    }

    void gifTimesAreThoseOfBrowsers()
    {
        const QByteArray frames = gifFrame(0, "r", 0, 1) + gifFrame(0, "g", 0, 2);
        const auto looping = [](char repeats) {
            return "!\xff\x0bNETSCAPE2.0\x03\x01" + QByteArray(1, repeats).append(2, 0);
        };
        const Clip clip = gifOf(frames).clips.at(0);
        QCOMPARE(clip.steps[0].duration, Duration(100ms));
        QCOMPARE(clip.steps[1].duration, Duration(20ms));
        QCOMPARE(clip.repeat, 1);
        QCOMPARE(gifOf(looping(0) + frames).clips.at(0).repeat, 0);
        QCOMPARE(gifOf(looping(2) + frames).clips.at(0).repeat, 3);
    }

    void tga_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("rows");
        const auto row = [](const char* name, const char* type, const QByteArray& rest, const char* rows) {
            QTest::newRow(name) << QByteArray::fromHex("0000" + QByteArray(type) + "000000000000000000 0200 0200" +
                                                       rest)
                                << QString(rows);
        };
        QTest::newRow("indexed") << sampleFiles().at("indexed.tga") << "ggg/r.r";
        row("24 bits", "02", "1800 0000ff 00ff00 ff0000 ffffff", "bw/rg");
        row("16 bits, from the top right", "02", "1030 007c e003 1f00 ff7f", "gr/wb");
        row("a run across rows", "0a", "2028 82 0000ff80 00 00000000", "hh/h.");
        row("padded with zeros", "0a", "2020 83 00ff0000", "gg/gg");
        row("wholly clear", "0a", "2028 83 00ff0000", "../..");
        row("grey", "0b", "0820 83 ff", "ww/ww");
    }
    void tga()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, rows);
        QCOMPARE(spellings(m_art.import("hero.TGA", bytes)->sprite), QStringList{rows});
        QVERIFY(m_art.import("cut.tga", bytes.chopped(1)).problem().cause.contains("truncated"));
    }

    void exifTurnsEachFormatAlike()
    {
        const QStringList turns{"rg/bw/..", "gr/wb/..", "../wb/gr", "../bw/rg",
                                "rb./gw.",  ".br/.wg",  ".wg/.br",  "gw./rb."};
        const QImage stored = spelledImage(turns[0]);
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const QByteArray exif = exifOfOrientation(orientation);
            const QString& expected = turns[orientation - 1];

            QByteArray png = encodePng(stored).chopped(12);
            appendPngChunk(png, "eXIf", exif);
            appendPngChunk(png, "IEND", {});
            QCOMPARE(spelling(*loadImage(m_art.write("a.png", png))), expected);

            QByteArray webp = savedAs("webp", stored) + "EXIF" + char(exif.size()) + QByteArray(3, 0) + exif;
            qToLittleEndian(quint32(webp.size() - 8), webp.data() + 4);
            QCOMPARE(spelling(*loadImage(m_art.write("a.webp", webp))), expected);

            // A JPEG's colours are not exact, so its one white pixel is looked for.
            const QByteArray segment =
                QByteArray::fromHex("ffe100") + char(exif.size() + 8) + "Exif" + QByteArray(2, 0) + exif;
            const QImage jpeg = *loadImage(m_art.write("a.jpg", savedAs("jpg", stored).insert(2, segment)));
            QCOMPARE(jpeg.size(), spelledImage(expected).size());
            const auto white = int(expected.indexOf(u'w'));
            QVERIFY(qGray(jpeg.pixel(white % (jpeg.width() + 1), white / (jpeg.width() + 1))) > 200);
        }
    }
};

SPROUT_SUITE(PictureFileTest, "formats")

} // namespace sprout

#include "PictureFileTest.moc"
