#include "gamecore/scenes/menus/SelectorScene.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Text.h"
#include "gamecore/scenes/base/Roster.h"
#include "gamecore/scenes/widgets/KeyCaps.h"
#include "gamecore/scenes/widgets/Menu.h"
#include "gamecore/scenes/widgets/MenuScreen.h"

namespace sprout {
namespace {

/// What can be clicked: these for each side, then the button that goes on.
enum Target { PreviousFighter, NextFighter, ControllerButton, TargetsPerSide };
constexpr int goOnTarget = TargetsPerSide * int(deviceCount);

int sideX(std::size_t side)
{
    return side == 0 ? 300 : 980;
}

QPoint targetCentre(int target)
{
    if (target == goOnTarget)
        return {stageRect.width() / 2, 640};
    const int x = sideX(std::size_t(target / TargetsPerSide));
    const int which = target % TargetsPerSide;
    return which == ControllerButton ? QPoint(x, 572) : QPoint(x + (which == NextFighter ? 190 : -190), 270);
}

std::vector<QRect> targetRects()
{
    std::vector<QRect> rects;
    for (int target = 0; target <= goOnTarget; ++target) {
        const bool isButton = target == goOnTarget || target % TargetsPerSide == ControllerButton;
        const QPoint half = isButton ? QPoint(132, 22) : QPoint(36, 44);
        rects.emplace_back(targetCentre(target) - half, targetCentre(target) + half);
    }
    return rects;
}

void drawPlate(DrawLayer& layer, const Clickable& mouse, int target, const QString& label, bool isLit)
{
    drawButton(layer, targetCentre(target), label, isLit || mouse.hovered() == target, mouse.pressed() == target);
}

} // namespace

SelectorScene::SelectorScene(const SceneContext& context, Seats& seats, Exit goOn, Exit back)
    : m_context(context), m_seats(seats), m_goOn(std::move(goOn)), m_back(std::move(back))
{
    context.sounds.playMusic("menu");
    for (Side& side : m_sides) {
        side.animation.onFinished([&side] {
            side.state = State::Idle;
            side.animation.restart();
        });
    }
}

void SelectorScene::input(const SceneInput& input)
{
    const Bindings& bindings = m_context.settings.bindings;
    for (std::size_t player = 0; player < deviceCount; ++player) {
        if (bindings.inputOf(player, input.keys, false).pressed.has(Button::Special)) {
            m_swapped = !m_swapped;
            m_context.sounds.play("switch");
        }
        const MenuInput own = bindings.menuInputOf(player, input.keys);
        const std::size_t side = m_swapped ? 1 - player : player;
        changeFighter(side, own.right);
        changeController(side, own.down);
    }
    const int clicked = m_mouse.input(input.pointer, targetRects());
    if (input.menu.confirm || clicked == goOnTarget) {
        m_context.sounds.play("confirm");
        m_goOn();
    } else if (input.menu.back) {
        m_back();
    } else if (clicked != Clickable::none) {
        const auto side = std::size_t(clicked / TargetsPerSide);
        if (clicked % TargetsPerSide == ControllerButton)
            changeController(side, 1);
        else
            changeFighter(side, clicked % TargetsPerSide == NextFighter ? 1 : -1);
    }
}

void SelectorScene::update()
{
    const Content& content = m_context.content();
    for (std::size_t index = 0; index < deviceCount; ++index) {
        Side& side = m_sides[index];
        side.light.advance(oneTick);
        const Fighter* fighter = content.fighters.find(m_seats[index].fighter);
        if (const Clip* clip = fighter ? content.findClip(clipOfState(*fighter, side.state, content)) : nullptr) {
            Clip once = *clip;
            once.repeat = side.state == State::Idle ? once.repeat : std::max(once.repeat, 1);
            side.animation.advance(once, oneTick);
        }
    }
}

void SelectorScene::draw(DrawList& list) const
{
    const Hints& hints = m_context.hints;
    Viewport viewport = drawMenuScreen(
        list, m_context, tr("Choose your fighters"),
        tr("Left, right: fighter   ·   Up, down: human or CPU   ·   %1 other side   ·   %2 go on   ·   %3 back")
            .arg(hints.label(0, Button::Special), hints.confirm(), hints.back()));
    list.world.picture(interfacePicture("vs"), viewport.toView(Vector2{stageBox.centre().x, 280}));
    for (std::size_t side = 0; side < deviceCount; ++side)
        drawSide(viewport, side);
    drawPlate(list.hud, m_mouse, goOnTarget, tr("Choose a stage"), true);
}

void SelectorScene::changeFighter(std::size_t side, int way)
{
    if (way == 0 || !cycleFighter(m_seats[side].fighter, way, m_context.content()))
        return;
    m_sides[side].state = State::Move;
    m_sides[side].animation.restart();
    m_sides[side].litArrow = way;
    m_sides[side].light.restart();
    m_context.sounds.play("switch", side == 0 ? -0.5 : 0.5);
}

void SelectorScene::changeController(std::size_t side, int way)
{
    if (way == 0)
        return;
    Controller& controller = m_seats[side].controller;
    controller = cycled({Controller::Human, Controller::Easy, Controller::Normal, Controller::Hard}, controller, way);
    m_context.sounds.play("switch", side == 0 ? -0.5 : 0.5);
}

void SelectorScene::drawSide(Viewport& viewport, std::size_t index) const
{
    const Side& side = m_sides[index];
    const Seat& seat = m_seats[index];
    const int x = sideX(index);
    const int firstTarget = int(index) * TargetsPerSide;
    DrawLayer& hud = viewport.hud();

    drawOnPedestal(viewport, seat.fighter, side.state, side.animation.time(), {double(x), 356},
                   {.facing = index == 0 ? Facing::Right : Facing::Left,
                    .secondPalette = paletteOf(m_seats, index, m_context.content()) > 0});
    const QString tag = tr("%1P").arg(index + 1);
    drawText(hud, m_swapped ? tr("%1, set by %2P").arg(tag).arg(2 - index) : tag, {x + (index == 0 ? -236 : 236), 124},
             {ui::players[index], index == 0 ? Align::Left : Align::Right, 2});
    for (const int way : {-1, 1}) {
        const int target = firstTarget + (way < 0 ? PreviousFighter : NextFighter);
        const bool isDown = side.litArrow == way || m_mouse.pressed() == target;
        hud.picture(interfacePicture(isDown ? Id("arrow-pressed") : Id("arrow"), {}, {Facing(way)}),
                    targetCentre(target));
    }

    drawFighterCard(viewport, seat.fighter, index, {x, 432});
    drawPlate(hud, m_mouse, firstTarget + ControllerButton, controllerName(seat.controller), false);

    const auto key = [&](Button button) { return m_context.hints.label(seat.device, button); };
    const QRgb colour = seat.controller == Controller::Human ? ui::text : ui::dim;
    drawKeyPrompts(hud,
                   {{tr("Move"), {key(Button::Left), key(Button::Right)}},
                    {tr("Aim"), {key(Button::Up), key(Button::Down)}},
                    {tr("Jump"), {key(Button::Jump)}}},
                   {x, 622}, colour, Align::Centre);
    drawKeyPrompts(hud,
                   {{tr("Attack"), {key(Button::Attack)}},
                    {tr("Special"), {key(Button::Special)}},
                    {tr("Dodge"), {key(Button::Dodge)}}},
                   {x, 658}, colour, Align::Centre);
}

} // namespace sprout
