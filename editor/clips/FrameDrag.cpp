#include "editor/clips/FrameDrag.h"

#include <QDataStream>
#include <QIODevice>
#include <QMimeData>

namespace sprout {

std::unique_ptr<QMimeData> frameDragOf(Id sprite, const std::vector<int>& frames)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << sprite.toString() << QList<int>(frames.begin(), frames.end());
    auto drag = std::make_unique<QMimeData>();
    drag->setData(frameDragType, bytes);
    return drag;
}

std::vector<int> framesIn(const QMimeData& drag, const Sprite& sprite)
{
    QString id;
    QList<int> frames;
    QDataStream stream(drag.data(frameDragType));
    stream >> id >> frames;
    const auto exists = [&](int frame) { return frame >= 0 && frame < std::ssize(sprite.atlas->frames); };
    if (id != sprite.id.toString() || !std::ranges::all_of(frames, exists))
        return {};
    return {frames.begin(), frames.end()};
}

} // namespace sprout
