#include "editor/animation/inspector/Inspector.h"

#include "editor/animation/PartStyle.h"
#include "editor/animation/inspector/ClipBindings.h"
#include "editor/animation/model/ClipUses.h"
#include "editor/form/FieldEditor.h"
#include "editor/theme/Bars.h"
#include "gamecore/base/Assign.h"

#include <QTabBar>

namespace sprout {

Inspector::Inspector(ClipSession& session) : m_session(session), m_uses(makeReadout())
{
    const Workbench& bench = session.bench();
    setDocumentMode(true);
    tabBar()->setFocusPolicy(Qt::TabFocus);
    tabBar()->setDrawBase(false);
    setElideMode(Qt::ElideRight);
    setUsesScrollButtons(false);
    m_uses->setWordWrap(true);

    for (std::size_t unit = 0; unit < m_durations.size(); ++unit)
        m_durations[unit] = new FieldForm(bench, bindSteps(session), durationFields(TimeUnit(unit)));
    auto* step = new FieldForm(bench, bindSteps(session), fieldsExcept<Step>("ms"));
    addPage(tr("Frame"), {m_durations[0], m_durations[1], m_durations[2], step});
    // Whom a hitbox catches goes with where it is.
    Fields<HitBox> striking = fieldsOf<HitBox>();
    const Fields<HitBox> catching{fieldOf<HitBox>("grab"), fieldOf<HitBox>("point"), fieldOf<HitBox>("group")};
    std::erase_if(striking,
                  [&](const FieldInfo& field) { return std::ranges::count(catching, field.key, &FieldInfo::key) > 0; });
    m_partForms = {new FieldForm(bench, bindHitBoxes(session), striking), new FieldForm(bench, bindBoxes(session)),
                   new FieldForm(bench, bindPoints(session)), new FieldForm(bench, bindEvents(session)),
                   new FieldForm(bench, bindBranches(session))};
    addPage({}, m_partForms);
    addPage(tr("Area, Grab"),
            {new FieldForm(bench, bindHitBoxes(session), catching), new FieldForm(bench, bindBoxes(session))});
    addPage(tr("Clip"),
            {new FieldForm(bench, bindClip(session)), makeHeading(tr("Used by")), m_uses,
             makeHeading(tr("Whole sprite")),
             new FieldForm(bench, bindEntry(&Content::sprites, [&session] { return session.ref().sprite; }))});
    setTabVisible(PartPage, false);
    setTabVisible(AreaPage, false);
    for (Form* form : findChildren<Form*>())
        form->setLabelWidth(fontMetrics().horizontalAdvance(tr("Art faces left")) + 8);

    connect(&session, &ClipSession::changed, this, &Inspector::refresh);
    connect(this, &QTabWidget::currentChanged, this, &Inspector::refreshPage);
}

void Inspector::addPage(const QString& title, const QList<QWidget*>& rows)
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 5, 2, 4);
    column->setSpacing(3);
    for (QWidget* row : rows)
        column->addWidget(row);
    column->addStretch();
    addTab(makeScrolling(page), title);
}

void Inspector::startEditing()
{
    setCurrentIndex(m_session.part() ? PartPage : FramePage);
    const QList<FieldEditor*> editors = currentWidget()->findChildren<FieldEditor*>();
    const auto first = std::ranges::find_if(editors, &QWidget::isVisible);
    if (first != editors.end())
        (*first)->setFocus(Qt::TabFocusReason);
}

void Inspector::refresh()
{
    const std::optional<Part> part = m_session.part();
    const auto setTitle = [this](Page page, const QString& title) {
        if (tabText(page) != title)
            setTabText(page, title);
    };
    const std::size_t count = m_session.selected().size();
    setTitle(FramePage, count > 1 ? tr("%1 Frames").arg(count) : tr("Frame"));
    if (part) {
        const auto hasIt = [&](int index) { return hasPart(m_session.clip()->steps[index], *part); };
        const auto sharers = std::ranges::count_if(m_session.selected(), hasIt);
        setTitle(PartPage, sharers > 1 ? tr("%1 ×%2").arg(partName(part->kind)).arg(sharers) : partName(part->kind));
    }
    if (assignIfChanged(m_shownPart, part)) {
        if (part) {
            setTabIcon(PartPage, icon(iconOf(part->kind), colourOf(part->kind)));
            setTabVisible(PartPage, true);
            setCurrentIndex(PartPage);
        } else {
            if (currentIndex() != ClipPage)
                setCurrentIndex(FramePage);
            setTabVisible(PartPage, false);
        }
        setTabVisible(AreaPage, part && part->kind == PartKind::HitBox);
    }
    refreshPage();
}

void Inspector::refreshPage()
{
    for (std::size_t unit = 0; unit < m_durations.size(); ++unit)
        m_durations[unit]->setVisible(TimeUnit(unit) == m_session.unit());
    if (const std::optional<Part> part = m_session.part()) {
        for (int kind = 0; kind < m_partForms.size(); ++kind)
            m_partForms[kind]->setVisible(PartKind(kind) == part->kind);
    }
    if (currentIndex() == ClipPage) {
        const QStringList uses = m_session.clip() ? usesOf(m_session.content(), m_session.ref()) : QStringList();
        m_uses->setText(uses.isEmpty() ? tr("Nothing yet") : uses.mid(0, 50).join(u'\n'));
    }
    for (Form* form : currentWidget()->findChildren<Form*>()) {
        if (form->isVisibleTo(currentWidget()))
            form->refresh();
    }
}

} // namespace sprout
