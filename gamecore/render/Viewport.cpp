#include "gamecore/render/Viewport.h"

namespace sprout {

Viewport::Viewport(DrawList& list, const Content& content, const Camera& camera, const ShakeOffset& shake)
    : m_list(list), m_content(content), m_camera(camera.position - shake.shift)
{
    list.roll = shake.roll;
}

void Viewport::draw(const Pose& pose, Vector2 place, const Look& look, int alpha)
{
    if (pose)
        layer().picture(pictureOf(*pose.sprite, *pose.step, look), toView(place), alpha);
}

void Viewport::drawPickable(const Pose& pose, Vector2 place, const Look& look, int actor, int alpha)
{
    const std::size_t before = layer().items().size();
    draw(pose, place, look, alpha);
    if (layer().items().size() == before)
        return;
    const DrawLayer::Item& item = layer().items().back();
    m_list.pickables.push_back(
        {{{pose.sprite->id, pose.clip->id}, pose.step->id, pose.step->frame, actor}, item.image, item.rect.topLeft()});
}

} // namespace sprout
