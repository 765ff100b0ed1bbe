#include "gamecore/scenes/burrow/SeedDial.h"

#include "gamecore/render/Text.h"
#include "gamecore/render/burrow/BurrowHud.h"

namespace sprout {
namespace {

constexpr int tenToThe(int power)
{
    return power == 0 ? 1 : 10 * tenToThe(power - 1);
}

constexpr int seedCount = tenToThe(seedDigits);

} // namespace

void SeedDial::reset(std::uint64_t seed)
{
    m_seed = int(seed % seedCount);
    m_isTyping = false;
    m_cursor.reset();
}

bool SeedDial::input(const SceneInput& input)
{
    const std::pair before(m_seed, m_cursor);
    type(input.keys);

    std::vector<QRect> rects;
    rects.reserve(seedDigits);
    for (int digit = 0; digit < seedDigits; ++digit)
        rects.push_back(rectOf(digit));
    if (const int clicked = m_mouse.input(input.pointer, rects); clicked != Clickable::none)
        turn(clicked, input.pointer.position.y() < m_centre.y() ? 1 : -1);

    const bool isClickedAway = input.pointer.pressed && m_mouse.hovered() == Clickable::none;
    if (input.menu.confirm || input.menu.back || isClickedAway)
        m_cursor.reset();
    if (m_cursor) {
        m_cursor = (*m_cursor + input.menu.right + seedDigits) % seedDigits;
        if (input.menu.down != 0)
            turn(*m_cursor, -input.menu.down);
    }
    return std::pair(m_seed, m_cursor) != before;
}

void SeedDial::draw(DrawLayer& layer) const
{
    const QString text = seedText(seed());
    for (int digit = 0; digit < seedDigits; ++digit) {
        const QRect rect = rectOf(digit);
        const bool isLit = m_cursor ? m_cursor == digit : m_mouse.hovered() == digit;
        const QPoint middle(rect.x() + rect.width() / 2, m_centre.y());
        drawPanel(layer, rect, isLit ? ui::gold : ui::panelEdge);
        drawText(layer, text.mid(digit, 1), middle, {.colour = isLit ? ui::gold : ui::text, .size = 2});
        if (isLit) {
            drawText(layer, QStringLiteral("↑"), middle - QPoint(0, 42), {ui::gold});
            drawText(layer, QStringLiteral("↓"), middle + QPoint(0, 42), {ui::gold});
        }
    }
}

void SeedDial::type(const KeyState& keys)
{
    for (int digit = 0; digit <= 9; ++digit) {
        if (keys.wasPressed(Qt::Key(Qt::Key_0 + digit))) {
            m_seed = ((m_isTyping ? m_seed * 10 : 0) + digit) % seedCount;
            m_isTyping = true;
        }
    }
    if (keys.wasPressed(Qt::Key_Backspace)) {
        m_seed /= 10;
        m_isTyping = true;
    }
}

void SeedDial::turn(int digit, int by)
{
    const int unit = tenToThe(seedDigits - 1 - digit);
    const int value = m_seed / unit % 10;
    m_seed += ((value + by + 10) % 10 - value) * unit;
    m_isTyping = false;
}

QRect SeedDial::rectOf(int digit) const
{
    constexpr int pitch = 52;
    return {m_centre + QPoint((digit - seedDigits / 2) * pitch + 2, -30), QSize(pitch - 4, 60)};
}

} // namespace sprout
