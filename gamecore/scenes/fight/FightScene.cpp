#include "gamecore/scenes/fight/FightScene.h"

#include "gamecore/render/Guides.h"

namespace sprout {

void FightScene::input(const SceneInput& input)
{
    for (std::size_t player = 0; player < moment().players.size(); ++player)
        m_inputs[player] = m_context.settings.bindings.inputOf(moment().players[player].seat.device, input.keys,
                                                               m_context.settings.upJumps);
    if (input.menu.pause)
        m_pause();
}

void FightScene::update()
{
    for (const Cues& cues : m_session.update(m_inputs))
        sound(cues);
    m_context.sounds.playMusic(m_session.isPaused() ? Id() : music());
}

void FightScene::draw(DrawList& list) const
{
    const ViewOptions options = m_context.display.options();
    Viewport viewport = drawFight(list, m_session.shown(), options);
    if (options.trails && m_session.take())
        drawTrails(viewport, *m_session.take());
}

Id FightScene::music() const
{
    const Stage* stage = m_context.content().stages.find(m_session.shown().level->stage);
    return stage ? stage->music : Id();
}

void FightScene::sound(const Cues& cues)
{
    const Box view = moment().camera.view();
    for (const SoundCue& cue : cues.sounds) {
        if (view.grown(400).contains(cue.place))
            m_context.sounds.playById(cue.sound,
                                      std::clamp((cue.place.x - view.centre().x) / view.width * 1.4, -1.0, 1.0));
    }
    if (!m_session.isLive())
        return;
    const auto rumble = [&](int player, double strength) {
        if (player != noPlayer && moment().players[std::size_t(player)].isHuman())
            m_context.host.rumble(moment().players[std::size_t(player)].seat.device, std::min(strength, 1.0));
    };
    for (const HitCue& hit : cues.hits) {
        rumble(hit.target, 0.3 + hit.damage / 25.0);
        rumble(hit.attacker, hit.damage / 40.0);
    }
}

} // namespace sprout
