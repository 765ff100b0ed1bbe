#include "gamecore/scenes/options/ControlsScene.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Text.h"
#include "gamecore/scenes/Game.h"
#include "gamecore/scenes/widgets/Showroom.h"

namespace sprout {
namespace {

constexpr QRect controlsPanel(200, 92, 880, 536);
constexpr int controlColumns = 2 * int(playerCount);
/// After a cell for each control come these two.
constexpr int restoreCell = controlColumns * int(buttonCount);
constexpr int backCell = restoreCell + 1;
constexpr Duration listeningTime = 5s;

Control controlInCell(int cell)
{
    return {std::size_t(cell % controlColumns / 2), Button(cell / controlColumns), cell % 2 == 1};
}

std::vector<QRect> controlCells()
{
    std::vector<QRect> cells;
    for (int cell = 0; cell < restoreCell; ++cell) {
        const Control control = controlInCell(cell);
        cells.emplace_back(384 + int(control.player) * 348 + int(control.onPad) * 164, 196 + int(control.button) * 48,
                           156, 40);
    }
    cells.emplace_back(384, 560, 320, 44);
    cells.emplace_back(732, 560, 320, 44);
    return cells;
}

QString buttonName(Button button)
{
    return std::array{
        tr("Left"), tr("Right"), tr("Jump"), tr("Down"), tr("Attack"), tr("Special"), tr("Dodge")}[std::size_t(button)];
}

QString controlName(const Control& control)
{
    return tr("%1P %2").arg(control.player + 1).arg(buttonName(control.button));
}

QPoint textPlace(const QRect& cell)
{
    return cell.topLeft() + QPoint(cell.width() / 2, cell.height() / 2);
}

} // namespace

ControlsScene::ControlsScene(Game& game) : m_game(game), m_grid(game, controlCells()) {}

void ControlsScene::enter()
{
    m_grid.reset();
    m_listening.reset();
    m_swapped.reset();
    m_asksToRestore = false;
    m_message.clear();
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
        m_game.playSound("back");
        m_game.scenes().pop();
    } else if (isChosen) {
        m_game.playSound("confirm");
        m_swapped.reset();
        m_message.clear();
        if (cell != restoreCell) {
            const Control control = controlInCell(cell);
            m_listening.emplace(listeningTime, Timer::Mode::Once);
            say((control.onPad ? tr("Press a pad button for %1") : tr("Press a key for %1")).arg(controlName(control)),
                ui::gold);
        } else if (std::exchange(m_asksToRestore, !m_asksToRestore)) {
            restoreDefaults();
        }
    }
}

void ControlsScene::listen(const SceneInput& input)
{
    m_listening->advance(oneTick);
    const Control control = controlInCell(m_grid.index());
    const bool wantsOut = control.onPad ? input.menu.pause : input.menu.pause || input.menu.back;
    if (wantsOut || input.pointer.pressed || m_listening->isFinished()) {
        m_listening.reset();
        m_game.playSound("back");
        say(tr("%1 is unchanged.").arg(controlName(control)), ui::text);
        return;
    }
    for (const Key key : input.keys.pressed()) {
        if ((key.device != Key::keyboard) == control.onPad && isListening())
            bind(control.onPad ? Key(control.player, PadButton(key.code)) : key); // Any pad will do to show the button.
    }
}

void ControlsScene::bind(Key key)
{
    if (!isBindable(key)) {
        m_listening->restart();
        m_game.playSound("back");
        say(tr("That one has another job. Press a different one."), ui::bad);
        return;
    }
    const Control control = controlInCell(m_grid.index());
    Settings settings = m_game.settings();
    m_swapped = rebind(settings.bindings, control, key);
    m_listening.reset();
    m_game.playSound("confirm");
    if (m_swapped) {
        say(tr("%1 was taken, so %2 is now %3.")
                .arg(key.label(), controlName(*m_swapped), boundKey(settings.bindings, *m_swapped).label()),
            ui::gold);
    } else {
        say(tr("%1 is now %2.").arg(controlName(control), key.label()), ui::good);
    }
    m_game.changeSettings(settings);
}

void ControlsScene::restoreDefaults()
{
    Settings settings = m_game.settings();
    settings.bindings = {};
    say(tr("The default controls are back."), ui::good);
    m_game.changeSettings(settings);
}

void ControlsScene::say(const QString& message, QRgb colour)
{
    m_message = message;
    m_messageColour = colour;
}

void ControlsScene::draw(DrawList& list) const
{
    list = {};
    const Hints& hints = m_game.hints();
    drawShowroom(list, m_game, tr("Controls"),
                 isListening() ? tr("Esc or Start leaves it as it is")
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
    const Control control = controlInCell(cell);
    const QRect& rect = m_grid.cell(cell);
    const QPoint place = textPlace(rect);
    if (cell % controlColumns == 0)
        drawText(layer, buttonName(control.button), {controlsPanel.x() + 36, place.y()}, {ui::text, Align::Left});
    if (cell < controlColumns)
        drawText(layer, control.onPad ? tr("Pad") : tr("Keyboard"), {place.x(), 174}, {ui::dim});
    if (cell < controlColumns && control.onPad)
        drawText(layer, tr("%1P").arg(control.player + 1), {rect.x() - 4, 132},
                 {.colour = ui::players[control.player], .size = 2});

    if (isListening() && cell == m_grid.index()) {
        const auto secondsLeft = std::chrono::ceil<std::chrono::seconds>(listeningTime - m_listening->elapsed());
        drawText(layer, tr("Press… %1").arg(secondsLeft.count()), place, {ui::gold});
    } else {
        drawText(layer, boundKey(m_game.settings().bindings, control).label(), place,
                 {.colour = control == m_swapped ? ui::gold : ui::text, .maxWidth = rect.width() - 12});
    }
}

} // namespace sprout
