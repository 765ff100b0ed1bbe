#include "gamecore/sprite/PreparedImages.h"

#include "gamecore/sprite/Frame.h"

#include <QPainter>

namespace sprout {
namespace {

constexpr std::size_t imagesKept = 12;
/// Past this only the last two are kept, or dragging a backdrop's scale would hold on to every size on the way.
constexpr qsizetype bytesKept = 8 << 20;

QImage prepare(const QImage& pixels, const PreparedImages::Recipe& recipe, const Palette& palette)
{
    QImage image = palette.applied(pixels).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (qAlpha(recipe.tint) != 0) {
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.fillRect(image.rect(), QColor::fromRgba(recipe.tint));
    }
    const bool shrinks = recipe.size.width() < image.width() && recipe.size.height() < image.height();
    image =
        image.scaled(recipe.size, Qt::IgnoreAspectRatio, shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
    // Without an alpha channel QPainter copies rows instead of blending them.
    const auto* first = reinterpret_cast<const QRgb*>(image.constBits());
    if (std::all_of(first, first + image.sizeInBytes() / 4, [](QRgb pixel) { return qAlpha(pixel) == 255; }))
        image.reinterpretAsFormat(QImage::Format_RGB32);
    return recipe.mirrored ? mirrored(image) : image;
}

} // namespace

QImage PreparedImages::get(const QImage& pixels, const Recipe& recipe, const Palette& palette)
{
    const std::scoped_lock lock(m_mutex);
    for (const Entry& entry : m_entries) {
        if (entry.recipe == recipe && entry.palette == palette)
            return entry.image;
    }
    m_entries.push_back({recipe, palette, prepare(pixels, recipe, palette)});
    qsizetype bytes = 0;
    for (const Entry& entry : m_entries)
        bytes += entry.image.sizeInBytes();
    while (m_entries.size() > (bytes > bytesKept ? 2 : imagesKept)) {
        bytes -= m_entries.front().image.sizeInBytes();
        m_entries.erase(m_entries.begin());
    }
    return m_entries.back().image;
}

} // namespace sprout
