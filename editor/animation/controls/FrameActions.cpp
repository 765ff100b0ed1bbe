#include "editor/animation/controls/FrameActions.h"

#include "editor/animation/PartStyle.h"
#include "editor/animation/model/NewParts.h"
#include "editor/dialogs/Dialogs.h"
#include "editor/theme/Bars.h"

#include <QMenu>

namespace sprout {

FrameActions::FrameActions(ClipSession& session, QWidget* scope)
    : QObject(scope), m_session(session), m_scope(scope), m_menu(new QMenu(scope)),
      m_events(new QMenu(tr("Add Event"), scope)), m_branches(new QMenu(tr("Add Branch"), scope))
{
    addEditing();
    m_menu->addSeparator();
    addOrdering();
    addTiming();
    m_menu->addSeparator();
    addTuning();
    connect(&session, &ClipSession::changed, this, &FrameActions::refresh);
}

void FrameActions::addEditing()
{
    m_paste = makeAction(m_scope, Icon::Paste, tr("Paste"), QKeySequence::Paste, [this] { paste(); });
    m_duplicate = makeAction(m_scope, Icon::Duplicate, tr("Duplicate"), Qt::CTRL | Qt::Key_D, [this] { duplicate(); });
    m_delete = makeAction(m_scope, Icon::Delete, tr("Delete"), Qt::Key_Delete, [this] { remove(); });
    m_delete->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    m_menu->addActions(
        {makeAction(m_scope, Icon::Cut, tr("Cut"), QKeySequence::Cut,
                    [this] {
                        copy();
                        remove();
                    }),
         makeAction(m_scope, Icon::Copy, tr("Copy"), QKeySequence::Copy, [this] { copy(); }), m_paste, m_duplicate,
         m_delete, makeAction(m_scope, {}, tr("Select All Frames"), QKeySequence::SelectAll, [this] {
             m_session.selectSteps(stepRange(0, m_session.stepCount() - 1), m_session.current(), m_session.part());
         })});
}

void FrameActions::addOrdering()
{
    m_reverse = makeAction(m_scope, Icon::Reverse, tr("Reverse Frames"), Qt::Key_R, [this] {
        m_session.editClip(tr("Reverse Frames"), [this](Clip& clip) { reverseSteps(clip, m_session.selected()); });
    });
    QAction* loopFromHere = makeAction(m_scope, Icon::Loop, tr("Loop from Here"), Qt::Key_L, [this] {
        m_session.editClip(tr("Loop from Here"), [this](Clip& clip) {
            clip.introSteps = m_session.selected().front();
            clip.repeat = clip.repeat == 1 ? 0 : clip.repeat;
        });
    });
    m_menu->addActions({makeAction(m_scope, {}, tr("Move Earlier"), Qt::ALT | Qt::Key_Left, [this] { shift(-1); }),
                        makeAction(m_scope, {}, tr("Move Later"), Qt::ALT | Qt::Key_Right, [this] { shift(1); }),
                        m_reverse, loopFromHere});
}

void FrameActions::addTiming()
{
    m_timing = m_menu->addMenu(icon(Icon::Clock), tr("Durations"));
    m_timing->addActions(
        {makeAction(m_scope, Icon::Add, tr("Longer"), Qt::Key_BracketRight, [this] { lengthen(1); }),
         makeAction(m_scope, Icon::Remove, tr("Shorter"), Qt::Key_BracketLeft, [this] { lengthen(-1); }),
         makeAction(m_scope, {}, tr("Multiply…"), {}, [this] { askToMultiply(); }),
         makeAction(m_scope, Icon::Stretch, tr("Fit to Total…"), Qt::Key_T, [this] { askToFit(); })});
}

void FrameActions::addTuning()
{
    for (const PartKind kind : {PartKind::HitBox, PartKind::HurtBox, PartKind::Point})
        m_menu->addAction(icon(iconOf(kind), colourOf(kind)), tr("Add %1").arg(partName(kind)), this,
                          [this, kind] { add(kind, {}); });
    for (int index = 0; index < std::ssize(fieldsOf<Event>().front().choices); ++index) {
        const auto kind = EventKind(index);
        m_events->addAction(icon(iconOf(kind), colourOf(kind)), eventKindName(kind), this,
                            [this, kind] { addEvent(kind); });
    }
    m_events->setIcon(icon(Icon::Event, colours::event));
    m_menu->addMenu(m_events);
    for (const BranchPreset& preset : branchPresets())
        m_branches->addAction(preset.name, this,
                              [this, preset] { m_session.addToSelected(tr("Add Branch"), preset.branch); });
    m_branches->setIcon(icon(Icon::Branch, colours::branch));
    m_menu->addMenu(m_branches);
    m_menu->addAction(makeAction(m_scope, Icon::Pivot, tr("Use Pivot on All Frames"), {}, [this] {
        m_session.editClip(tr("Use Pivot on All Frames"), [this](Clip& clip) {
            for (Step& step : clip.steps)
                step.pivot = m_session.currentStep()->pivot;
        });
    }));
    m_menu->addAction(makeAction(m_scope, Icon::Reset, tr("Reset Frames"), {}, [this] {
        m_session.editSteps(tr("Reset Frames"), [this](Step& step) { step = m_session.baselineOf(step); });
    }));
}

void FrameActions::addButtonsTo(QBoxLayout* bar) const
{
    addButtons(bar, {m_duplicate, m_reverse, m_delete});
    bar->addWidget(makeMenuButton(Icon::Clock, tr("Durations"), m_timing));
    bar->addWidget(makeMenuButton(Icon::More, tr("Frame menu"), m_menu));
}

void FrameActions::refresh()
{
    const bool hasSteps = m_session.stepCount() > 0;
    for (QAction* action : m_menu->actions() + m_timing->actions()) {
        action->setEnabled(action == m_paste     ? canPaste()
                           : action == m_reverse ? m_session.selected().size() > 1
                                                 : hasSteps);
    }
}

void FrameActions::copy()
{
    if (const std::optional<Part> part = m_session.part())
        m_copied = partValue(*m_session.currentStep(), *part);
    else
        m_copied = CopiedSteps{m_session.sprite()->atlas, stepsAt(*m_session.clip(), m_session.selected())};
    refresh();
}

bool FrameActions::canPaste() const
{
    const auto* copied = std::get_if<CopiedSteps>(&m_copied);
    return copied ? m_session.clip() && copied->atlas.lock() == m_session.sprite()->atlas : m_session.stepCount() > 0;
}

void FrameActions::paste()
{
    if (const auto* part = std::get_if<PartValue>(&m_copied)) {
        m_session.addToSelected(tr("Paste %1").arg(partName(PartKind(part->index()))), *part);
        return;
    }
    m_session.rearrange(tr("Paste Frames"), [this](Clip& clip) {
        return insertSteps(clip, clip.steps.empty() ? 0 : m_session.selected().back() + 1,
                           std::get<CopiedSteps>(m_copied).steps);
    });
}

void FrameActions::duplicate()
{
    if (const std::optional<Part> part = m_session.part()) {
        m_session.addToSelected(tr("Duplicate %1").arg(partName(part->kind)),
                                partValue(*m_session.currentStep(), *part));
        return;
    }
    m_session.rearrange(tr("Duplicate Frames"), [this](Clip& clip) {
        return insertSteps(clip, m_session.selected().back() + 1, stepsAt(clip, m_session.selected()));
    });
}

void FrameActions::remove()
{
    if (const std::optional<Part> part = m_session.part()) {
        m_session.editSteps(tr("Delete %1").arg(partName(part->kind)), [&](Step& step) { removePart(step, *part); });
        m_session.selectPart({});
        return;
    }
    m_session.rearrange(tr("Delete Frames"), [this](Clip& clip) {
        removeSteps(clip, m_session.selected());
        return clip.steps.empty() ? StepIndices()
                                  : StepIndices{std::min(m_session.selected().front(), int(clip.steps.size()) - 1)};
    });
}

void FrameActions::shift(int by)
{
    const StepIndices& selected = m_session.selected();
    const int before = std::clamp(by < 0 ? selected.front() - 1 : selected.back() + 2, 0, m_session.stepCount());
    m_session.rearrange(tr("Move Frames"), [&](Clip& clip) { return moveSteps(clip, selected, before); });
}

void FrameActions::lengthen(int grains)
{
    const Duration grain = snapped({}, spanUnit(m_session.unit()));
    m_session.editSteps(grains > 0 ? tr("Lengthen Frames") : tr("Shorten Frames"), [&](Step& step) {
        setDuration(step, std::max(step.duration + grains * grain, std::min(step.duration, grain)));
    });
}

void FrameActions::askToMultiply()
{
    askForNumber(m_scope, tr("Multiply Durations"), tr("Multiply the selected frames' durations by:"), 2, 100,
                 [this](double factor) {
                     m_session.editClip(tr("Multiply Durations"),
                                        [&](Clip& clip) { multiplyDurations(clip, m_session.selected(), factor); });
                 });
}

void FrameActions::askToFit()
{
    // Fitting one frame is only setting it, so that is taken to mean the whole clip.
    const bool isWholeClip = m_session.selected().size() == 1;
    const auto steps = [this, isWholeClip] {
        return isWholeClip && m_session.stepCount() > 0 ? stepRange(0, m_session.stepCount() - 1)
                                                        : m_session.selected();
    };
    const TimeUnit unit = spanUnit(m_session.unit());
    const QString label =
        isWholeClip ? tr("Make all the frames last, in %1:") : tr("Make the selected frames last, in %1:");
    askForNumber(m_scope, tr("Fit to Total"), label.arg(unitName(unit)),
                 inUnit(totalDuration(*m_session.clip(), steps()), unit), inUnit(24h, unit),
                 [this, steps, unit](double total) {
                     m_session.editClip(tr("Fit to Total"),
                                        [&](Clip& clip) { fitDurations(clip, steps(), fromUnit(total, unit)); });
                 });
}

void FrameActions::add(PartKind kind, QPoint globalPosition)
{
    if (!m_session.currentStep())
        return;
    if (kind == PartKind::Event || kind == PartKind::Branch)
        (kind == PartKind::Event ? m_events : m_branches)->popup(globalPosition);
    else if (kind == PartKind::Point)
        m_session.addToSelected(tr("Add Point"), newPoint(*m_session.sprite(), *m_session.currentStep()));
    else
        m_session.addToSelected(
            tr("Add %1").arg(partName(kind)),
            newBox(*m_session.clip(), kind, likelyBox(*m_session.sprite(), *m_session.currentStep(), kind)));
}

void FrameActions::addEvent(EventKind kind)
{
    if (const Step* step = m_session.currentStep())
        m_session.addToSelected(tr("Add %1 Event").arg(eventKindName(kind)),
                                newEvent(m_session.content(), *m_session.sprite(), *step, kind));
}

} // namespace sprout
