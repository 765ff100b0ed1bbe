#include "editor/art/PaletteEditor.h"

#include "editor/clips/Shown.h"
#include "editor/dialogs/Dialogs.h"
#include "editor/document/Refresher.h"
#include "editor/theme/Controls.h"
#include "gamecore/base/Assign.h"
#include "gamecore/project/guess/PaletteGuess.h"

#include <QColorDialog>
#include <QGridLayout>
#include <QPainter>
#include <QSlider>

namespace sprout {
namespace {

constexpr int swatchSide = 18;
constexpr int swatchesInRow = 10;

/// The colour as drawn at the top left, and what it becomes at the bottom right.
QIcon swatchOf(ColourSwap swap)
{
    constexpr int side = 3 * swatchSide;
    QPixmap picture(side, side);
    picture.fill(swap.from);
    QPainter painter(&picture);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(swap.to));
    painter.drawPolygon(QPolygon({{side, 0}, {side, side}, {0, side}}));
    return picture;
}

void putSwap(std::vector<ColourSwap>& swaps, ColourSwap swap)
{
    const auto found = std::ranges::find(swaps, swap.from, &ColourSwap::from);
    (found == swaps.end() ? swaps.emplace_back() : *found) = swap;
}

} // namespace

PaletteEditor::PaletteEditor(const Workbench& bench)
    : m_bench(bench), m_hue(new QSlider(Qt::Horizontal)), m_grid(new QGridLayout),
      m_gesture(bench.document.newGesture())
{
    m_hue->setObjectName("hue");
    m_hue->setAccessibleName(tr("Hue"));
    m_hue->setToolTip(tr("Makes the palette afresh, by turning the sprite's main hue."));
    m_hue->setRange(0, 355);
    m_hue->setSingleStep(5);
    m_hue->setPageStep(30);
    m_hue->setValue(defaultHueTurn);
    connect(m_hue, &QSlider::sliderPressed, this, [this] { m_gesture = m_bench.document.newGesture(); });
    connect(m_hue, &QSlider::valueChanged, this,
            [this](int degrees) { store(guessSecondPalette(*sprite(), degrees)); });

    auto* row = new QHBoxLayout;
    row->addWidget(makeCaption(tr("Hue")));
    row->addWidget(m_hue, 1);
    m_grid->setSpacing(0);
    m_grid->setColumnStretch(swatchesInRow, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addLayout(m_grid);
    refreshWhileShown(this, bench, [this] { refresh(); });
}

const Sprite* PaletteEditor::sprite() const
{
    return shownSprite(m_bench.document.content(), m_bench.selection.items());
}

void PaletteEditor::refresh()
{
    const Sprite* shown = sprite();
    setEnabled(shown != nullptr);
    std::vector<ColourSwap> swaps;
    if (shown) {
        if (assignIfChanged(m_counted, {shown->atlas, bodyFrames(*shown)}))
            m_mainColours = mainColours(*shown);
        swaps = m_mainColours.swaps;
        for (const ColourSwap& swap : shown->secondPalette.swaps)
            putSwap(swaps, swap);
    }
    if (!assignIfChanged(m_shown, swaps))
        return;
    for (std::size_t i = 0; i < std::max(swaps.size(), m_swatches.size()); ++i) {
        swatch(i)->setVisible(i < swaps.size());
        if (i < swaps.size()) {
            swatch(i)->setIcon(swatchOf(swaps[i]));
            swatch(i)->setToolTip(tr("%1 becomes %2").arg(QColor(swaps[i].from).name(), QColor(swaps[i].to).name()));
            swatch(i)->setAccessibleName(swatch(i)->toolTip());
        }
    }
}

QToolButton* PaletteEditor::swatch(std::size_t index)
{
    if (index == m_swatches.size()) {
        QToolButton* button = m_swatches.emplace_back(new QToolButton);
        button->setAutoRaise(true);
        button->setIconSize({swatchSide, swatchSide});
        button->setFixedSize(swatchSide + 6, swatchSide + 6);
        connect(button, &QToolButton::clicked, this, [this, index] { chooseColour(m_shown[index]); });
        m_grid->addWidget(button, int(index / swatchesInRow), int(index % swatchesInRow));
    }
    return m_swatches[index];
}

void PaletteEditor::chooseColour(ColourSwap swap)
{
    const Palette before = sprite()->secondPalette;
    m_gesture = m_bench.document.newGesture();
    auto* dialog = new QColorDialog(QColor(swap.to), this);
    connect(dialog, &QColorDialog::currentColorChanged, this, [=, this](const QColor& colour) {
        // Smooth art needs its other colours listed too, so that they stay as they are.
        Palette palette = before.swaps.empty() && m_mainColours.tolerance > 0 ? m_mainColours : before;
        putSwap(palette.swaps, {swap.from, colour.rgb()});
        store(palette);
    });
    openDialog(dialog, [this, before](bool isAccepted) {
        if (!isAccepted)
            store(before);
        m_gesture = m_bench.document.newGesture();
    });
}

void PaletteEditor::store(const Palette& palette)
{
    const Id id = shownRef(m_bench).sprite;
    m_bench.document.edit(
        tr("Change the Second Palette"),
        [&](Content& content) { content.sprites.edit(id, [&](Sprite& changed) { changed.secondPalette = palette; }); },
        m_gesture);
}

} // namespace sprout
