#include "editor/importing/SliceDialog.h"

#include "editor/Dialogs.h"
#include "editor/importing/LineNames.h"
#include "editor/importing/SliceView.h"
#include "gamecore/base/Limits.h"
#include "gamecore/content/FieldBuilder.h"
#include "gamecore/formats/slicing/Keying.h"
#include "gamecore/project/Intake.h"

#include <QFileInfo>
#include <QPushButton>

namespace sprout {
namespace {

Fields<Slicing> cuttingFields(QSize sheet)
{
    static constexpr std::array modes{SliceMode::Grid, SliceMode::Islands, SliceMode::Whole};
    constexpr FieldBuilder<Slicing> field;
    const auto side = [](const char* key, const QString& label, int most, int& (QSize::*part)()) {
        return Field<Slicing>{
            {.key = key, .label = label, .unit = tr("px"), .min = 1, .max = double(most), .kind = FieldKind::Whole},
            [=](Slicing slicing) { return (slicing.cell.*part)(); },
            [=](Slicing& slicing, const QVariant& value) { (slicing.cell.*part)() = value.toInt(); }};
    };
    Fields<Slicing> fields{
        {{.key = "mode",
          .label = tr("Cut into"),
          .help = tr("Islands are groups of touching pixels, with the specks near them."),
          .kind = FieldKind::Choice,
          .choices = {{"grid", tr("A grid")}, {"islands", tr("Islands")}, {"whole", tr("One frame")}}},
         [](const Slicing& slicing) { return int(std::ranges::find(modes, slicing.mode) - modes.begin()); },
         [](Slicing& slicing, const QVariant& value) { slicing.mode = modes.at(value.toUInt()); }},
        side("width", tr("Cell width"), sheet.width(), &QSize::rwidth),
        side("height", tr("Cell height"), sheet.height(), &QSize::rheight),
        field(&Slicing::margin, {"margin", tr("Margin"), tr("Around the whole sheet."), tr("px"), 0, 256}),
        field(&Slicing::spacing, {"spacing", tr("Spacing"), tr("Between cells."), tr("px"), 0, 256}),
        field(&Slicing::keepEmpty, {"keepEmpty", tr("Keep empty"), tr("Empty cells become blank frames.")}),
    };
    for (Field<Slicing>& ofGrid : fields | std::views::drop(1))
        ofGrid.applies = [](const Slicing& slicing) { return slicing.mode == SliceMode::Grid; };
    return fields;
}

QString summaryOf(const Slices& slices)
{
    if (slices.tooMany)
        return tr("More than the limit of %1 frames").arg(limits::frames);
    QString summary = tr("Frames: %1").arg(slices.cells.size());
    if (slices.leftOver.width() > 0)
        summary += tr("    Left over at the right: %1 px").arg(slices.leftOver.width());
    if (slices.leftOver.height() > 0)
        summary += tr("    Left over at the bottom: %1 px").arg(slices.leftOver.height());
    return summary;
}

} // namespace

SliceDialog::SliceDialog(const Workbench& bench, QImage sheet, const Source& source, bool isNew, QWidget* parent)
    : QDialog(parent), m_sheet(std::move(sheet)), m_source(source), m_view(new SliceView),
      m_form(new ValueForm<Slicing>(bench, cuttingFields(m_sheet.size()),
                                    {.mode = SliceMode::Grid, .cell = m_sheet.size()},
                                    [this](QLatin1String) {
                                        m_isGuess = false;
                                        cut(m_form->value());
                                    })),
      m_names(new LineNames(isNew)), m_summary(makeCaption())
{
    setWindowTitle(tr("Slice %1").arg(QFileInfo(source.paths.value(0)).fileName()));
    m_summary->setObjectName("summary");
    auto* buttons = new DialogButtons(*this, isNew ? tr("Import") : tr("Slice"));
    m_accept = buttons->acceptButton();
    connect(m_names, &LineNames::changed, this,
            [this] { m_view->setClips(m_names->clips(), m_names->orientation(), m_names->current()); });
    connect(m_view, &SliceView::pixelClicked, this,
            [this](QPoint pixel) { setKey({{m_sheet.pixel(pixel) | ~RGB_MASK}}); });

    auto* side = new QWidget;
    side->setFixedWidth(290);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addWidget(m_form);
    column->addWidget(makeButton(makeAction(this, Icon::Grid, tr("Guess the Grid"), {}, [this] { guessGrid(); }),
                                 Qt::ToolButtonTextBesideIcon),
                      0, Qt::AlignRight);
    column->addWidget(makeHeading(tr("Transparent colour")));
    column->addLayout(makeKeyRow());
    column->addWidget(makeHeading(tr("Clips")));
    column->addWidget(m_names, 1);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(12);
    grid->addWidget(m_view, 0, 0);
    grid->addWidget(side, 0, 1);
    grid->addWidget(m_summary, 1, 0);
    grid->addWidget(buttons, 1, 1);
    grid->setColumnStretch(0, 1);
    resize(980, 600);
    m_view->setFocus();

    m_isGuess = isNew || source.slicing.mode == SliceMode::AutoGrid;
    if (!m_isGuess) {
        Slicing slicing = source.slicing;
        if (slicing.cell.isEmpty())
            slicing.cell = m_sheet.size();
        m_form->setValue(slicing);
    }
    setKey(isNew ? guessColourKey(m_sheet) : source.colourKey);
}

QLayout* SliceDialog::makeKeyRow()
{
    m_pickKey = makeToggle(this, Icon::Picker, {}, {}, [this](bool isOn) { m_view->setPicking(isOn); });
    m_pickKey->setObjectName("pickKey");
    m_pickKey->setToolTip(tr("Then click the colour on the sheet that is to be transparent."));
    m_clearKey = makeAction(this, Icon::Close, tr("No Transparent Colour"), {}, [this] { setKey({}); });
    auto* row = new QHBoxLayout;
    row->addWidget(makeWideButton(m_pickKey));
    row->addWidget(makeButton(m_clearKey));
    return row;
}

SliceChoice SliceDialog::choice() const
{
    SliceChoice choice{m_source, m_names->clips()};
    const Slicing& slicing = m_form->value();
    choice.source.slicing = slicing.mode == SliceMode::Grid ? slicing : Slicing{slicing.mode};
    std::erase_if(choice.clips, [](const Tag& clip) { return clip.name.isEmpty(); });
    return choice;
}

void SliceDialog::setKey(const ColourKey& key)
{
    m_source.colourKey = key;
    m_keyed = {};
    m_pickKey->setChecked(false);
    m_pickKey->setText(key ? tr("%1 (Pick Another)").arg(QColor(key.colours.value(0)).name())
                           : tr("Pick from the Sheet"));
    m_pickKey->setIcon(icon(Icon::Picker, key ? QColor(key.colours.value(0)) : colours::text));
    m_clearKey->setEnabled(bool(key));
    m_isGuess ? guessGrid() : cut(m_form->value());
}

void SliceDialog::guessGrid()
{
    m_isGuess = true;
    cut({SliceMode::AutoGrid});
}

void SliceDialog::cut(const Slicing& slicing)
{
    m_accept->setEnabled(false);
    m_worker.run(
        [sheet = m_sheet, known = m_keyed, key = m_source.colourKey, slicing](Progress&) {
            const QImage keyed = !known.isNull() ? known : key ? withColourKey(sheet, key) : sheet;
            return Cut{keyed, slice(keyed, slicing)};
        },
        [this](const Cut& result) { display(result); });
}

void SliceDialog::display(const Cut& cut)
{
    m_keyed = cut.keyed;
    if (m_isGuess)
        m_form->setValue(cut.slices.grid);
    m_view->setSlices(cut.keyed, cut.slices);
    m_names->setCells(cut.slices.cells);
    m_summary->setText(summaryOf(cut.slices));
    m_accept->setEnabled(!cut.slices.tooMany && !cut.slices.cells.empty());
}

} // namespace sprout
