#include "gamecore/scenes/Game.h"

#include "gamecore/base/Assign.h"
#include "gamecore/scenes/fight/TrainingScene.h"
#include "gamecore/scenes/options/ControlsScene.h"

namespace sprout {

Game::Game(Host& host, Speaker& speaker, const Settings& settings)
    : m_host(host), m_speaker(speaker), m_settings(settings), m_source([this] {
          if (session())
              session()->setContent(m_source.snapshot());
      })
{
    m_speaker.setVolumes(settings.musicVolume, settings.effectsVolume);
    m_flow.begin();
}

void Game::tick()
{
    m_display.tick();
    if (m_trainee && m_source.isLoaded()) {
        m_source.playOriginal(false);
        m_flow.startTraining(*m_trainee);
        m_trainee.reset();
    }
    if (m_keys.wasPressed(Qt::Key_Q) && !m_settings.bindings.uses(Qt::Key_Q) && session() &&
        !m_scenes.find<ControlsScene>())
        m_display.showsBoxes = !m_display.showsBoxes;
    m_hints.follow(m_keys);
    m_scenes.tick({m_keys, m_settings.bindings.menuInput(m_keys), m_pointer});
    if (auto* training = m_scenes.find<TrainingScene>(); training == &m_scenes.top() && m_performance) {
        training->perform(m_performance->first, m_performance->second);
        m_performance.reset();
    }
    m_keys.endTick();
    m_pointer = {m_pointer.position, m_pointer.isDown};
}

void Game::perform(Id fighter, Id move)
{
    m_source.playOriginal(false);
    m_performance = {fighter, move};
    if (m_scenes.find<TrainingScene>() != &m_scenes.top())
        startTraining(fighter);
}

DrawList Game::draw() const
{
    DrawList list;
    m_scenes.draw(list);
    m_display.draw(list.hud, session() != nullptr);
    return list;
}

void Game::changeSettings(const Settings& settings)
{
    if (!assignIfChanged(m_settings, settings))
        return;
    m_speaker.setVolumes(settings.musicVolume, settings.effectsVolume);
    m_host.settingsChanged();
}

Session* Game::session() const
{
    auto* fight = m_scenes.find<FightScene>();
    return fight ? &fight->session() : nullptr;
}

} // namespace sprout
