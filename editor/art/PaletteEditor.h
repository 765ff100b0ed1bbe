#pragma once

#include "editor/document/Workbench.h"

#include <QWidget>

class QGridLayout;
class QSlider;
class QToolButton;

namespace sprout {

/// Edits the selected sprite's second palette: all at once by turning its main hue, or colour by colour.
class PaletteEditor : public QWidget {
    Q_OBJECT

public:
    explicit PaletteEditor(const Workbench& bench);

private:
    const Sprite* sprite() const;
    void refresh();
    QToolButton* swatch(std::size_t index);
    void chooseColour(ColourSwap swap);
    void store(const Palette& palette);

    Workbench m_bench;
    QSlider* m_hue;
    QGridLayout* m_grid;
    std::vector<QToolButton*> m_swatches;
    std::vector<ColourSwap> m_shown;
    std::pair<std::shared_ptr<const Atlas>, std::vector<int>> m_counted; ///< The frames that `m_mainColours` are of.
    Palette m_mainColours;
    int m_gesture;
};

} // namespace sprout
