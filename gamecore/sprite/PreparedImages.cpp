#include "gamecore/sprite/PreparedImages.h"

#include "gamecore/sprite/Frame.h"

#include <QPainter>
#include <deque>

namespace sprout {
namespace {

constexpr std::size_t recipesKept = 12;
/// For all frames together. However large they are, there is always room for the images of one scene.
constexpr qsizetype bytesKept = 80 << 20;
constexpr std::size_t imagesAlwaysKept = 24;

/// Holds on to `image` until newer ones have taken its room.
std::shared_ptr<const QImage> keep(QImage image)
{
    static std::mutex mutex;
    static std::deque<std::shared_ptr<const QImage>> images;
    static qsizetype bytes = 0;
    const std::scoped_lock lock(mutex);
    bytes += image.sizeInBytes();
    images.push_back(std::make_shared<const QImage>(std::move(image)));
    for (; bytes > bytesKept && images.size() > imagesAlwaysKept; images.pop_front())
        bytes -= images.front()->sizeInBytes();
    return images.back();
}

QImage prepare(const QImage& pixels, const PreparedImages::Recipe& recipe, const Palette& palette)
{
    QImage image = palette.applied(pixels).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (qAlpha(recipe.tint) != 0) {
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.fillRect(image.rect(), QColor::fromRgba(recipe.tint));
    }
    const bool shrinks = recipe.size.width() < image.width() && recipe.size.height() < image.height();
    // Without an alpha channel QPainter copies rows instead of blending them.
    const auto* first = reinterpret_cast<const QRgb*>(image.constBits());
    if (std::all_of(first, first + image.sizeInBytes() / 4, [](QRgb pixel) { return qAlpha(pixel) == 255; }))
        image.reinterpretAsFormat(QImage::Format_RGB32);
    image =
        image.scaled(recipe.size, Qt::IgnoreAspectRatio, shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
    return recipe.mirrored ? mirrored(image) : image;
}

} // namespace

QImage PreparedImages::get(const QImage& pixels, const Recipe& recipe, const Palette& palette)
{
    const std::scoped_lock lock(m_mutex);
    for (const Entry& entry : m_entries) {
        if (const auto image = entry.recipe == recipe && entry.palette == palette ? entry.image.lock() : nullptr)
            return *image;
    }
    std::erase_if(m_entries, [](const Entry& entry) { return entry.image.expired(); });
    if (m_entries.size() == recipesKept)
        m_entries.erase(m_entries.begin());
    const std::shared_ptr<const QImage> image = keep(prepare(pixels, recipe, palette));
    m_entries.push_back({recipe, palette, image});
    return *image;
}

} // namespace sprout
