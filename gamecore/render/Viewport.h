#pragma once

#include "gamecore/camera/Camera.h"
#include "gamecore/render/DrawList.h"
#include "gamecore/sim/world/Pose.h"

namespace sprout {

/// Draws into a list's world layer through a shaken camera.
class Viewport {
public:
    Viewport(DrawList& list, const Content& content, const Camera& camera, const ShakeOffset& shake);

    const Content& content() const { return m_content; }
    DrawLayer& layer() { return m_list.world; }
    DrawLayer& hud() { return m_list.hud; }

    QPoint toView(Vector2 place, double parallax = 1) const { return snapped(place) - snapped(m_camera * parallax); }
    QRect toView(const Box& box) const { return {toView(box.topLeft()), toView(box.bottomRight()) - QPoint(1, 1)}; }
    /// The part of the world that can show.
    Box visible() const { return stageBox.translated(m_camera).grown(rollMargin); }

    /// Draws the pose, if there is one, with its pivot at `place`.
    void draw(const Pose& pose, Vector2 place, const Look& look = {}, int alpha = 255);
    /// Likewise, and lets a click find it.
    void drawPickable(const Pose& pose, Vector2 place, const Look& look, int actor, int alpha = 255);

private:
    DrawList& m_list;
    const Content& m_content;
    Vector2 m_camera;
};

} // namespace sprout
