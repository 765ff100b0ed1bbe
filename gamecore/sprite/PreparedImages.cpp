#include "gamecore/sprite/PreparedImages.h"

#include "gamecore/sprite/Frame.h"

#include <QPainter>

namespace sprout {
namespace {

constexpr std::size_t imagesKept = 12;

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
    if (m_entries.size() == imagesKept)
        m_entries.erase(m_entries.begin());
    return m_entries.emplace_back(Entry{recipe, palette, prepare(pixels, recipe, palette)}).image;
}

} // namespace sprout
