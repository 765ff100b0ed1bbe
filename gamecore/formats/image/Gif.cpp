#include "gamecore/formats/image/Gif.h"

#include "gamecore/formats/image/ByteReader.h"
#include "gamecore/formats/image/ImageFile.h"
#include "gamecore/formats/image/Pixels.h"

namespace sprout {
namespace {

constexpr int gifControlLabel = 0xf9;
constexpr qsizetype gifControlSize = 4;

QSize readGifSize(ByteReader& gif)
{
    const QSize size{gif.little<quint16>(), gif.little<quint16>()};
    checkImageSize(size);
    return size;
}

void skipGifPalette(ByteReader& gif, int flags)
{
    gif.take(flags & 0x80 ? 6 << (flags & 7) : 0);
}

/// Passes over a run of sub-blocks, and gives the first two.
std::array<QByteArrayView, 2> readGifSubBlocks(ByteReader& gif)
{
    std::array<QByteArrayView, 2> blocks;
    for (std::size_t i = 0;; ++i) {
        const QByteArrayView block = gif.take(gif.byte());
        if (block.isEmpty())
            return blocks;
        if (i < blocks.size())
            blocks[i] = block;
    }
}

/// Its data is its graphic control block, which may be empty, and its image.
Patch readGifFrame(ByteReader& gif, QByteArrayView control)
{
    const QPoint position{gif.little<quint16>(), gif.little<quint16>()};
    const QByteArrayView image = gif.rest();
    Patch frame{.rect = {position, readGifSize(gif)}, .blends = true};
    skipGifPalette(gif, gif.byte());
    gif.take(1);
    readGifSubBlocks(gif);
    frame.data = {control, image.chopped(gif.rest().size())};
    // No byte of LZW stands for more than this, so a lie about the size is caught before anything is allocated.
    if (constexpr std::int64_t bestRatio = 4096; areaOf(frame.rect.size()) > frame.data[1].size() * bestRatio)
        fail(tr("is a damaged GIF: a frame has too little data for its %1 pixels").arg(sizeText(frame.rect.size())));
    if (!control.isEmpty()) {
        // As in browsers, the background is transparent, 4 means 3, and a delay under 20 ms is none.
        ByteReader fields(control);
        const int disposal = fields.byte() >> 2 & 7;
        frame.dispose = disposal == 2                    ? Patch::Dispose::Clear
                        : disposal == 3 || disposal == 4 ? Patch::Dispose::Restore
                                                         : Patch::Dispose::Keep;
        const int hundredths = fields.little<quint16>();
        frame.delay = hundredths < 2 ? 0ms : hundredths * 10ms;
    }
    return frame;
}

/// `colours` is the screen's description after its size, with the palette that frames share.
QImage decodeGif(QByteArrayView colours, const Patch& frame)
{
    if (frame.rect.isEmpty())
        return {};
    // The frame becomes a still file of its own size, which Qt reads well.
    const QByteArrayView control = frame.data[0];
    const QByteArrayView image = frame.data[1];
    QByteArray still = QByteArray("GIF89a").append(image.first(4)).append(colours);
    if (!control.isEmpty())
        still.append('!').append(char(gifControlLabel)).append(char(gifControlSize)).append(control).append('\0');
    return decodeImage(still.append(',').append(4, '\0').append(image).append(';'), {});
}

} // namespace

bool isGif(const QByteArray& bytes)
{
    return bytes.startsWith("GIF8");
}

PatchFile parseGif(QByteArrayView bytes)
{
    ByteReader gif(bytes);
    gif.take(6);
    PatchFile file{.size = readGifSize(gif), .plays = 1};
    const QByteArrayView colours = gif.rest();
    skipGifPalette(gif, quint8(gif.take(3).front()));
    file.decode = std::bind_front(decodeGif, colours.chopped(gif.rest().size()));

    QByteArrayView control;
    // Some writers leave out the closing byte, and some leave a zero between blocks.
    while (file.frames.empty() || !gif.rest().isEmpty()) {
        const int block = gif.byte();
        if (block == ',') {
            file.frames.push_back(readGifFrame(gif, control));
            checkFrameCount(std::ssize(file.frames));
            control = {};
        } else if (block == '!') {
            const int label = gif.byte();
            const auto [first, second] = readGifSubBlocks(gif);
            if (label == gifControlLabel && first.size() >= gifControlSize) {
                control = first.first(gifControlSize);
            } else if ((first.startsWith("NETSCAPE") || first.startsWith("ANIMEXTS")) && second.size() >= 3) {
                const int repeats = ByteReader(second.sliced(1)).little<quint16>();
                file.plays = repeats == 0 ? 0 : std::min(repeats + 1, 65535);
            }
        } else if (block != 0) {
            break;
        }
    }
    if (!file.frames.empty())
        file.size = file.size.expandedTo(file.frames[0].rect.size());
    return file;
}

} // namespace sprout
