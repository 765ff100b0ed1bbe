#include "gamecore/scenes/options/ControlsScene.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Text.h"
#include "gamecore/scenes/widgets/MenuScreen.h"

namespace sprout {
namespace {

constexpr QRect controlsPanel(200, 92, 880, 536);
constexpr int controlColumns = 2 * int(deviceCount);
/// After a cell for each control come these two.
constexpr int restoreCell = controlColumns * int(buttonCount);
constexpr int backCell = restoreCell + 1;

BindingSlot slotInCell(int cell)
{
    return {std::size_t(cell % controlColumns / 2), Button(cell / controlColumns), cell % 2 == 1};
}

std::vector<QRect> controlCells()
{
    std::vector<QRect> cells;
    for (int cell = 0; cell < restoreCell; ++cell) {
        const BindingSlot slot = slotInCell(cell);
        cells.emplace_back(384 + int(slot.player) * 348 + int(slot.onPad) * 164, 192 + int(slot.button) * 44, 156, 38);
    }
    cells.emplace_back(384, 560, 320, 44);
    cells.emplace_back(732, 560, 320, 44);
    return cells;
}

QString buttonName(Button button)
{
    return std::array{tr("Left"), tr("Right"),  tr("Up"),      tr("Down"),
                      tr("Jump"), tr("Attack"), tr("Special"), tr("Dodge")}[std::size_t(button)];
}

QString slotName(const BindingSlot& slot)
{
    return tr("%1P %2").arg(slot.player + 1).arg(buttonName(slot.button));
}

QPoint textPlace(const QRect& cell)
{
    return cell.topLeft() + QPoint(cell.width() / 2, cell.height() / 2);
}

} // namespace

ControlsScene::ControlsScene(const SceneContext& context, SettingsChanger change, Exit back)
    : m_context(context), m_changeSettings(std::move(change)), m_back(std::move(back)),
      m_grid(context.sounds, controlCells())
{
    m_listening.pause();
}

void ControlsScene::input(const SceneInput& input)
{
    if (isListening()) {
        m_grid.input({input.keys}); // The cursor stays, but ends its glide.
        listen(input);
        return;
    }
    const bool isChosen = m_grid.input(input) != CellGrid::Choice::None;
    const int cell = m_grid.index();
    m_asksToRestore = m_asksToRestore && cell == restoreCell;

    if (input.menu.back || (isChosen && cell == backCell)) {
        m_back();
    } else if (isChosen) {
        m_context.sounds.play("confirm");
        m_swapped.reset();
        m_message.clear();
        if (cell != restoreCell) {
            const BindingSlot slot = slotInCell(cell);
            m_listening.restart();
            say((slot.onPad ? tr("Press a pad button for %1") : tr("Press a key for %1")).arg(slotName(slot)),
                ui::gold);
        } else if (m_asksToRestore) {
            restoreDefaults();
        }
        m_asksToRestore = cell == restoreCell && !m_asksToRestore;
    }
}

void ControlsScene::listen(const SceneInput& input)
{
    const BindingSlot slot = slotInCell(m_grid.index());
    if (input.menu.pause || (input.menu.back && !slot.onPad) || input.pointer.pressed)
        giveUp();
    m_listening.advance(oneTick);
    for (const Key key : input.keys.pressed()) {
        if ((key.device != Key::keyboard) == slot.onPad && isListening())
            bind(slot.onPad ? Key(slot.player, PadButton(key.code)) : key); // Any pad will do to show the button.
    }
}

void ControlsScene::giveUp()
{
    m_listening.pause();
    m_context.sounds.play("back");
    say(tr("%1 is unchanged.").arg(slotName(slotInCell(m_grid.index()))), ui::text);
}

void ControlsScene::bind(Key key)
{
    if (!isBindable(key)) {
        m_listening.restart();
        m_context.sounds.play("back");
        say(tr("That one has another job. Press a different one."), ui::bad);
        return;
    }
    const BindingSlot slot = slotInCell(m_grid.index());
    Settings settings = m_context.settings;
    m_swapped = rebind(settings.bindings, slot, key);
    m_listening.pause();
    m_context.sounds.play("confirm");
    if (m_swapped) {
        say(tr("%1 was taken, so %2 is now %3.")
                .arg(key.label(), slotName(*m_swapped), boundKey(settings.bindings, *m_swapped).label()),
            ui::gold);
    } else {
        say(tr("%1 is now %2.").arg(slotName(slot), key.label()), ui::good);
    }
    m_changeSettings(settings);
}

void ControlsScene::restoreDefaults()
{
    Settings settings = m_context.settings;
    settings.bindings = {};
    say(tr("The default controls are back."), ui::good);
    m_changeSettings(settings);
}

void ControlsScene::say(const QString& message, QRgb colour)
{
    m_message = message;
    m_messageColour = colour;
}

void ControlsScene::draw(DrawList& list) const
{
    const Hints& hints = m_context.hints;
    drawMenuScreen(list, m_context, tr("Controls"),
                   isListening()
                       ? tr("Esc or Start leaves it as it is")
                       : tr("↑ ↓ ← → choose   ·   %1 change   ·   %2 back").arg(hints.confirm(), hints.back()));
    DrawLayer& hud = list.hud;
    drawPanel(hud, controlsPanel);
    for (int cell = 0; cell <= backCell; ++cell)
        hud.roundedFill(m_grid.cell(cell), ui::ink);
    m_grid.drawCursor(hud);

    for (int cell = 0; cell < restoreCell; ++cell)
        drawControl(hud, cell);
    drawText(hud, m_asksToRestore ? tr("Choose again to restore") : tr("Restore defaults"),
             textPlace(m_grid.cell(restoreCell)), {m_asksToRestore ? ui::gold : ui::text});
    drawText(hud, tr("Back"), textPlace(m_grid.cell(backCell)));
    drawText(hud, m_message, {stageRect.width() / 2, 656}, {m_messageColour});
}

void ControlsScene::drawControl(DrawLayer& layer, int cell) const
{
    const BindingSlot slot = slotInCell(cell);
    const QRect& rect = m_grid.cell(cell);
    const QPoint place = textPlace(rect);
    if (cell % controlColumns == 0)
        drawText(layer, buttonName(slot.button), {controlsPanel.x() + 36, place.y()}, {ui::text, Align::Left});
    if (cell < controlColumns)
        drawText(layer, slot.onPad ? tr("Pad") : tr("Keyboard"), {place.x(), 174}, {ui::dim});
    if (cell < controlColumns && slot.onPad)
        drawText(layer, tr("%1P").arg(slot.player + 1), {rect.x() - 4, 132},
                 {.colour = ui::players[slot.player], .size = 2});

    if (isListening() && cell == m_grid.index()) {
        const auto secondsLeft = std::chrono::ceil<std::chrono::seconds>(listeningTime - m_listening.elapsed());
        drawText(layer, tr("Press… %1").arg(secondsLeft.count()), place, {ui::gold});
    } else {
        drawText(layer, boundKey(m_context.settings.bindings, slot).label(), place,
                 {.colour = slot == m_swapped ? ui::gold : ui::text, .maxWidth = rect.width() - 12});
    }
}

} // namespace sprout
