#include "editor/importing/SliceDialog.h"

#include "editor/dialogs/Dialogs.h"
#include "editor/importing/KeyPicker.h"
#include "editor/importing/LineNames.h"
#include "editor/importing/PictureList.h"
#include "editor/importing/SliceView.h"
#include "editor/theme/Colours.h"
#include "editor/theme/Controls.h"
#include "gamecore/base/Limits.h"

#include <QComboBox>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>
#include <ranges>

namespace sprout {
namespace {

std::int64_t frameCountOf(const SliceDraft& draft)
{
    std::int64_t count = 0;
    for (const Slices& slices : draft.slices)
        count += std::ssize(slices.cells) + int(slices.tooMany);
    return count;
}

QString summaryOf(const SliceDraft& draft)
{
    if (draft.pictures.empty())
        return {};
    if (frameCountOf(draft) > limits::frames)
        return tr("More than the limit of %1 frames").arg(limits::frames);
    const auto animations = std::ranges::count_if(
        draft.pictures, [&](const SourcePicture& picture) { return picture.isAnimation && draft.isRead(picture); });
    QStringList parts;
    if (frameCountOf(draft) > animations || animations == 0)
        parts << tr("Frames: %1").arg(frameCountOf(draft) - animations);
    if (animations > 0)
        parts << tr("Animations: %1").arg(animations);
    QSize leftOver(0, 0);
    for (const Slices& slices : draft.slices)
        leftOver = leftOver.expandedTo(slices.leftOver);
    if (leftOver.width() > 0)
        parts << tr("Left over at the right: %1 px").arg(leftOver.width());
    if (leftOver.height() > 0)
        parts << tr("Left over at the bottom: %1 px").arg(leftOver.height());
    if (const auto misfits = std::ranges::count_if(draft.slices, &Slices::isMisfit); misfits > 0)
        parts << tr("Smaller than a cell: %1").arg(misfits);
    return parts.join(u"    ");
}

QString leftOutNotice(const Problems& problems)
{
    constexpr std::size_t mostNamed = 3;
    QStringList lines;
    for (Problem problem : problems | std::views::take(mostNamed)) {
        problem.file = QFileInfo(problem.file).fileName();
        lines << tr("Left out %1").arg(problem.message());
    }
    if (problems.size() > mostNamed)
        lines << tr("Others that cannot be read: %1").arg(problems.size() - mostNamed);
    return lines.join(u'\n');
}

bool canBeRead(const SliceDraft& draft)
{
    const auto isCut = [](const Slices& slices) { return !slices.cells.empty() && !slices.isMisfit; };
    return draft.pictures.empty() ||
           (frameCountOf(draft) <= limits::frames && std::ranges::any_of(draft.slices, isCut));
}

bool fillsExactly(const Slicing& grid, QSize sheet)
{
    const QSize counts = cellCounts(grid, sheet);
    return !counts.isEmpty() &&
           withCellOfCounts(
               {.margin = grid.margin, .spacing = grid.spacing, .columns = counts.width(), .rows = counts.height()},
               sheet)
                   .cell == grid.cell;
}

} // namespace

SliceDialog::SliceDialog(const Workbench& bench, std::vector<PackOffer> offers, SliceDraft draft, SliceTask task,
                         bool isGuess, QWidget* parent)
    : QDialog(parent), m_offers(std::move(offers)), m_draft(std::move(draft)), m_isGuess(isGuess),
      m_guessedExceptions(m_draft.source.slicingOf), m_view(new SliceView), m_pictures(new PictureList),
      m_form(new ValueForm<Cutting>(bench, cuttingFields(), {},
                                    [this](QLatin1String) { setSlicing(m_form->value().slicing); })),
      m_key(new KeyPicker(bench)), m_namesHeading(makeHeading(tr("Clips"))),
      m_names(new LineNames(task == SliceTask::Import)), m_summary(makeCaption()), m_leftOut(makeCaption())
{
    const QStringList& paths = m_offers.front().source.paths;
    setWindowTitle(paths.size() > 1 ? tr("Slice %1 Pictures").arg(paths.size())
                                    : tr("Slice %1").arg(QFileInfo(paths.value(0)).fileName()));
    m_summary->setObjectName("summary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_leftOut->setObjectName("leftOut");
    m_leftOut->setWordWrap(true);
    m_leftOut->setPalette(QPalette(colours::error, {}, {}, {}, {}, {}, {}));
    m_leftOut->setForegroundRole(QPalette::WindowText);
    auto* buttons = new DialogButtons(*this, task == SliceTask::Import ? tr("Import") : tr("Slice"));
    m_accept = buttons->acceptButton();
    connect(m_names, &LineNames::changed, this,
            [this] { m_view->setClips(m_names->clips(), m_names->orientation(), m_names->current()); });
    connect(m_view, &SliceView::colourPicked, m_key, &KeyPicker::add);
    connect(m_key, &KeyPicker::pickingChanged, m_view, &SliceView::setPicking);
    connect(m_key, &KeyPicker::edited, this, &SliceDialog::setKey);
    connect(m_pictures, &PictureList::choiceChanged, this, &SliceDialog::displayChosen);
    connect(m_pictures, &PictureList::ticked, this, &SliceDialog::setRead);

    auto* middle = new QHBoxLayout;
    middle->setSpacing(12);
    middle->addWidget(m_packColumn = makePackColumn());
    auto* shown = new QVBoxLayout;
    shown->addWidget(m_view, 1);
    shown->addWidget(m_leftOut);
    middle->addLayout(shown, 1);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(12);
    grid->addLayout(middle, 0, 0);
    grid->addWidget(m_settingsColumn = makeSettingsColumn(), 0, 1);
    grid->addWidget(m_summary, 1, 0);
    grid->addWidget(buttons, 1, 1);
    grid->setColumnStretch(0, 1);
    display();
    resize(m_packColumn->isHidden() ? 980 : 1180, 660);
    m_view->setFocus();
}

QWidget* SliceDialog::makePackColumn()
{
    auto* page = new QWidget;
    page->setFixedWidth(220);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    if (m_offers.size() > 1) {
        auto* characters = new QComboBox;
        characters->setObjectName("character");
        characters->setAccessibleName(tr("Character"));
        characters->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        for (const PackOffer& offer : m_offers)
            characters->addItem(offer.label.isEmpty() ? tr("Everything, as one sprite") : offer.label);
        connect(characters, &QComboBox::activated, this, &SliceDialog::openOffer);
        column->addWidget(makeHeading(tr("Character")));
        column->addWidget(characters);
    }
    column->addWidget(makeHeading(tr("Pictures")));
    column->addWidget(m_pictures, 1);
    QLabel* hint = makeCaption(tr("Choose a picture to cut it differently, or untick it to leave it out."));
    hint->setWordWrap(true);
    column->addWidget(hint);
    return page;
}

QWidget* SliceDialog::makeSettingsColumn()
{
    auto* page = new QWidget;
    page->setFixedWidth(290);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(m_form);
    column->addWidget(makeButton(makeAction(this, Icon::Grid, tr("Guess the Grid"), {}, [this] { guessGrid(); }),
                                 Qt::ToolButtonTextBesideIcon),
                      0, Qt::AlignRight);
    column->addWidget(makeHeading(tr("Transparent colours")));
    column->addWidget(m_key);
    column->addWidget(m_namesHeading);
    column->addWidget(m_names, 1);
    column->addStretch();
    return page;
}

SliceChoice SliceDialog::choice() const
{
    SliceChoice choice{m_draft.source, m_names->clips()};
    const auto dropUnusedGrid = [](Slicing& slicing) {
        if (slicing.mode != SliceMode::Grid)
            slicing = {slicing.mode};
    };
    dropUnusedGrid(choice.source.slicing);
    std::ranges::for_each(choice.source.slicingOf, dropUnusedGrid);
    std::erase_if(choice.clips, [](const Tag& clip) { return clip.name.isEmpty(); });
    return choice;
}

void SliceDialog::openOffer(int index)
{
    m_isGuess = true;
    m_typedExceptions.clear();
    m_pictures->chooseAll();
    // Until it has been read, an edit would be to the character before.
    m_settingsColumn->setEnabled(false);
    m_pictures->setEnabled(false);
    redraft(
        [source = m_offers[index].source](Progress& progress) { return *SliceDraft::open(source, true, progress); });
}

void SliceDialog::setSlicing(Slicing slicing)
{
    m_isGuess = false;
    Source& source = m_draft.source;
    if (const std::optional<int> chosen = m_pictures->chosen()) {
        const QString& name = m_draft.pictures[*chosen].name;
        source.slicingOf[name] = m_typedExceptions[name] = slicing;
    } else {
        // A picture keeps the exception that was guessed for it only while the pack's grid does not suit it.
        source.slicing = slicing;
        source.slicingOf = m_typedExceptions;
        for (const SourcePicture& picture : m_draft.pictures) {
            const QString& name = picture.name;
            if (slicing.mode == SliceMode::Grid && m_guessedExceptions.contains(name) &&
                !m_typedExceptions.contains(name) && !fillsExactly(slicing, picture.image.size()))
                source.slicingOf[name] = m_guessedExceptions[name];
        }
    }
    cut();
}

void SliceDialog::setKey(const ColourKey& key)
{
    m_draft.source.colourKey = key;
    m_draft.keyed.clear();
    cut();
}

void SliceDialog::setRead(int picture, bool isRead)
{
    const QString& name = m_draft.pictures[picture].name;
    m_draft.source.leftOut.removeAll(name);
    if (!isRead)
        m_draft.source.leftOut.append(name);
    cut();
}

void SliceDialog::guessGrid()
{
    m_isGuess = true;
    m_typedExceptions.clear();
    cut();
}

void SliceDialog::cut()
{
    redraft([before = m_draft, guesses = m_isGuess](Progress&) {
        SliceDraft draft = before;
        draft.cut(guesses);
        return draft;
    });
}

void SliceDialog::redraft(const std::function<SliceDraft(Progress&)>& work)
{
    m_accept->setEnabled(false);
    m_job.start(work, [this](const Result<SliceDraft>& draft) {
        m_draft = draft ? *draft : SliceDraft();
        if (m_isGuess)
            m_guessedExceptions = m_draft.source.slicingOf;
        display();
        if (!draft) {
            m_view->setNotice(tr("This cannot be read."));
            m_summary->setText(draft.problem().message());
            m_accept->setEnabled(false);
        }
    });
}

void SliceDialog::display()
{
    m_packColumn->setVisible(m_offers.size() > 1 || m_draft.pictures.size() > 1);
    m_settingsColumn->setEnabled(!m_draft.pictures.empty());
    m_pictures->setEnabled(true);
    m_pictures->display(m_draft);
    m_key->display(m_draft.source.colourKey);
    m_leftOut->setText(leftOutNotice(m_draft.problems));
    m_leftOut->setVisible(!m_draft.problems.empty());
    m_summary->setText(summaryOf(m_draft));
    m_accept->setEnabled(canBeRead(m_draft));
    displayChosen();
}

void SliceDialog::displayChosen()
{
    // It is shown again once a new key has been applied.
    if (m_draft.keyed.size() != m_draft.pictures.size())
        return;
    const std::optional<int> lone = m_draft.loneSheet();
    const std::optional<int> chosen = m_pictures->chosen();
    std::vector<SliceView::Sheet> shown;
    bool hasStills = false;
    m_view->setNotice(m_draft.pictures.empty() ? tr("This file has frames and clips of its own.") : QString());
    for (int i = 0; i < std::ssize(m_draft.pictures); ++i) {
        const SourcePicture& picture = m_draft.keyed[i];
        if (chosen ? i != chosen : !m_draft.isRead(picture))
            continue;
        if (picture.problem) {
            m_view->setNotice(picture.problem->message());
            continue;
        }
        shown.push_back({picture.name, picture.image, m_draft.slices[i]});
        hasStills |= !picture.isAnimation && m_draft.isRead(picture);
    }

    Cutting cutting{chosen ? slicingFor(m_draft.source, m_draft.pictures[*chosen].name) : m_draft.source.slicing};
    if (shown.size() == 1) {
        cutting.sheet = shown[0].image.size();
        cutting.slicing = withCellOfCounts(cutting.slicing, cutting.sheet);
    }
    if (cutting.slicing.cell.isEmpty() && !shown.empty())
        cutting.slicing.cell = shown[0].image.size();
    m_form->setValue(cutting);
    m_form->setEnabled(hasStills);
    m_view->setSheets(std::move(shown));

    m_namesHeading->setVisible(lone.has_value());
    m_names->setVisible(lone.has_value());
    if (lone)
        m_names->setSheet(m_draft.pictures[*lone].name, m_draft.slices[*lone].cells, m_draft.rowNames);
    else
        m_names->setSheet({}, {}, {});
    if (chosen && chosen != lone)
        m_view->setClips({}, Qt::Horizontal, -1);
}

} // namespace sprout
