#include "assets/source/kit/Canvas.h"

#include <algorithm>

namespace sprout::art {
namespace {

constexpr std::array<QPoint, 4> neighbours{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

Vector2 mapped(const QTransform& transform, Vector2 point)
{
    const QPointF result = transform.map(QPointF(point.x, point.y));
    return {result.x(), result.y()};
}

/// From 1 to 5, whose whole part is the tone. Tone 0 is kept for edges and for parts in shadow.
double toneOf(Vector2 slope)
{
    const double facing = std::sqrt(std::max(0.0, 1 - slope.dot(slope)));
    const double light = slope.dot({-0.42, -0.62}) + facing * 0.66;
    static constexpr std::array<double, 5> starts{-1, 0.22, 0.72, 0.955, 1.2};
    std::size_t band = 0;
    while (band < 3 && light >= starts[band + 1])
        ++band;
    return double(band) + 1 + (light - starts[band]) / (starts[band + 1] - starts[band]);
}

} // namespace

Canvas::Canvas(int width, int height, Vector2 origin)
    : m_image(width, height, QImage::Format_ARGB32), m_transform(QTransform::fromTranslate(origin.x, origin.y))
{
    m_image.fill(0);
}

Canvas Canvas::blank() const
{
    Canvas clear = *this;
    clear.m_image.fill(0);
    return clear;
}

void Canvas::forEachPixel(const Shape& shape, const Visitor& visit) const
{
    const QRectF bounds(QPointF(shape.low.x, shape.low.y), QPointF(shape.high.x, shape.high.y));
    const QRect area = m_transform.mapRect(bounds).toAlignedRect() & m_image.rect();
    const QTransform inverse = m_transform.inverted();
    const Vector2 origin = toPixels({});
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            if (const std::optional<Vector2> slope = shape.slopeAt(mapped(inverse, {x + 0.5, y + 0.5})))
                visit(x, y, (toPixels(*slope) - origin).normalized() * slope->length());
        }
    }
}

void Canvas::draw(const Shape& shape, const Ramp& ramp, const Shading& shading)
{
    std::vector<QPoint> covered;
    forEachPixel(shape, [&](int x, int y, Vector2 slope) {
        const double level = toneOf(slope) + shading.lift;
        const int tone = int(std::floor(level));
        const bool raised = shading.grain > 0 && dither(x, y, 1 - (tone + 1 - level) / shading.grain);
        setPixel(x, y, ramp[tone + (raised ? 1 : 0)]);
        covered.emplace_back(x, y);
    });
    if (shading.edge == Edge::None)
        return;
    const auto inReadingOrder = [](QPoint a, QPoint b) { return std::pair(a.y(), a.x()) < std::pair(b.y(), b.x()); };
    for (const QPoint inside : covered) {
        for (const QPoint step : neighbours) {
            const QPoint beside = inside + step;
            if (!m_image.valid(beside) || std::ranges::binary_search(covered, beside, inReadingOrder))
                continue;
            const QPoint lined = shading.edge == Edge::Rim ? inside : beside;
            if (pixel(lined.x(), lined.y()))
                setPixel(lined.x(), lined.y(), ramp[0]);
        }
    }
}

void Canvas::fill(const Shape& shape, QRgb colour, double share)
{
    forEachPixel(shape, [&](int x, int y, Vector2) {
        if (dither(x, y, share))
            setPixel(x, y, opaque(colour));
    });
}

void Canvas::erase(const Shape& shape, double share)
{
    forEachPixel(shape, [&](int x, int y, Vector2) {
        if (dither(x, y, share))
            setPixel(x, y, 0);
    });
}

void Canvas::line(Vector2 from, Vector2 to, QRgb colour)
{
    const auto cell = [this](Vector2 point) {
        const Vector2 exact = toPixels(point);
        return Vector2{std::floor(exact.x), std::floor(exact.y)};
    };
    const Vector2 start = cell(from);
    const Vector2 along = cell(to) - start;
    const int steps = int(std::max({std::abs(along.x), std::abs(along.y), 1.0}));
    for (int i = 0; i <= steps; ++i) {
        const Vector2 point = start + along * (double(i) / steps);
        setPixel(int(std::lround(point.x)), int(std::lround(point.y)), opaque(colour));
    }
}

void Canvas::placed(Vector2 origin, double degrees, Vector2 scale, const std::function<void()>& drawing)
{
    const QTransform before = m_transform;
    m_transform.translate(origin.x, origin.y).rotate(-degrees).scale(scale.x, scale.y);
    drawing();
    m_transform = before;
}

Vector2 Canvas::toPixels(Vector2 point) const
{
    return mapped(m_transform, point);
}

QRgb Canvas::pixel(int x, int y) const
{
    return m_image.valid(x, y) ? m_image.pixel(x, y) : 0;
}

void Canvas::setPixel(int x, int y, QRgb colour)
{
    if (m_image.valid(x, y))
        m_image.setPixel(x, y, colour);
}

void Canvas::paste(const QImage& picture, int left, int top)
{
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (const QRgb colour = picture.pixel(x, y); qAlpha(colour) > 0)
                setPixel(left + x, top + y, colour);
        }
    }
}

void Canvas::outline(QRgb colour)
{
    const Canvas before = *this;
    for (int y = 0; y < m_image.height(); ++y) {
        for (int x = 0; x < m_image.width(); ++x) {
            const auto isDrawn = [&](QPoint step) { return before.pixel(x + step.x(), y + step.y()) != 0; };
            if (!isDrawn({}) && std::ranges::any_of(neighbours, isDrawn))
                setPixel(x, y, opaque(colour));
        }
    }
}

} // namespace sprout::art
