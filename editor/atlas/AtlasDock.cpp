#include "editor/atlas/AtlasDock.h"

#include "editor/atlas/AtlasDetails.h"
#include "editor/atlas/FrameList.h"
#include "editor/clips/ClipEdits.h"
#include "editor/clips/StepEdits.h"
#include "editor/dialogs/Dialogs.h"
#include "editor/document/Refresher.h"
#include "editor/form/Picker.h"
#include "editor/theme/Bars.h"
#include "gamecore/base/Lists.h"

#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QSplitter>

namespace sprout {
namespace {

/// "run" for "run_01.png".
QString clipNameFrom(QString frameName)
{
    static const QRegularExpression numberAndExtension(QStringLiteral(R"([\W_]*\d*\W*(\.[A-Za-z]+)?$)"),
                                                       QRegularExpression::UseUnicodePropertiesOption);
    frameName.remove(numberAndExtension);
    return frameName.isEmpty() ? AtlasDock::tr("clip") : frameName;
}

} // namespace

AtlasDock::AtlasDock(Workbench bench, QWidget* parent)
    : QDockWidget(tr("Atlas"), parent), m_session(bench), m_menu(new QMenu(this))
{
    setObjectName("atlas");
    auto* view = new SheetView(m_session);
    auto* list = new FrameList(m_session);

    auto* above = new QWidget;
    auto* aboveColumn = new QVBoxLayout(above);
    aboveColumn->setContentsMargins({});
    aboveColumn->setSpacing(0);
    aboveColumn->addWidget(view, 1);
    aboveColumn->addWidget(new AtlasDetails(m_session, *view));
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(above);
    splitter->addWidget(list);
    splitter->setStretchFactor(0, 3);
    splitter->setStretchFactor(1, 2);

    auto* column = new QVBoxLayout(&m_body);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeTopBar(list));
    column->addWidget(splitter, 1);
    column->addLayout(makeToolBar(view, list));
    setWidget(&m_body);

    splitter->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(splitter, &QWidget::customContextMenuRequested, m_menu,
            [this, splitter](QPoint point) { m_menu->popup(splitter->mapToGlobal(point)); });
    refreshWhileShown(&m_body, bench, [this] { m_session.refresh(); });
}

QBoxLayout* AtlasDock::makeTopBar(FrameList* list)
{
    auto* sprites = new Picker;
    sprites->setObjectName("sprites");
    sprites->setToolTip(tr("Sprite"));
    connect(sprites, &Picker::activated, this, [this, sprites] {
        if (sprites->currentId() != shownSprite())
            m_session.selectFrames(sprites->currentId(), {});
    });
    connect(&m_session, &AtlasSession::contentChanged, sprites, [this, sprites] {
        sprites->setOptions(namedOptions(m_session.content().sprites.all()));
        sprites->setValue(shownSprite().toString());
    });

    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setPlaceholderText(tr("Search"));
    search->setToolTip(tr("Find sprites and frames by name (Ctrl+F)"));
    search->setClearButtonEnabled(true);
    search->addAction(icon(Icon::Search, colours::dimText), QLineEdit::LeadingPosition);
    connect(search, &QLineEdit::textChanged, list, &FrameList::setSearch);
    connect(search, &QLineEdit::returnPressed, list, [list] {
        list->setFocus();
        list->selectFirst();
    });
    makeAction(&m_body, {}, tr("Search"), QKeySequence::Find, [search] {
        search->setFocus();
        search->selectAll();
    });

    QBoxLayout* bar = makeBar();
    bar->setSpacing(3);
    bar->addWidget(sprites, 1);
    bar->addWidget(search, 1);
    bar->addWidget(makeMenuButton(Icon::More, tr("Sprite menu"), m_menu));
    return bar;
}

QBoxLayout* AtlasDock::makeToolBar(SheetView* view, FrameList* list)
{
    QAction* make = makeAction(&m_body, Icon::Clip, tr("Make Clip…"), Qt::Key_C, [this] { askToMakeClip(); });
    QAction* add = makeAction(&m_body, Icon::Add, tr("Add to Clip"), Qt::Key_Insert, [this] { addToClip(); });
    QAction* all =
        makeAction(&m_body, {}, tr("Select All Frames"), QKeySequence::SelectAll, [list] { list->selectAll(); });
    m_menu->addActions({make, add, all});
    connect(&m_session, &AtlasSession::changed, &m_body, [this, make, add] {
        make->setEnabled(!m_session.selected().empty());
        add->setEnabled(!m_session.selected().empty() && m_session.clip());
    });

    QBoxLayout* bar = makeBar();
    bar->setSpacing(3);
    for (QAction* action : {make, add})
        bar->addWidget(makeButton(action, Qt::ToolButtonTextBesideIcon));
    bar->addStretch();
    addButtons(bar, {makeAction(&m_body, Icon::ZoomFit, tr("Fit"), Qt::Key_0, [view] { view->fit(); })});
    bar->addWidget(makeMenuButton(Icon::Eye, tr("Zoom and outlines"), view->makeViewMenu()));
    return bar;
}

void AtlasDock::askToMakeClip()
{
    const Sprite& sprite = *m_session.sprite();
    const QString suggested =
        freeClipName(sprite, clipNameFrom(sprite.atlas->frames[m_session.selected().front()].name));
    askForName(this, tr("Make Clip"), suggested, [this](const QString& name) {
        if (!m_session.selected().empty())
            addClip(m_session.bench(), tr("Make Clip"), shownSprite(),
                    {.name = name, .steps = stepsShowing(m_session.sheet().atlas(), m_session.selected())});
    });
}

void AtlasDock::addToClip()
{
    const ClipRef ref{shownSprite(), m_session.clip()->id};
    const int place = m_session.currentStep() ? int(m_session.currentStep() - m_session.clip()->steps.data()) + 1 : 0;
    std::vector<int> added;
    m_session.bench().document.edit(tr("Add Frames"), [&](Content& content) {
        content.editClip(ref, [&](Clip& clip) {
            const std::vector<Step> steps = stepsShowing(m_session.sheet().atlas(), m_session.selected());
            added = listOf(insertSteps(clip, place, steps), [&](int index) { return clip.steps[index].id; });
        });
    });
    m_session.bench().selection.selectClip(ref, added);
}

} // namespace sprout
