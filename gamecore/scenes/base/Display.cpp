#include "gamecore/scenes/base/Display.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Text.h"

namespace sprout {

void Display::tick()
{
    ++m_tick;
    m_announcementTimer.advance(oneTick);
    if (m_source.isLoaded())
        m_camera.dropFinishedShakes(m_tick, *m_source.snapshot());
}

void Display::draw(DrawLayer& hud, bool isOverFight) const
{
    if (showsBoxes && isOverFight)
        drawText(hud, tr("%1 FPS").arg(framesPerSecond, 0, 'f', 1), {stageRect.width() - 16, 664},
                 {ui::good, Align::Right});
    if (!m_announcement.isEmpty()) {
        const int width = std::min(textWidth(m_announcement), 1200) / 4 * 4 + 40;
        drawPanel(hud, {(stageRect.width() - width) / 2, 612, width, 48}, ui::gold);
        drawText(hud, m_announcement, {stageRect.width() / 2, 636}, {.maxWidth = 1200});
    }
}

void Display::fireShake(Id shake)
{
    if (m_source.isLoaded())
        m_camera.shake(shake, Facing::Right, m_tick + 1, *m_source.snapshot());
}

void Display::announce(const QString& text)
{
    m_announcement = text;
    m_announcementTimer.restart();
}

ViewOptions Display::options() const
{
    return {m_settings.shake, m_settings.flashes, showsBoxes, showsTrails,
            m_source.isLoaded() ? m_camera.shakeAt(m_tick, *m_source.snapshot()) : ShakeOffset()};
}

} // namespace sprout
