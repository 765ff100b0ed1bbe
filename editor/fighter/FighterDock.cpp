#include "editor/fighter/FighterDock.h"

#include "editor/document/Refresher.h"
#include "editor/fighter/MovesPage.h"
#include "editor/form/CatalogBar.h"
#include "editor/form/FieldForm.h"
#include "editor/form/UsesList.h"
#include "editor/theme/Controls.h"
#include "gamecore/base/Assign.h"

#include <QTabWidget>
#include <QVBoxLayout>

namespace sprout {
namespace {

QWidget* scrollingColumnOf(std::initializer_list<QWidget*> parts)
{
    auto* body = new QWidget;
    auto* rows = new QVBoxLayout(body);
    rows->setContentsMargins(8, 0, 2, 6);
    for (QWidget* part : parts)
        rows->addWidget(part);
    return makeScrolling(body);
}

QWidget* pageOf(CatalogBar* bar, QWidget* body)
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    bar->setContentsMargins(8, 6, 6, 2);
    column->addWidget(bar);
    column->addWidget(body);
    return page;
}

} // namespace

FighterDock::FighterDock(const Workbench& bench) : QDockWidget(tr("Fighter")), m_bench(bench)
{
    auto* tabs = new QTabWidget;
    tabs->setFocusPolicy(Qt::NoFocus);
    tabs->addTab(makeFighterPage(makeFighterForm(fieldsOf<Fighter>())), tr("Numbers"));
    tabs->addTab(makeFighterPage(makeMovesPage(bench)), tr("Moves"));
    tabs->addTab(makeFighterPage(makeFighterForm(stateFields())), tr("States"));
    tabs->addTab(makeShotPage(), tr("Projectiles"));
    setWidget(tabs);
    refreshWhileShown(tabs, bench, [this] { followSelectedClip(); });
}

const Fighter* FighterDock::fighter() const
{
    return m_bench.document.content().fighters.find(m_bench.selection.items().fighter);
}

QWidget* FighterDock::makeFighterPage(QWidget* body)
{
    auto* bar =
        new CatalogBarOf<Fighter>(m_bench, &Content::fighters, &Selection::Items::fighter, tr("Fighter"), false);
    connect(bar, &CatalogBar::chosen, this, [this] {
        const Sprite* sprite = m_bench.document.content().sprites.find(fighter()->sprite);
        if (!sprite || sprite->id == m_bench.selection.items().clip.sprite)
            return;
        if (const Clip* idle = clipFor(*fighter(), *sprite, State::Idle))
            m_bench.selection.selectClip({sprite->id, idle->id});
    });
    return pageOf(bar, body);
}

QWidget* FighterDock::makeFighterForm(const Fields<Fighter>& fields)
{
    Binding<Fighter> binding = bindEntry(&Content::fighters, [this] { return m_bench.selection.items().fighter; });
    binding.sprite = [this] { return fighter() ? fighter()->sprite : Id(); };
    return scrollingColumnOf({new FieldForm<Fighter>(m_bench, binding, fields)});
}

QWidget* FighterDock::makeShotPage()
{
    auto* bar = new CatalogBarOf<Shot>(m_bench, &Content::shots, &Selection::Items::shot, tr("Projectile"));
    auto* form = new FieldForm<Shot>(m_bench, bindEntry(&Content::shots, [bar] { return bar->current(); }));
    form->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* uses = new UsesList(m_bench, [bar](const Step& step) {
        const auto fires = [&](const Event& event) {
            return event.kind == EventKind::Spawn && event.shot == bar->current();
        };
        const auto count = std::ranges::count_if(step.events, fires);
        return count > 0 ? tr("fires %1").arg(count) : QString();
    });
    return pageOf(bar, scrollingColumnOf({form, makeHeading(tr("Fired by")), uses}));
}

void FighterDock::followSelectedClip()
{
    const ClipRef clip = m_bench.selection.items().clip;
    if (!assignIfChanged(m_followed, clip) || !clip)
        return;
    const auto follow = [this](const auto& catalog, Id Selection::Items::* which, const auto& shows) {
        if (const auto* current = catalog.find(m_bench.selection.items().*which); current && shows(*current))
            return;
        auto entries = catalog.all();
        if (const auto found = std::ranges::find_if(entries, shows); found != entries.end())
            m_bench.selection.selectEntry(which, (*found).id);
    };
    const Content& content = m_bench.document.content();
    follow(content.fighters, &Selection::Items::fighter, [&](const Fighter& one) { return one.sprite == clip.sprite; });
    follow(content.shots, &Selection::Items::shot,
           [&](const Shot& one) { return one.clip == clip || one.deathClip == clip; });
}

} // namespace sprout
