#pragma once

#include "assets/source/kit/Ramp.h"
#include "assets/source/kit/Shape.h"

#include <QImage>
#include <QTransform>

namespace sprout::art {

/// Where a shape is lined with its darkest tone.
enum class Edge {
    None,
    Overlap, ///< Just outside it, over what is already drawn. The ink outline does the rest.
    Rim,     ///< On its own outermost pixels, all round.
};

struct Shading {
    double lift = 0; ///< Tones added: -1 for a part in shadow.
    Edge edge = Edge::Overlap;
    double grain = 0; ///< How much of each tone is dithered into the next, from 0 to 1.
};

/// A picture that shapes are drawn on without antialiasing, lit from the upper left.
class Canvas {
public:
    /// Clear, with the shapes' (0, 0) at `origin`.
    Canvas(int width, int height, Vector2 origin = {});

    /// A clear canvas of the same size, on which shapes fall where they now do on this one.
    Canvas blank() const;

    /// Shades a shape from its normals, cut to a ramp.
    void draw(const Shape& shape, const Ramp& ramp, const Shading& shading = {});
    /// One flat colour, on a dithered share of the shape's pixels.
    void fill(const Shape& shape, QRgb colour, double share = 1);
    void erase(const Shape& shape, double share = 1);
    /// One pixel wide.
    void line(Vector2 from, Vector2 to, QRgb colour);
    /// Runs `drawing` with its shapes scaled, then turned, then moved to `origin`. The light stays where it is.
    void placed(Vector2 origin, double degrees, Vector2 scale, const std::function<void()>& drawing);
    /// Where a point of the shapes falls on the picture.
    Vector2 toPixels(Vector2 point) const;

    /// The rest work in the picture's own pixels, and ignore those outside it. Clear is 0.
    QRgb pixel(int x, int y) const;
    void setPixel(int x, int y, QRgb colour);
    /// Lays the drawn pixels of a picture over this one.
    void paste(const QImage& picture, int left = 0, int top = 0);
    /// Rings all that is drawn so far.
    void outline(QRgb colour = ink);
    const QImage& image() const { return m_image; }

private:
    using Visitor = std::function<void(int x, int y, Vector2 slope)>;
    void forEachPixel(const Shape& shape, const Visitor& visit) const;

    QImage m_image;
    QTransform m_transform;
};

} // namespace sprout::art
