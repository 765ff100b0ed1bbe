#include "gamecore/scenes/fight/TrainingScene.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Text.h"
#include "gamecore/scenes/base/Roster.h"
#include "gamecore/scenes/base/Seeds.h"
#include "gamecore/scenes/widgets/MenuScreen.h"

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

Record startOfTraining(MatchSetup setup, const TrainingOptions& options, const ContentPtr& content)
{
    setup.seats[0].controller = Controller::Human;
    setup.seats[1].controller = options.dummy;
    setup.rules = {.lives = 0, .endlessEnergy = options.endlessEnergy, .countdown = false};
    return startOf(setup, content);
}

QString energyText(bool isEndless)
{
    return isEndless ? tr("Full energy") : tr("Normal energy");
}

} // namespace

TrainingScene::TrainingScene(const SceneContext& context, MatchSetup& setup, TrainingOptions& options, Exit pause)
    : FightScene(context, startOfTraining(setup, options, context.source.snapshot()), std::move(pause)), m_setup(setup),
      m_options(options)
{}

void TrainingScene::input(const SceneInput& input)
{
    FightScene::input(input);
    const auto pressed = [&](Qt::Key key) {
        return input.keys.wasPressed(key) && !context().settings.bindings.uses(key);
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
    const auto key = [&](Button button) { return context().hints.label(0, button); };
    if (session().take()) {
        drawHints(list.hud, context().source.isComparing()
                                ? tr("A take is looping: it replays the same buttons with A, the pinned tuning")
                                : tr("A take is looping: it replays the same buttons with your present tuning"));
        return;
    }
    drawHints(list.hud,
              tr("%1 %2 move  ·  %3 jump  ·  %4 attack  ·  %5 special  ·  R reset  ·  1 %6  ·  2 %7  ·  Esc more")
                  .arg(key(Button::Left), key(Button::Right), key(Button::Jump), key(Button::Attack),
                       key(Button::Special), controllerName(moment().players[1].seat.controller),
                       energyText(moment().world.versus().rules.endlessEnergy)));
}

MenuItems TrainingScene::pauseItems(const Exit& /*resume*/)
{
    const auto pick = [this](Id& choice, std::vector<Id> (*among)(const Content&)) {
        return [this, &choice, among](int way) {
            if (completeSetup(m_setup, context().content()))
                choice = cycled(among(context().content()), choice, way);
            reset();
        };
    };
    const auto fighterItem = [&](const QString& label, Id& fighter) {
        return MenuItem::value([this, label, &fighter] { return label.arg(fighterName(fighter, context().content())); },
                               pick(fighter, playableFighters));
    };
    const auto stageName = [this] {
        const Stage* stage = context().content().stages.find(m_setup.stage);
        return stage ? stage->name : QString();
    };
    return {
        fighterItem(tr("1P: %1"), m_setup.seats[0].fighter),
        fighterItem(tr("2P: %1"), m_setup.seats[1].fighter),
        MenuItem::value(stageName, pick(m_setup.stage, arenas)),
        MenuItem::value([this] { return controllerName(m_options.dummy); }, [this](int way) { changeDummy(way); }),
        MenuItem::value([this] { return energyText(m_options.endlessEnergy); }, [this](int) { toggleEnergy(); }),
    };
}

void TrainingScene::update()
{
    if (!session().isPerforming())
        m_performing.reset();
    if (m_performing && m_performing->content != context().source.snapshot())
        stage(*m_performing);
    FightScene::update();
}

void TrainingScene::perform(Id fighter, Id move)
{
    if (!completeSetup(m_setup, context().content()))
        return;
    m_performing = {m_setup, move};
    m_performing->setup.seats[0].fighter = fighter;
    stage(*m_performing);
    session().setPaused(false);
    if (!m_performing->performance || !m_performing->performance->starts)
        context().display.announce(tr("That move did not start: it has no clip, or another has its input."));
}

void TrainingScene::stage(Performing& performing)
{
    auto& [setup, move, content, earlier] = performing;
    content = context().source.snapshot();
    const Fighter* fighter = content->fighters.find(setup.seats[0].fighter);
    if (!fighter || !fighter->findMove(move) || !content->fighters.find(setup.seats[1].fighter) ||
        !content->stages.find(setup.stage))
        return;
    Performance now = stagePerformance(setup, *fighter->findMove(move), content, FollowThrough::Yes,
                                       earlier ? std::optional(earlier->staging) : std::nullopt);
    if (!earlier || now.buttons != earlier->buttons || now.start.moment.world != earlier->start.moment.world) {
        const int along = earlier ? session().position() - session().take()->first() : 0;
        const bool isPaused = session().isPaused();
        session().perform(now.start, now.buttons);
        session().seek(session().take()->first() + along);
        session().setPaused(isPaused);
    }
    earlier = std::move(now);
}

void TrainingScene::reset()
{
    if (completeSetup(m_setup, context().content()))
        session().cutTo(startOfTraining(m_setup, m_options, context().source.snapshot()));
}

void TrainingScene::changeDummy(int way)
{
    using enum Controller;
    m_options.dummy = cycled({Stands, Jumps, Dodges, Easy, Normal, Hard, Human}, m_options.dummy, way);
    session().amend([this](Moment& now) { now.players[1].handTo(m_options.dummy, Random(freshSeed())); });
}

void TrainingScene::toggleEnergy()
{
    m_options.endlessEnergy = !m_options.endlessEnergy;
    session().amend([this](Moment& now) { now.world.versus().rules.endlessEnergy = m_options.endlessEnergy; });
}

} // namespace sprout
