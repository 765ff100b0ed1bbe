#include "gamecore/scenes/fight/TrainingScene.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Text.h"
#include "gamecore/scenes/Game.h"
#include "gamecore/scenes/Roster.h"
#include "gamecore/scenes/Seeds.h"
#include "gamecore/scenes/widgets/Showroom.h"

namespace sprout {
namespace {

void drawReadout(DrawLayer& layer, const Readout& readout)
{
    const std::optional<int> advantage = readout.advantage();
    const std::array<std::tuple<QString, QString, QRgb>, 3> cells{{
        {tr("Damage"),
         readout.comboHits > 1 ? tr("%1/%2").arg(readout.damage).arg(readout.comboDamage)
                               : QString::number(readout.damage),
         ui::text},
        {tr("Combo"), QString::number(readout.comboHits), readout.comboHits > 1 ? ui::gold : ui::text},
        {tr("Advantage"), advantage ? QString::asprintf("%+d", *advantage) : QStringLiteral("-"),
         !advantage       ? ui::dim
         : *advantage < 0 ? ui::bad
                          : ui::good},
    }};
    drawPanel(layer, {436, 14, 408, 80});
    for (int x = 508; const auto& [label, value, colour] : cells) {
        drawText(layer, label, {x, 34}, {ui::dim});
        drawText(layer, value, {std::exchange(x, x + 130), 66}, {.colour = colour, .size = 2});
    }
}

} // namespace

Result<> TrainingScene::prepare()
{
    return completeSetup(game().setup(), game().content());
}

void TrainingScene::enter()
{
    auto [moment, level] = freshStart();
    start(std::move(moment), std::move(level));
}

void TrainingScene::input(const SceneInput& input)
{
    FightScene::input(input);
    const auto pressed = [&](Qt::Key key) {
        return input.keys.wasPressed(key) && !game().settings().bindings.uses(key);
    };
    if (pressed(Qt::Key_R) || input.keys.wasPressed({0, PadButton::Back}))
        reset();
    if (pressed(Qt::Key_1))
        changeDummy(1);
    if (pressed(Qt::Key_2))
        toggleEnergy();
}

void TrainingScene::draw(DrawList& list) const
{
    FightScene::draw(list);
    drawReadout(list.hud, moment().readout);
    const auto key = [&](Button button) { return game().hints().label(0, button); };
    drawHints(list.hud,
              session().take()
                  ? tr("A take is looping: it replays the same buttons with your present tuning")
                  : tr("%1 %2 move  ·  %3 jump  ·  %4 attack  ·  %5 special  ·  R reset  ·  1 %6  ·  2 %7  ·  Esc more")
                        .arg(key(Button::Left), key(Button::Right), key(Button::Jump), key(Button::Attack),
                             key(Button::Special), controllerName(moment().cpus[1].controller()),
                             moment().world.rules.endlessEnergy ? tr("Full energy") : tr("Normal energy")));
}

std::vector<MenuItem> TrainingScene::pauseItems()
{
    const auto pick = [this](Id& choice, std::vector<Id> (*among)(const Content&)) {
        return [this, &choice, among](int way) {
            if (prepare()) {
                choice = cycled(among(game().content()), choice, way);
                reset();
            }
        };
    };
    MatchSetup& setup = game().setup();
    const auto stageName = [this, &setup] {
        const Stage* stage = game().content().stages.find(setup.stage);
        return stage ? stage->name : QString();
    };
    return {
        MenuItem::value([this, &setup] { return tr("1P: %1").arg(fighterName(setup.fighters[0], game().content())); },
                        pick(setup.fighters[0], playableFighters)),
        MenuItem::value([this, &setup] { return tr("2P: %1").arg(fighterName(setup.fighters[1], game().content())); },
                        pick(setup.fighters[1], playableFighters)),
        MenuItem::value(stageName, pick(setup.stage, arenas)),
        MenuItem::value([this] { return controllerName(m_dummy); }, [this](int way) { changeDummy(way); }),
        MenuItem::value([this] { return m_endlessEnergy ? tr("Full energy") : tr("Normal energy"); },
                        [this](int) { toggleEnergy(); }),
    };
}

std::pair<Moment, LevelPtr> TrainingScene::freshStart() const
{
    MatchSetup setup = game().setup();
    setup.controllers = {Controller::Human, m_dummy};
    setup.rules = {.endlessLives = true, .endlessEnergy = m_endlessEnergy, .countdown = false};
    const LevelPtr level = makeLevel(*game().content().stages.find(setup.stage));
    return {makeMoment(setup, *level, game().content()), level};
}

void TrainingScene::reset()
{
    if (!prepare())
        return;
    auto [moment, level] = freshStart();
    session().cutTo(std::move(moment), std::move(level));
}

void TrainingScene::changeDummy(int way)
{
    using enum Controller;
    m_dummy = cycled({Stands, Jumps, Dodges, Easy, Normal, Hard, Human}, m_dummy, way);
    session().endTake();
    Moment changed = moment();
    changed.cpus[1] = Cpu(m_dummy, Random(freshSeed()));
    session().cutTo(std::move(changed), session().shown().level);
}

void TrainingScene::toggleEnergy()
{
    m_endlessEnergy = !m_endlessEnergy;
    session().endTake();
    Moment changed = moment();
    changed.world.rules.endlessEnergy = m_endlessEnergy;
    session().cutTo(std::move(changed), session().shown().level);
}

} // namespace sprout
