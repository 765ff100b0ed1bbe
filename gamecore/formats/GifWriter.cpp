#include "gamecore/formats/GifWriter.h"

#include "gamecore/base/Tr.h"
#include "gamecore/formats/image/Quantiser.h"

#include <cgif.h>

namespace sprout {
namespace {

constexpr Duration gifDelayUnit = 10ms;

int appendGifBytes(void* bytes, const std::uint8_t* data, std::size_t count)
{
    static_cast<QByteArray*>(bytes)->append(reinterpret_cast<const char*>(data), qsizetype(count));
    return 0;
}

/// In a frame that `showsChanges`, the pixels that were left out keep those of the frame before.
bool compressGifFrame(CGIF* gif, IndexedPixels pixels, std::uint16_t delay, bool showsChanges)
{
    std::vector<std::uint8_t> palette;
    for (const QRgb colour : pixels.palette)
        palette.insert(palette.end(),
                       {std::uint8_t(qRed(colour)), std::uint8_t(qGreen(colour)), std::uint8_t(qBlue(colour))});
    CGIF_FrameConfig frame{.pLocalPalette = palette.data(),
                           .pImageData = pixels.indices.data(),
                           .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE,
                           .delay = delay,
                           .numLocalPaletteEntries = std::uint16_t(pixels.palette.size())};
    if (showsChanges) {
        frame.attrFlags |= CGIF_FRAME_ATTR_HAS_SET_TRANS;
        frame.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    }
    return cgif_addframe(gif, &frame) == CGIF_OK;
}

} // namespace

Duration GifClock::delayFor(Duration duration)
{
    m_owed += duration;
    if (m_owed < gifDelayUnit && m_hasBegun)
        return {};
    m_hasBegun = true;
    const Duration delay =
        std::clamp<std::int64_t>((m_owed + gifDelayUnit / 2) / gifDelayUnit, 2, 0xffff) * gifDelayUnit;
    m_owed = std::min(m_owed - delay, gifDelayUnit);
    return delay;
}

GifWriter::GifWriter(QSize size, GifOptions options) : m_size(size), m_options(options)
{
    CGIF_Config config{.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
                       .width = std::uint16_t(size.width()),
                       .height = std::uint16_t(size.height()),
                       .numLoops = std::uint16_t(std::max(0, options.plays - 1)),
                       .pWriteFn = appendGifBytes,
                       .pContext = &m_bytes};
    config.attrFlags |=
        (options.transparent ? CGIF_ATTR_HAS_TRANSPARENCY : 0) | (options.plays == 1 ? CGIF_ATTR_NO_LOOP : 0);
#ifdef CGIF_GEN_KEEP_IDENT_FRAMES
    config.genFlags = CGIF_GEN_KEEP_IDENT_FRAMES;
#endif
    if (!size.isEmpty() && size.width() <= 0xffff && size.height() <= 0xffff)
        m_gif = cgif_newgif(&config);
}

GifWriter::~GifWriter()
{
    close();
}

void GifWriter::add(const QImage& image, Duration duration)
{
    const auto delay = m_clock.delayFor(duration) / gifDelayUnit;
    m_isSound = m_isSound && image.size() == m_size;
    if (!m_gif || !m_isSound || delay == 0)
        return;

    const QImage pixels = image.convertToFormat(m_options.transparent ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    const IndexedPixels indexed = quantise(pixels, m_previous);
    if (!m_options.transparent)
        m_previous = pixels.copy();
    const bool showsChanges = !m_options.transparent && m_frames > 0;
    ++m_frames;
    m_compressor.wait();
    m_compressor.start(
        [=, this](Progress&) { m_compressed += compressGifFrame(m_gif, indexed, std::uint16_t(delay), showsChanges); },
        [](const Result<>&) {});
}

Result<QByteArray> GifWriter::finish()
{
    if (m_frames == 0 || !close())
        return Problem{.cause =
                           m_frames == 0 ? tr("a GIF needs at least one frame") : tr("the GIF could not be encoded")};
    return std::move(m_bytes);
}

bool GifWriter::close()
{
    m_compressor.wait();
    return m_gif && cgif_close(std::exchange(m_gif, nullptr)) == CGIF_OK && m_isSound && m_compressed == m_frames;
}

} // namespace sprout
