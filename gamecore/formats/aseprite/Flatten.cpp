#include "gamecore/base/Lists.h"
#include "gamecore/formats/Names.h"
#include "gamecore/formats/Parallel.h"
#include "gamecore/formats/aseprite/CelPainter.h"
#include "gamecore/formats/image/ImageFile.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/read/Readers.h"

#include <QSet>
#include <QTransform>

namespace sprout {
namespace aseprite {
namespace {

/// Lists in the atlas the layers that the file shows, as "group/layer", and says which the source shows too.
std::vector<bool> findShownLayers(const File& file, AtlasBuilder& builder)
{
    const QSet<QString> hidden(builder.source().hiddenLayers.begin(), builder.source().hiddenLayers.end());
    std::vector<bool> isVisible;
    std::vector<bool> isShown;
    QStringList paths;
    for (const Layer& layer : file.layers) {
        const bool isTop = layer.parent < 0;
        const auto parent = std::size_t(layer.parent);
        paths.append((isTop ? layer.name : paths[layer.parent] + u'/' + layer.name).right(256));
        isVisible.push_back(layer.isVisible && (isTop || isVisible[parent]));
        isShown.push_back(layer.isVisible && (isTop || isShown[parent]) && !hidden.contains(paths.last()));
        if (isVisible.back())
            builder.atlas.layers.append(paths.last());
    }
    builder.atlas.layers.removeDuplicates();
    return isShown;
}

/// Paints the layers of one frame into one picture.
class Flattener {
public:
    Flattener(const File& file, const CelPainter& painter, const std::vector<bool>& isShown, const Frame& frame)
        : m_file(file), m_painter(painter), m_frame(frame)
    {
        for (const auto& [layer, cel] : frame.cels) {
            if (!isShown[std::size_t(layer)])
                continue;
            Item item{.layer = layer, .zIndex = cel.zIndex, .cel = &cel};
            const QRect cover = painter.coverOf(cel);
            for (int group = groupOf(layer);; group = groupOf(group)) {
                const bool isNew = !m_groups.contains(group);
                m_groups[group].cover |= cover;
                if (item.layer >= 0)
                    m_groups[group].items.push_back(item);
                if (group < 0)
                    break;
                item = {.layer = isNew ? group : -1};
            }
        }
    }

    /// The picture of a group, or of the whole frame, and where it lies.
    std::pair<QImage, QPoint> flatten(int group = -1)
    {
        auto& [items, cover] = m_groups[group];
        std::ranges::sort(items, {}, [this](const Item& item) {
            // No z-index gets behind the Background layer.
            const Layer& layer = m_file.layers[std::size_t(item.layer)];
            return std::tuple(!layer.isBackground, layer.order + item.zIndex, item.zIndex);
        });
        QImage canvas = clearImage(cover.size());
        for (const Item& item : items) {
            if (item.cel) {
                m_painter.paint(canvas, cover.topLeft(), *item.cel, m_frame);
            } else {
                const Layer& layer = m_file.layers[std::size_t(item.layer)];
                const auto [picture, position] = flatten(item.layer);
                blendImage(canvas, picture, position - cover.topLeft(), layer.blendMode, layer.opacity);
            }
        }
        return {canvas, cover.topLeft()};
    }

private:
    /// A cel, or else a group.
    struct Item {
        int layer = 0;
        int zIndex = 0;
        const Cel* cel = nullptr;
    };
    struct Group {
        std::vector<Item> items;
        QRect cover;
    };

    int groupOf(int layer) const { return m_file.composesGroups ? m_file.layers[std::size_t(layer)].parent : -1; }

    const File& m_file;
    const CelPainter& m_painter;
    const Frame& m_frame;
    std::map<int, Group> m_groups;
};

/// Repeats the frame's pixels, so that square ones show it as it was drawn.
void applyPixelRatio(sprout::Frame& frame, QSize ratio)
{
    const auto scaled = [&](QSize size) { return QSize(size.width() * ratio.width(), size.height() * ratio.height()); };
    QImage pixels = newImage(scaled(frame.pixels.size()));
    for (int y = 0; y < pixels.height(); ++y) {
        const QRgb* from = pixelRow(frame.pixels, y / ratio.height());
        std::generate_n(writableRow(pixels, y), pixels.width(),
                        [&, x = 0]() mutable { return from[x++ / ratio.width()]; });
    }
    const QTransform stretch = QTransform::fromScale(ratio.width(), ratio.height());
    sprout::Frame stretched = makeFrame(frame.name, pixels, stretch.map(frame.offset), scaled(frame.size));
    stretched.duration = frame.duration;
    if (frame.pivot)
        stretched.pivot = Vector2{frame.pivot->x * ratio.width(), frame.pivot->y * ratio.height()};
    const auto stretchedBox = [&](const Box& box) { return Box::of(stretch.mapRect(box.toRect())); };
    stretched.hurtBoxes = listOf(frame.hurtBoxes, stretchedBox);
    stretched.hitBoxes = listOf(frame.hitBoxes, stretchedBox);
    frame = std::move(stretched);
}

} // namespace
} // namespace aseprite

void readAseprite(AtlasBuilder& builder, const QString& path)
{
    const QByteArray bytes = readImageBytes(path);
    builder.atlas.files.append(path);
    const aseprite::File file = aseprite::parse(bytes);
    const QSize ratio = file.pixelRatio;
    checkImageSize({file.size.width() * ratio.width(), file.size.height() * ratio.height()});
    builder.reservePixels(areaOf(file.size) * areaOf(ratio) * (std::ssize(file.frames) + file.groupDepth));
    const std::vector<bool> isShown = aseprite::findShownLayers(file, builder);
    const aseprite::CelPainter painter(file, isShown, builder);

    std::vector<Frame>& frames = builder.atlas.frames;
    frames.resize(file.frames.size());
    parallelFor(frames.size(), [&](std::size_t i) {
        builder.report(i, frames.size());
        const auto [picture, position] = aseprite::Flattener(file, painter, isShown, file.frames[i]).flatten();
        frames[i] = makeFrame(QString::number(i), builder.keyed(picture), position, file.size);
        frames[i].duration = file.frames[i].duration;
    });

    applySlices(file.slices, frames);
    if (areaOf(ratio) > 1)
        parallelFor(frames.size(), [&](std::size_t i) { aseprite::applyPixelRatio(frames[i], ratio); });
    addAsepriteTags(builder, file.tags);
    if (file.tags.empty())
        builder.addWholeTag(stemOf(path));
}

} // namespace sprout
