#include "gamecore/scenes/widgets/Menu.h"

#include "gamecore/base/Assign.h"
#include "gamecore/render/Text.h"

namespace sprout {

constexpr QSize buttonSize(264, 44);

void drawButton(DrawLayer& layer, QPoint middle, const QString& label, bool isLit, bool isDown, QRgb colour)
{
    layer.picture(interfacePicture(isDown ? Id("button-pressed") : isLit ? Id("button-hover") : Id("button")), middle);
    drawText(layer, label, middle + QPoint(0, isDown ? 0 : -2),
             {.colour = colour, .maxWidth = buttonSize.width() - 30});
}

Menu::Menu(SoundPlayer& sounds, MenuItems items, QPoint first, Exit back)
    : m_sounds(sounds), m_first(first), m_back(std::move(back))
{
    setItems(std::move(items));
    m_calm.pause();
}

void Menu::setItems(MenuItems items)
{
    m_items = std::move(items);
    m_index = 0;
    m_mouse = {};
    m_cursor.jumpTo(0);
    m_flourish.pause();
}

void Menu::input(const SceneInput& input)
{
    if (isWaiting())
        listenForCalm(input);
    if (isWaiting())
        return;
    m_cursor.clock().advance(oneTick);
    if (input.menu.back && m_back) {
        m_sounds.play("back");
        return m_back();
    }
    if (m_flourish.isRunning())
        return m_flourish.advance(oneTick);
    const int clicked = m_mouse.input(input.pointer, rects());
    if ((input.pointer.moved || input.pointer.pressed) && m_mouse.hovered() != Clickable::none)
        moveTo(m_mouse.hovered());
    const int count = int(m_items.size());
    moveTo((m_index + input.menu.down + count) % count);
    if (clicked != Clickable::none)
        activate(input.pointer.position.x() < m_first.x() - buttonSize.width() / 4 ? -1 : 1);
    else if (input.menu.confirm)
        activate(1);
    else if (input.menu.right != 0 && m_items[std::size_t(m_index)].adjust)
        activate(input.menu.right);
}

void Menu::draw(DrawLayer& layer, Duration time) const
{
    if (isWaiting())
        return;
    for (int index = 0; index < std::ssize(m_items); ++index) {
        const MenuItem& item = m_items[std::size_t(index)];
        const bool isCurrent = index == m_index;
        const bool isDown =
            index == m_mouse.pressed() || (isCurrent && m_flourish.isRunning() && m_flourish.progress() < 0.6);
        const QPoint middle = m_first + QPoint(0, index * pitch);
        drawButton(layer, middle, item.label(), isCurrent, isDown,
                   isCurrent && m_flourish.isRunning() ? ui::gold : ui::text);
        if (isCurrent && item.adjust) {
            for (const Facing way : {Facing::Left, Facing::Right})
                layer.picture(interfacePicture("arrow", {}, {way}),
                              middle + QPoint(int(way) * (buttonSize.width() / 2 + 22), 0));
        }
    }
    if (m_items[std::size_t(m_index)].adjust)
        return;
    const double lunge = m_flourish.isRunning() ? 26 * ease(Easing::Overshoot, m_flourish.progress()) : 0;
    layer.picture(interfacePicture("cursor", time),
                  m_first + snapped({lunge - buttonSize.width() / 2.0 - 26, m_cursor.value() * pitch}));
}

void Menu::listenForCalm(const SceneInput& input)
{
    const KeyState& keys = input.keys;
    if (keys.wasPressed(Qt::Key_Return) || keys.wasPressed(Qt::Key_Enter) || input.menu.pause || input.pointer.moved)
        m_calm.pause();
    else if (keys.pressed().empty())
        m_calm.advance(oneTick);
    else
        m_calm.restart();
}

std::vector<QRect> Menu::rects() const
{
    std::vector<QRect> all;
    for (int index = 0; index < std::ssize(m_items); ++index) {
        const int arrows = m_items[std::size_t(index)].adjust ? 40 : 0;
        all.push_back(
            QRect(m_first + QPoint(-buttonSize.width() / 2, index * pitch - buttonSize.height() / 2), buttonSize)
                .adjusted(-arrows, 0, arrows, 0));
    }
    return all;
}

void Menu::moveTo(int index)
{
    if (!assignIfChanged(m_index, index))
        return;
    m_cursor.glideTo(index);
    m_sounds.play("switch");
}

void Menu::activate(int way)
{
    if (const auto& adjust = m_items[std::size_t(m_index)].adjust) {
        m_sounds.play("switch");
        adjust(way);
    } else {
        m_sounds.play("confirm");
        m_flourish.restart();
    }
}

} // namespace sprout
