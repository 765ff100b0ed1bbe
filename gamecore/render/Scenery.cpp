#include "gamecore/render/Scenery.h"

#include "gamecore/base/Trig.h"

namespace sprout {
namespace {

/// Where the copies of a picture begin along one axis, so that they cover a view of `extent`.
std::vector<int> copiesAlong(int start, int size, double repeatEvery, int extent)
{
    if (repeatEvery == 0)
        return {start};
    const int pitch =
        std::max({int(repeatEvery), 32, size / 2}); // Copies packed any closer would take seconds to paint.
    std::vector<int> starts;
    const int lowest = -rollMargin - size;
    for (int at = lowest + ((start - lowest) % pitch + pitch) % pitch; at < extent + rollMargin; at += pitch)
        starts.push_back(at);
    return starts;
}

void drawLayers(Viewport& viewport, Id stageId, Duration time, bool inFront)
{
    const Stage* stage = viewport.content().stages.find(stageId);
    if (!stage)
        return;
    for (const Layer& layer : stage->layers) {
        const Pose pose = layer.inFront == inFront ? poseAt(layer.art, time, viewport.content()) : Pose();
        if (!pose)
            continue;
        const Vector2 place = layer.position + layer.drift * toSeconds(time) +
                              layer.sway * sinTurns(toSeconds(time) / toSeconds(layer.period));
        const Picture picture = pictureOf(*pose.sprite, *pose.step);
        const QRect rect = picture.rect().translated(viewport.toView(place, layer.parallax));
        for (const int y : copiesAlong(rect.y(), rect.height(), layer.repeatEvery.y, stageRect.height())) {
            for (const int x : copiesAlong(rect.x(), rect.width(), layer.repeatEvery.x, stageRect.width()))
                viewport.layer().picture(picture, QPoint(x, y) - picture.offset);
        }
    }
}

} // namespace

void drawBackdrop(Viewport& viewport, Id stage, Duration time)
{
    drawLayers(viewport, stage, time, false);
}

void drawPlatforms(Viewport& viewport, const std::vector<Platform>& platforms, Duration time)
{
    for (const Platform& platform : platforms) {
        if (platform.art) {
            const Box box = platform.boxAt(time);
            viewport.draw(poseAt(platform.art, time, viewport.content()), {box.centre().x, box.y});
        }
    }
}

void drawForeground(Viewport& viewport, Id stage, Duration time)
{
    drawLayers(viewport, stage, time, true);
}

} // namespace sprout
