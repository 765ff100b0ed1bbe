#pragma once

#include <QImage>
#include <optional>
#include <vector>

namespace sprout {

/// Writes .aseprite files. Chunks go to the frame that was added last; the first is there from the start.
class AsepriteMaker {
public:
    struct Layer {
        int flags = 1; ///< 1 is visible, 8 the background, 64 a reference.
        int type = 0;  ///< 1 is a group, 2 a tilemap.
        int depth = 0;
        int blendMode = 0;
        int opacity = 255;
    };
    struct Cel {
        int layer = 0;
        QPoint position;
        int opacity = 255;
        int zIndex = 0;
    };
    struct Header {
        int bits = 32;
        int flags = 1; ///< 1: layers have opacity; 2: so do groups.
        int transparentIndex = 0;
        QSize pixelRatio{0, 0};
    };

    explicit AsepriteMaker(QSize size) : AsepriteMaker(size, Header()) {}
    AsepriteMaker(QSize size, Header header) : m_size(size), m_header(header) {}

    void addFrame(int ms = 100) { m_frames.push_back({ms}); }
    void addLayer(const QString& name) { addLayer(name, Layer()); }
    void addLayer(const QString& name, Layer layer);
    void addCel(Cel cel, const QImage& image);
    /// `compressed` holds pixels in the file's own format.
    void addCel(Cel cel, QSize size, const QByteArray& compressed);
    void addLink(Cel cel, int frame);
    /// The top three bits of a tile flip it in x, in y and diagonally.
    void addTilemap(Cel cel, QSize size, const std::vector<quint32>& tiles);
    /// Square tiles, one below the other.
    void addTileset(const QImage& tiles);
    void addPalette(const std::vector<QRgb>& colours);
    void addOldPalette(const std::vector<QRgb>& colours);
    void addTag(const QString& name, int first, int last, int direction = 0, int repeat = 0);
    /// Each key is a frame and its bounds, with the pivot at `pivot` from their corner.
    void addSlice(const QString& name, const std::vector<std::pair<int, QRect>>& keys,
                  std::optional<QPoint> pivot = {});
    void addChunk(int type, const QByteArray& data);

    QByteArray bytes() const;

private:
    struct Frame {
        int ms = 100;
        int chunks = 0;
        QByteArray data;
    };

    QSize m_size;
    Header m_header;
    std::vector<Frame> m_frames{1};
};

/// A zlib stream, as in cels and PNGs.
QByteArray zlibCompressed(const QByteArray& bytes);

/// A shaded figure in moving parts, one on each layer, for benchmarks.
struct LargeAseprite {
    struct Stream {
        QByteArray compressed;
        qsizetype inflatedSize = 0;
    };
    QByteArray bytes;
    std::vector<Stream> cels; ///< Every cel in the file.
};
LargeAseprite makeLargeAseprite(int frames = 500, int layers = 8, int side = 256);

} // namespace sprout
