#include "gamecore/scenes/fight/FightScene.h"

#include "gamecore/render/Guides.h"
#include "gamecore/scenes/Game.h"

namespace sprout {

void FightScene::input(const SceneInput& input)
{
    for (std::size_t player = 0; player < playerCount; ++player)
        m_inputs[player] = m_game.settings().bindings.inputOf(player, input.keys);
    if (input.menu.pause)
        m_game.scenes().push(SceneId::Pause);
}

void FightScene::update()
{
    for (const Cues& cues : m_session->update(m_inputs))
        sound(cues);
    m_game.speaker().playMusic(m_session->isPaused() ? Id() : music());
}

void FightScene::draw(DrawList& list) const
{
    const ViewOptions options = m_game.view();
    Lens lens = drawFight(list, m_session->shown(), options);
    if (options.trails && m_session->take())
        drawTrails(lens, *m_session->take());
}

void FightScene::start(Moment moment, LevelPtr level)
{
    m_session.emplace(std::move(moment), std::move(level), m_game.snapshot());
    m_inputs = {};
}

Id FightScene::music() const
{
    const Stage* stage = m_game.content().stages.find(m_session->shown().level->stage);
    return stage ? stage->music : Id();
}

void FightScene::sound(const Cues& cues)
{
    const Box view = moment().camera.view();
    for (const SoundCue& cue : cues.sounds) {
        if (view.grown(400).contains(cue.place))
            m_game.playSound(cue.sound, std::clamp((cue.place.x - view.centre().x) / view.width * 1.4, -1.0, 1.0));
    }
    if (!m_session->isLive())
        return;
    const auto rumble = [&](int player, double strength) {
        if (player != noPlayer && moment().cpus[std::size_t(player)].controller() == Controller::Human)
            m_game.host().rumble(std::size_t(player), std::min(strength, 1.0));
    };
    for (const HitCue& hit : cues.hits) {
        rumble(hit.target, 0.3 + hit.damage / 25.0);
        rumble(hit.attacker, hit.damage / 40.0);
    }
}

} // namespace sprout
