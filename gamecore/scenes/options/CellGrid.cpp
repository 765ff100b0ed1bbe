#include "gamecore/scenes/options/CellGrid.h"

#include "gamecore/base/Assign.h"
#include "gamecore/render/Interface.h"

namespace sprout {

CellGrid::CellGrid(SoundPlayer& sounds, std::vector<QRect> cells) : m_sounds(sounds), m_cells(std::move(cells))
{
    m_centre.jumpTo(Box::of(cell(0)).centre());
}

CellGrid::Choice CellGrid::input(const SceneInput& input)
{
    m_centre.clock().advance(oneTick);
    const int clicked = m_mouse.input(input.pointer, m_cells);
    const bool isDragging = input.pointer.isDown && !input.pointer.pressed;
    if ((input.pointer.moved || input.pointer.pressed) && !isDragging && m_mouse.hovered() != Clickable::none)
        moveTo(m_mouse.hovered());
    if (clicked == m_index)
        return Choice::Clicked;
    moveTo(neighbour(input.menu.right, input.menu.down));
    return input.menu.confirm ? Choice::Confirmed : Choice::None;
}

void CellGrid::drawCursor(DrawLayer& layer) const
{
    const QRect& current = cell(m_index);
    const QRect rect = current.translated(snapped(m_centre.value() - Box::of(current).centre()));
    layer.roundedFill(rect, ui::gold);
    layer.roundedFill(rect.adjusted(artPixel, artPixel, -artPixel, -artPixel), isHeld() ? ui::ink : ui::panelEdge);
}

int CellGrid::neighbour(int right, int down) const
{
    // Walks round the cells until it is in the same row (sideways) or in another, and takes the nearest cell there.
    const int count = int(m_cells.size());
    const int way = down != 0 ? down : right;
    const QRect& from = cell(m_index);
    int found = (m_index + way + count) % count;
    while ((cell(found).y() == from.y()) != (down == 0))
        found = (found + way + count) % count;
    const auto distance = [&](int index) { return std::abs(cell(index).center().x() - from.center().x()); };
    for (int other = 0; down != 0 && other < count; ++other) {
        if (cell(other).y() == cell(found).y() && distance(other) < distance(found))
            found = other;
    }
    return found;
}

void CellGrid::moveTo(int index)
{
    if (!assignIfChanged(m_index, index))
        return;
    m_centre.glideTo(Box::of(cell(index)).centre());
    m_sounds.play("switch");
}

} // namespace sprout
