#include "gamecore/scenes/Game.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Text.h"
#include "gamecore/scenes/burrow/BurrowEndScene.h"
#include "gamecore/scenes/burrow/BurrowScene.h"
#include "gamecore/scenes/burrow/BurrowStartScene.h"
#include "gamecore/scenes/fight/MatchScene.h"
#include "gamecore/scenes/fight/PauseScene.h"
#include "gamecore/scenes/fight/ResultsScene.h"
#include "gamecore/scenes/fight/TrainingScene.h"
#include "gamecore/scenes/menus/LoadingScene.h"
#include "gamecore/scenes/menus/MenuScene.h"
#include "gamecore/scenes/menus/SelectorScene.h"
#include "gamecore/scenes/menus/StageSelectScene.h"
#include "gamecore/scenes/options/ControlsScene.h"
#include "gamecore/scenes/options/OptionsScene.h"

namespace sprout {

Game::Game(Host& host, Speaker& speaker, const Settings& settings)
    : m_host(host), m_speaker(speaker), m_settings(settings),
      m_scenes([this](const Problem& problem) { announce(problem.message()); })
{
    m_speaker.setVolumes(settings.musicVolume, settings.effectsVolume);
    m_scenes.add(SceneId::Loading, std::make_unique<LoadingScene>(*this));
    m_scenes.add(SceneId::Menu, std::make_unique<MenuScene>(*this));
    m_scenes.add(SceneId::Selector, std::make_unique<SelectorScene>(*this));
    m_scenes.add(SceneId::StageSelect, std::make_unique<StageSelectScene>(*this));
    m_scenes.add(SceneId::Match, std::make_unique<MatchScene>(*this));
    m_scenes.add(SceneId::Results, std::make_unique<ResultsScene>(*this));
    m_scenes.add(SceneId::Pause, std::make_unique<PauseScene>(*this));
    m_scenes.add(SceneId::Training, std::make_unique<TrainingScene>(*this));
    m_scenes.add(SceneId::Options, std::make_unique<OptionsScene>(*this));
    m_scenes.add(SceneId::Controls, std::make_unique<ControlsScene>(*this));
    m_scenes.add(SceneId::BurrowStart, std::make_unique<BurrowStartScene>(*this));
    m_scenes.add(SceneId::Burrow, std::make_unique<BurrowScene>(*this));
    m_scenes.add(SceneId::BurrowEnd, std::make_unique<BurrowEndScene>(*this));
    m_scenes.goTo(SceneId::Loading);
    m_scenes.applyChanges();
}

void Game::tick()
{
    ++m_tick;
    if (isLoaded()) {
        m_trialShakes.dropFinished(m_tick, content());
        if (std::exchange(m_wantsTraining, false))
            m_scenes.restart(SceneId::Training);
    }
    if (fight() && m_scenes.current() != SceneId::Controls && m_keys.wasPressed(Qt::Key_Q) &&
        !m_settings.bindings.uses(Qt::Key_Q))
        m_view.boxes = !m_view.boxes;
    m_announcementTimer.advance(oneTick);
    m_hints.follow(m_keys);
    m_scenes.tick({m_keys, m_settings.bindings.menuInput(m_keys), m_pointer});
    m_keys.endTick();
    m_pointer = {m_pointer.position, m_pointer.isDown};
}

DrawList Game::draw() const
{
    DrawList list;
    m_scenes.draw(list);
    if (m_view.boxes && fight())
        drawText(list.hud, tr("%1 FPS").arg(m_framesPerSecond, 0, 'f', 1), {stageRect.width() - 16, 664},
                 {ui::good, Align::Right});
    if (!m_announcement.isEmpty()) {
        const int width = std::min(textWidth(m_announcement), 1200) / 4 * 4 + 40;
        drawPanel(list.hud, {(stageRect.width() - width) / 2, 612, width, 48}, ui::gold);
        drawText(list.hud, m_announcement, {stageRect.width() / 2, 636}, {.maxWidth = 1200});
    }
    return list;
}

void Game::setContent(ContentPtr content)
{
    m_content = std::move(content);
    if (!m_original)
        m_original = m_content;
    m_playsOriginal = false;
    contentChanged();
}

void Game::compareWith(ContentPtr content)
{
    m_comparison = std::move(content);
    contentChanged();
}

void Game::playOriginal(bool original)
{
    m_playsOriginal = original;
    contentChanged();
}

const ContentPtr& Game::snapshot() const
{
    if (!isLoaded())
        return m_opening;
    return m_comparison ? m_comparison : m_playsOriginal ? m_original : m_content;
}

void Game::contentChanged()
{
    if (Session* running = session())
        running->setContent(snapshot());
}

void Game::startTraining(Id fighter)
{
    if (fighter)
        m_setup.fighters[0] = fighter;
    m_playsOriginal = false;
    m_wantsTraining = true;
}

void Game::pauseFight()
{
    if (session() && session()->isLive() && m_scenes.current() == m_scenes.bottom())
        m_scenes.push(SceneId::Pause);
}

FightScene* Game::fight() const
{
    return dynamic_cast<FightScene*>(&m_scenes.scene(m_scenes.bottom()));
}

Session* Game::session() const
{
    return fight() ? &fight()->session() : nullptr;
}

void Game::fireShake(Id shake)
{
    if (isLoaded())
        m_trialShakes.start(shake, Facing::Right, m_tick + 1, content());
}

void Game::playSound(Id sound, double pan)
{
    if (const Sound* found = isLoaded() ? content().sounds.find(sound) : nullptr)
        m_speaker.play(*found, pan);
}

void Game::announce(const QString& text)
{
    m_announcement = text;
    m_announcementTimer.restart();
}

void Game::changeSettings(const Settings& settings)
{
    if (std::exchange(m_settings, settings) == settings)
        return;
    m_speaker.setVolumes(settings.musicVolume, settings.effectsVolume);
    m_host.settingsChanged();
}

ViewOptions Game::view() const
{
    ViewOptions options = m_view;
    options.shake = m_settings.shake;
    options.flashes = m_settings.flashes;
    if (isLoaded())
        options.trialShake = m_trialShakes.offsetAt(m_tick, content());
    return options;
}

} // namespace sprout
