#include "gamecore/render/Text.h"

#include "gamecore/base/Lists.h"

#include <QCache>
#include <QFontMetrics>
#include <QPainter>
#include <mutex>

namespace sprout {
namespace {

constexpr int lineHeight = 11;
constexpr int baseline = 9;

/// A white letter on a canvas as wide as its advance.
QImage glyphOf(char32_t letter)
{
    static const QHash<char32_t, QImage> font = [] {
        QHash<char32_t, QImage> glyphs;
        const Sprite sprite = loadInterfaceSprite("font");
        for (const Frame& frame : sprite.atlas->frames)
            glyphs.insert(frame.name.toUInt(), frame.untrimmed());
        return glyphs;
    }();
    if (font.contains(letter))
        return font[letter];

    // Users name things in any script; what the pixel font lacks comes from the system's.
    QFont system;
    system.setPixelSize(lineHeight - 1);
    system.setStyleStrategy(QFont::NoAntialias);
    const QString text = QString::fromUcs4(&letter, 1);
    QImage glyph(QFontMetrics(system).horizontalAdvance(text) + 1, lineHeight, QImage::Format_ARGB32);
    glyph.fill(0);
    QPainter painter(&glyph);
    painter.setFont(system);
    painter.setPen(Qt::white);
    painter.drawText(0, baseline, text);
    return glyph;
}

int widthOf(const std::vector<QImage>& glyphs)
{
    return std::transform_reduce(glyphs.begin(), glyphs.end(), 0, std::plus(), std::mem_fn(&QImage::width));
}

QImage inColour(QImage image, QRgb colour)
{
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), QColor::fromRgba(colour));
    painter.end();
    return image;
}

QImage renderLine(const QString& text, const TextStyle& style)
{
    const int scale = style.size * artPixel;
    std::vector<QImage> glyphs =
        listOf(text.left(200).normalized(QString::NormalizationForm_C).toStdU32String(), glyphOf);
    if (widthOf(glyphs) * scale > style.maxWidth) {
        glyphs.push_back(glyphOf(U'…'));
        while (glyphs.size() > 1 && widthOf(glyphs) * scale > style.maxWidth)
            glyphs.erase(glyphs.end() - 2);
    }
    QImage letters(widthOf(glyphs) + 1, lineHeight + 3, QImage::Format_ARGB32_Premultiplied);
    letters.fill(0);
    {
        QPainter painter(&letters);
        for (int x = 1; const QImage& glyph : glyphs)
            painter.drawImage(std::exchange(x, x + glyph.width()), 1, glyph);
    }
    letters = letters.scaled(letters.size() * style.size);
    QImage line(letters.size(), letters.format());
    line.fill(0);
    {
        // In art pixels. An outline that grew with the letters would close the gaps of large ones.
        const int edge = std::min(style.size, 2);
        QPainter painter(&line);
        const QImage shadow = inColour(letters, ui::ink);
        for (int i = 0; i < 12; ++i)
            painter.drawImage((i % 3 - 1) * edge, (i / 3 - 1) * edge, shadow);
        painter.drawImage(0, 0, inColour(letters, style.colour));
    }
    return line.scaled(line.size() * artPixel);
}

QImage cachedLine(const QString& text, const TextStyle& style)
{
    static std::mutex mutex;
    static QCache<QString, QImage> cache(8 << 20);
    const std::scoped_lock lock(mutex);
    const QString key = QString::asprintf("%x %d %d ", style.colour, style.size, style.maxWidth) + text;
    if (const QImage* line = cache.object(key))
        return *line;
    QImage line = renderLine(text, style);
    cache.insert(key, new QImage(line), line.sizeInBytes());
    return line;
}

} // namespace

void drawText(DrawLayer& layer, const QString& text, QPoint anchor, const TextStyle& style)
{
    if (text.isEmpty())
        return;
    const QImage line = cachedLine(text, style);
    const double left = anchor.x() - line.width() * int(style.align) / 2.0;
    layer.image(line, snapped({left, anchor.y() - 6.5 * style.size * artPixel}));
}

int textWidth(const QString& text, int size)
{
    return cachedLine(text, {.size = size}).width();
}

QString clockText(int seconds)
{
    return QString::asprintf("%d:%02d", seconds / 60, seconds % 60);
}

QStringList wrapText(const QString& text, int width)
{
    QStringList lines;
    for (const QString& word : text.split(u' ', Qt::SkipEmptyParts)) {
        if (!lines.isEmpty() && textWidth(lines.back() + u' ' + word) <= width)
            lines.back() += u' ' + word;
        else
            lines.append(word);
    }
    return lines;
}

} // namespace sprout
