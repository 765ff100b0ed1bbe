#pragma once

#include "gamecore/content/Stage.h"
#include "gamecore/sprite/Picture.h"

namespace sprout {

/// The view, in stage pixels.
inline constexpr QRect stageRect{0, 0, int(stageBox.width), int(stageBox.height)};
/// How far past the view a rolled picture can reach.
inline constexpr int rollMargin = 48;

/// The nearest point on the grid of art pixels.
inline QPoint snapped(Vector2 point)
{
    return QPoint(int(std::floor(point.x / artPixel + 0.5)), int(std::floor(point.y / artPixel + 0.5))) * artPixel;
}

/// Images and fills at whole stage pixels, from back to front. What is out of view is not kept.
class DrawLayer {
public:
    struct Item {
        QRect rect;
        QImage image;    ///< Null for a fill.
        QRgb colour = 0; ///< Of a fill. Of an image, only the alpha counts.

        bool operator==(const Item& other) const
        {
            return rect == other.rect && colour == other.colour && image.cacheKey() == other.image.cacheKey();
        }
    };

    /// For an image that is made of whole art pixels, as text is.
    void image(QImage image, QPoint topLeft, int alpha = 255)
    {
        const QRect rect(topLeft, image.size());
        add({rect, std::move(image), qRgba(0, 0, 0, alpha)});
    }
    void picture(Picture picture, QPoint pivot, int alpha = 255)
    {
        m_isOnArtGrid &= picture.image.isNull() || std::fmod(picture.scale, artPixel) == 0;
        image(std::move(picture.image), pivot + picture.offset, alpha);
    }
    void fill(const QRect& rect, QRgb colour) { add({rect, {}, colour}); }
    /// One art pixel thick, inside `rect`.
    void outline(const QRect& rect, QRgb colour);
    /// A fill with its corner pixels left out.
    void roundedFill(const QRect& rect, QRgb colour);

    const std::vector<Item>& items() const { return m_items; }
    bool isOnArtGrid() const { return m_isOnArtGrid; }
    bool operator==(const DrawLayer&) const = default;

private:
    void add(Item item)
    {
        if (item.rect.intersects(stageRect + QMargins(rollMargin, rollMargin, rollMargin, rollMargin)))
            m_items.push_back(std::move(item));
    }

    std::vector<Item> m_items;
    bool m_isOnArtGrid = true;
};

/// What is behind a picture in the game, so that the editor can go to it.
struct Origin {
    ClipRef clip;
    int step = 0; ///< Its id.
    int frame = 0;
    int actor = 0; ///< Its serial, or 0 for an effect.
};

/// All that one frame shows. It holds its images, so it can be painted later or on another thread.
struct DrawList {
    struct Pickable {
        Origin origin;
        QImage image;
        QPoint topLeft;
    };

    DrawLayer world; ///< Seen through the camera.
    double roll = 0; ///< Degrees by which `world` is turned about the middle of the view.
    DrawLayer hud;   ///< Over the world, and never shaken.
    std::vector<Pickable> pickables;

    /// Whether no picture has detail finer than an art pixel.
    bool isOnArtGrid() const { return world.isOnArtGrid() && hud.isOnArtGrid(); }
    /// The front-most object with a visible pixel at `point`, or else the front-most whose bounds hold it.
    std::optional<Origin> pick(QPoint point) const;
};

} // namespace sprout
