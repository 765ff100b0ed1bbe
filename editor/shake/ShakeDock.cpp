#include "editor/shake/ShakeDock.h"

#include "editor/document/Refresher.h"
#include "editor/form/CatalogBar.h"
#include "editor/form/FieldForm.h"
#include "editor/form/UsesList.h"
#include "editor/shake/ShakePlot.h"
#include "editor/theme/Bars.h"
#include "editor/theme/Controls.h"
#include "gamecore/base/Assign.h"
#include "gamecore/base/Lists.h"

#include <QBoxLayout>

namespace sprout {
namespace {

constexpr Duration restBetweenRepeats = 500ms;

/// Those of its hitboxes, then those of its events.
std::vector<Id> shakesFiredBy(const Step& step)
{
    std::vector<Id> shakes = listOf(step.hitBoxes, &HitBox::shake);
    for (const Event& event : step.events) {
        if (event.kind == EventKind::Shake)
            shakes.push_back(event.shake);
    }
    return shakes;
}

} // namespace

ShakeDock::ShakeDock(const Workbench& bench)
    : QDockWidget(tr("Shake")), m_bench(bench), m_plot(new ShakePlot),
      m_repeat(makeToggle(this, Icon::Loop, tr("Repeat"), Qt::CTRL | Qt::SHIFT | Qt::Key_K, [this](bool on) {
          if (on)
              fire();
      }))
{
    QAction* once = makeAction(this, Icon::Shake, tr("Fire"), Qt::CTRL | Qt::Key_K, [this] { fire(); });
    auto* buttons = new QHBoxLayout;
    for (QAction* action : {once, m_repeat}) {
        action->setShortcutContext(Qt::WindowShortcut);
        buttons->addWidget(makeWideButton(action));
    }

    const Binding<Shake> binding = bindEntry(&Content::shakes, [this] { return current(); });
    auto* strength = new FieldForm<Shake>(bench, binding, {fieldOf<Shake>("strength")});
    auto* details = new FieldForm<Shake>(bench, binding, fieldsExcept<Shake>("strength"));
    for (Form* form : {strength, details})
        form->setLabelWidth(fontMetrics().averageCharWidth() * 12);

    auto* uses = new UsesList(bench, [this](const Step& step) {
        const std::vector<Id> shakes = shakesFiredBy(step);
        const auto found = std::ranges::find(shakes, current());
        if (found == shakes.end())
            return QString();
        return found - shakes.begin() < std::ssize(step.hitBoxes) ? tr("hit") : tr("event");
    });

    auto* page = new QWidget;
    QBoxLayout* column = makePageColumn(page);
    column->addWidget(new CatalogBarOf<Shake>(bench, &Content::shakes, &Selection::Items::shake, tr("Shake")));
    column->addWidget(strength);
    column->addLayout(buttons);
    column->addWidget(m_plot, 1);
    column->addWidget(details);
    column->addWidget(makeHeading(tr("Used by")));
    column->addWidget(uses, 1);
    setWidget(makeScrolling(page));

    if (!current())
        bench.selection.selectEntry(&Selection::Items::shake, HitBox().shake);
    m_ticker.callOnTimeout(this, &ShakeDock::advance);
    connect(&bench.selection, &Selection::fightTimesChanged, this, [this] {
        if (!m_ticker.isActive() && widget()->isVisible())
            m_plot->setPlayhead(m_bench.selection.fightTimes().shake);
    });
    refreshWhileShown(page, bench, [this] { refresh(); });
}

void ShakeDock::refresh()
{
    followSelectedStep();
    const Shake* shake = m_bench.played().shakes.find(current());
    const Shake* original = m_bench.document.baseline().shakes.find(current());
    const Shake still{.strength = 0};
    m_plot->setShake(shake ? *shake : still, original ? *original : still);
}

void ShakeDock::followSelectedStep()
{
    const Content& content = m_bench.document.content();
    const Selection::Items& items = m_bench.selection.items();
    std::vector<Id> shakes;
    if (const Clip* clip = content.findClip(items.clip); clip && !items.steps.empty()) {
        if (const auto step = std::ranges::find(clip->steps, items.steps.back(), &Step::id); step != clip->steps.end())
            shakes = shakesFiredBy(*step);
    }
    std::erase_if(shakes, [&](Id id) { return !content.shakes.find(id); });
    if (assignIfChanged(m_stepShakes, shakes) && !shakes.empty() && !std::ranges::count(shakes, current()))
        m_bench.selection.selectEntry(&Selection::Items::shake, shakes.front());
}

void ShakeDock::fire()
{
    m_bench.game.fireShake(current());
    m_sinceFired.start();
    m_ticker.start(16ms);
}

void ShakeDock::advance()
{
    const Shake* shake = m_bench.played().shakes.find(current());
    if (!shake || !widget()->isVisible())
        m_repeat->setChecked(false);
    const Duration elapsed = std::chrono::milliseconds(m_sinceFired.elapsed());
    const Duration length = shake ? shake->duration : Duration();
    m_plot->setPlayhead(elapsed < length ? std::optional(elapsed) : std::nullopt);
    if (!m_repeat->isChecked() && elapsed >= length)
        m_ticker.stop();
    else if (elapsed >= length + restBetweenRepeats)
        fire();
}

} // namespace sprout
