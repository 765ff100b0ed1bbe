#pragma once

#include "gamecore/base/Easing.h"
#include "gamecore/render/Hud.h"
#include "gamecore/render/Interface.h"
#include "gamecore/scenes/base/Scene.h"
#include "gamecore/scenes/base/SceneContext.h"

namespace sprout {

/// The logo over a bar that follows the real loading. Any key skips the wait for the bar to catch up.
class LoadingScene : public Scene {
public:
    enum class Until { Opening, All };

    LoadingScene(const SceneContext& context, Until until, Exit done)
        : m_source(context.source), m_until(until), m_done(std::move(done))
    {}

    void input(const SceneInput& input) override
    {
        m_skipped |= !input.keys.pressed().empty() || input.pointer.pressed;
    }
    void update() override
    {
        m_shown = approach(m_shown, m_source.isLoaded() ? 1 : m_source.loading, 0.5);
        if (m_source.isLoaded() ? m_skipped || m_shown >= 1 : m_until == Until::Opening && m_source.opening)
            m_done();
    }
    void draw(DrawList& list) const override
    {
        list.hud.fill(stageRect, ui::panel);
        list.hud.picture(interfacePicture("logo"), {stageRect.width() / 2, 300});
        drawBar(list.hud, {.rect = {440, 460, 400, 24}, .share = m_shown, .colour = ui::good});
    }

private:
    const ContentSource& m_source;
    Until m_until;
    Exit m_done;
    double m_shown = m_source.loading;
    bool m_skipped = false;
};

} // namespace sprout
