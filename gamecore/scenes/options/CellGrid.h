#pragma once

#include "gamecore/base/Easing.h"
#include "gamecore/scenes/base/SoundPlayer.h"
#include "gamecore/scenes/widgets/Clickable.h"

namespace sprout {

/// A cursor over rows of rectangles, moved by keys, pad or mouse. What the cells show is up to its scene.
class CellGrid {
public:
    enum class Choice { None, Confirmed, Clicked };

    /// `cells` are in reading order; those with the same top make a row.
    CellGrid(SoundPlayer& sounds, std::vector<QRect> cells);

    /// Call once each tick. Says whether the current cell was chosen.
    Choice input(const SceneInput& input);
    void drawCursor(DrawLayer& layer) const;

    int index() const { return m_index; }
    const QRect& cell(int index) const { return m_cells[std::size_t(index)]; }
    /// Whether the mouse button went down on the current cell and is still held there.
    bool isHeld() const { return m_mouse.pressed() == m_index; }

private:
    int neighbour(int right, int down) const;
    void moveTo(int index);

    SoundPlayer& m_sounds;
    std::vector<QRect> m_cells;
    int m_index = 0;
    Clickable m_mouse;
    Tween<Vector2> m_centre{100ms, Easing::Out};
};

} // namespace sprout
