#include "gamecore/scenes/options/OptionsScene.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Text.h"
#include "gamecore/scenes/options/Option.h"
#include "gamecore/scenes/widgets/MenuScreen.h"

namespace sprout {
namespace {

constexpr QRect optionsPanel(320, 92, 640, 536);
/// Where values are, across the stage: a slider's notches, or text between two arrows.
constexpr int valueLeft = 630;
constexpr int notchWidth = 22;
constexpr int valueWidth = 10 * notchWidth;

/// The rows are Controls, then each option, then these two.
int restoreRow()
{
    return int(allOptions().size()) + 1;
}

int backRow()
{
    return restoreRow() + 1;
}

const Option* optionInRow(int row)
{
    return row > 0 && row < restoreRow() ? &allOptions()[std::size_t(row - 1)] : nullptr;
}

std::vector<QRect> optionRows()
{
    const int height = (optionsPanel.height() - 28) / (backRow() + 1);
    std::vector<QRect> rows;
    for (int row = 0; row <= backRow(); ++row)
        rows.emplace_back(optionsPanel.x() + 16, optionsPanel.y() + 16 + row * height, optionsPanel.width() - 32,
                          height);
    return rows;
}

} // namespace

OptionsScene::OptionsScene(const SceneContext& context, SettingsChanger change, Exit showControls, Exit back)
    : m_context(context), m_changeSettings(std::move(change)), m_showControls(std::move(showControls)),
      m_back(std::move(back)), m_grid(context.sounds, optionRows())
{}

void OptionsScene::input(const SceneInput& input)
{
    const CellGrid::Choice choice = m_grid.input(input);
    const bool isChosen = choice != CellGrid::Choice::None;
    const int row = m_grid.index();
    m_asksToRestore = m_asksToRestore && row == restoreRow();

    if (input.menu.back || (isChosen && row == backRow())) {
        m_back();
    } else if (const Option* option = optionInRow(row)) {
        adjust(*option, input, choice);
    } else if (isChosen) {
        m_context.sounds.play("confirm");
        if (row != restoreRow())
            m_showControls();
        else if (m_asksToRestore)
            restoreDefaults();
        m_asksToRestore = row == restoreRow() && !m_asksToRestore;
    }
}

void OptionsScene::adjust(const Option& option, const SceneInput& input, CellGrid::Choice choice)
{
    const int index = option.indexIn(m_context.settings);
    const int count = int(option.values.size());
    const int mouseX = input.pointer.position.x() - valueLeft;
    const bool isClicked = choice == CellGrid::Choice::Clicked;

    if (option.kind == Option::Kind::Slider) {
        // A click on the label changes nothing, and one just left of the notches empties them.
        const bool followsMouse =
            (m_grid.isHeld() || isClicked) && mouseX >= -2 * notchWidth && mouseX < valueWidth + notchWidth;
        const int notch = int(std::ceil(double(mouseX) / notchWidth));
        change(option, std::clamp(followsMouse ? notch : index + input.menu.right, 0, count - 1));
    } else {
        const bool isOnLeftArrow = isClicked && std::abs(mouseX) < valueWidth / 4;
        const int way = choice == CellGrid::Choice::None ? input.menu.right : isOnLeftArrow ? -1 : 1;
        change(option, (index + way + count) % count);
    }
}

void OptionsScene::change(const Option& option, int index)
{
    const Settings before = m_context.settings;
    if (index == option.indexIn(before))
        return;
    Settings settings = before;
    option.set(settings, option.values[std::size_t(index)]);
    m_changeSettings(settings);

    // A taste of the new setting.
    m_context.sounds.play(settings.effectsVolume != before.effectsVolume ? StockSound("hit") : StockSound("switch"));
    if (settings.shake != before.shake)
        m_context.display.fireShake(StockShake("heavy"));
    for (std::size_t player = 0; player < deviceCount && settings.rumble != before.rumble; ++player)
        m_context.host.rumble(player, 0.6);
}

void OptionsScene::restoreDefaults()
{
    Settings settings = m_context.settings;
    for (const Option& option : allOptions())
        option.set(settings, option.get({}));
    m_changeSettings(settings);
}

QString OptionsScene::help() const
{
    if (const Option* option = optionInRow(m_grid.index()))
        return option->help;
    if (m_grid.index() == restoreRow())
        return tr("Resets the options on this page. Your controls stay.");
    return m_grid.index() == backRow() ? tr("Changes are kept as you make them.") : tr("Change keys and pad buttons.");
}

void OptionsScene::draw(DrawList& list) const
{
    drawMenuScreen(list, m_context, tr("Options"),
                   tr("↑ ↓ choose   ·   ← → change   ·   %1 confirm   ·   %2 back")
                       .arg(m_context.hints.confirm(), m_context.hints.back()));
    DrawLayer& hud = list.hud;
    drawPanel(hud, optionsPanel);
    m_grid.drawCursor(hud);

    const auto drawAction = [&](int row, const QString& text, QRgb colour = ui::text) {
        drawText(hud, text, m_grid.cell(row).topLeft() + QPoint(20, m_grid.cell(row).height() / 2 - 1),
                 {colour, Align::Left});
    };
    drawAction(0, tr("Controls…"));
    for (int row = 1; const Option* option = optionInRow(row); ++row) {
        drawAction(row, option->label);
        drawOption(hud, *option, row);
    }
    drawAction(restoreRow(), m_asksToRestore ? tr("Choose again to restore the defaults") : tr("Restore defaults"),
               m_asksToRestore ? ui::gold : ui::text);
    drawAction(backRow(), tr("Back"));
    drawText(hud, help(), {stageRect.width() / 2, 656});
}

void OptionsScene::drawOption(DrawLayer& layer, const Option& option, int row) const
{
    const int y = m_grid.cell(row).y() + m_grid.cell(row).height() / 2 - 1;
    const double value = option.get(m_context.settings);
    const bool isCurrent = row == m_grid.index();

    if (option.kind == Option::Kind::Slider) {
        const int filled = option.indexIn(m_context.settings);
        for (int notch = 0; notch < valueWidth / notchWidth; ++notch)
            layer.roundedFill({valueLeft + notch * notchWidth + 2, y - 10, notchWidth - 4, 22},
                              notch < filled ? ui::good : ui::ink);
        drawText(layer, option.text(value), {m_grid.cell(row).right() - 19, y}, {ui::text, Align::Right});
        return;
    }
    const QRgb colour = value == 0 ? ui::dim : option.kind == Option::Kind::Switch ? ui::good : ui::text;
    drawText(layer, option.text(value), {valueLeft + valueWidth / 2, y}, {colour});
    drawText(layer, QStringLiteral("←"), {valueLeft + 10, y}, {isCurrent ? ui::gold : ui::panelEdge});
    drawText(layer, QStringLiteral("→"), {valueLeft + valueWidth - 10, y}, {isCurrent ? ui::gold : ui::panelEdge});
}

} // namespace sprout
