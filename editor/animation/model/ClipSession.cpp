#include "editor/animation/model/ClipSession.h"

#include "editor/clips/Shown.h"
#include "gamecore/base/Assign.h"

#include <QScopedValueRollback>

namespace sprout {
namespace {

/// The unbroken run of steps around `step` that have what is to the game the same part: a hitbox of one group, or an
/// equal branch.
StepIndices runOfPart(const Clip& clip, int step, Part part)
{
    const Step& own = clip.steps[step];
    const auto continues = [&](int index) {
        if (index < 0 || index >= std::ssize(clip.steps) || !hasPart(clip.steps[index], part))
            return false;
        const Step& other = clip.steps[index];
        if (part.kind == PartKind::Branch)
            return other.branches[part.index] == own.branches[part.index];
        return part.kind == PartKind::HitBox && other.hitBoxes[part.index].group == own.hitBoxes[part.index].group &&
               other.hitBoxes[part.index].grabs == own.hitBoxes[part.index].grabs;
    };
    int first = step;
    int last = step;
    while (continues(first - 1))
        --first;
    while (continues(last + 1))
        ++last;
    return stepRange(first, last);
}

/// Whether every index of a step or a part means the same in both.
bool areLaidOutAlike(const Clip* one, const Clip* other)
{
    const auto layoutOf = [](const Step& step) {
        return std::tuple(step.id, step.frame, step.hitBoxes.size(), step.hurtBoxes.size(), step.points.size(),
                          step.events.size(), step.branches.size());
    };
    return one && other && std::ranges::equal(one->steps, other->steps, {}, layoutOf, layoutOf);
}

/// A while that plays, unless an edit aimed at its clip could not be made to the document's.
ContentPtr contentToShow(const Workbench& bench)
{
    const ContentPtr& compared = bench.selection.compared();
    const ClipRef clip = shownRef(bench);
    return compared && areLaidOutAlike(compared->findClip(clip), bench.document.content().findClip(clip))
               ? compared
               : bench.document.snapshot();
}

} // namespace

ClipSession::ClipSession(Workbench bench) : m_bench(bench), m_content(std::make_shared<Content>())
{
    connect(&bench.document, &Document::changed, this, [this] { refresh(false); });
    connect(&bench.selection, &Selection::comparedChanged, this, [this] { refresh(false); });
    connect(&bench.document, &Document::artReloaded, this, [this] {
        const QScopedValueRollback letGoOfOldArt(m_active, true);
        refresh(false);
    });
    connect(&bench.selection, &Selection::changed, this, [this] {
        if (!m_choosing)
            refresh(false);
    });
    connect(&bench.selection, &Selection::hitBoxSelected, this, [this](int box) {
        if (const Part part{PartKind::HitBox, box}; m_active && currentStep() && hasPart(*currentStep(), part))
            selectPartOf(m_current, part);
    });
}

void ClipSession::setActive(bool active)
{
    m_active = active;
    refresh(false);
}

std::vector<Step> ClipSession::stepsToEdit() const
{
    return stepsAt(*m_bench.document.content().findClip(m_ref), m_selected);
}

const Clip* ClipSession::baselineClip() const
{
    return m_bench.document.baseline().findClip(m_ref);
}

bool ClipSession::canResetClip() const
{
    const Clip* original = baselineClip();
    if (!original || !m_clip || *original == *m_clip)
        return false;
    const Sprite& originalSprite = *m_bench.document.baseline().sprites.find(m_ref.sprite);
    return std::ranges::all_of(original->steps, [&](const Step& step) {
        return step.frame < std::ssize(m_sprite->atlas->frames) &&
               m_sprite->frameOf(step).name == originalSprite.frameOf(step).name;
    });
}

Step ClipSession::baselineOf(const Step& step) const
{
    if (const Clip* original = baselineClip()) {
        // A new step may take the id of a deleted one, so the frame must agree too.
        const Sprite& originalSprite = *m_bench.document.baseline().sprites.find(m_ref.sprite);
        const auto same = std::ranges::find(original->steps, step.id, &Step::id);
        if (same != original->steps.end() && originalSprite.frameOf(*same).name == m_sprite->frameOf(step).name) {
            Step baseline = *same;
            baseline.frame = step.frame;
            return baseline;
        }
    }
    return makeStep(*m_sprite->atlas, step.frame, step.id);
}

void ClipSession::setUnit(TimeUnit unit)
{
    m_unit = unit;
    emit changed();
}

void ClipSession::selectClip(ClipRef clip)
{
    choose(clip, {});
}

void ClipSession::selectSteps(const StepIndices& indices, int current, std::optional<Part> part)
{
    if (indices.empty())
        return;
    std::vector<int> ids;
    ids.reserve(indices.size());
    for (const int index : indices) {
        if (index != current)
            ids.push_back(m_clip->steps[index].id);
    }
    ids.push_back(m_clip->steps[current].id);
    m_part = part;
    choose(m_ref, std::move(ids));
}

void ClipSession::selectPartOf(int index, Part part)
{
    selectSteps(runOfPart(*m_clip, index, part), index, part);
}

void ClipSession::editClip(const QString& text, const std::function<void(Clip&)>& change, int gesture)
{
    m_bench.document.edit(text, [&](Content& content) { content.editClip(m_ref, change); }, gesture);
}

void ClipSession::editSteps(const QString& text, const std::function<void(Step&)>& change, int gesture)
{
    editClip(
        text,
        [&](Clip& clip) {
            for (const int index : m_selected)
                change(clip.steps[index]);
        },
        gesture);
}

void ClipSession::rearrange(const QString& text, const std::function<StepIndices(Clip&)>& change)
{
    StepIndices placed;
    editClip(text, [&](Clip& clip) { placed = change(clip); });
    if (!placed.empty())
        selectSteps(placed, placed.front());
}

void ClipSession::addToSelected(const QString& text, const PartValue& value)
{
    if (!currentStep())
        return;
    const auto kind = PartKind(value.index());
    // The frames of a hit were selected for the sake of its box, and an event is to happen once.
    if (kind == PartKind::Event && m_part && m_part->kind == PartKind::HitBox)
        selectStep(m_current);
    const Part added{kind, partCount(*currentStep(), kind)};
    // On a step with more or fewer parts, `added` would name another one.
    StepIndices alike = m_selected;
    std::erase_if(alike, [&](int index) { return partCount(m_clip->steps[index], kind) != added.index; });
    editSteps(text, [&](Step& step) { addPart(step, value); });
    selectSteps(alike, m_current, added);
}

void ClipSession::choose(ClipRef clip, std::vector<int> stepIds)
{
    {
        const QScopedValueRollback choosing(m_choosing, true);
        m_bench.selection.selectClip(clip, std::move(stepIds));
    }
    refresh(true);
}

void ClipSession::refresh(bool isOwnChoice)
{
    if (!m_active)
        return;
    const Selection::Items& items = m_bench.selection.items();
    const bool isAskedAnew = items.clip != m_asked || items.steps != m_askedSteps;
    const ContentPtr before = std::exchange(m_content, contentToShow(m_bench));
    if (!isAskedAnew && !isOwnChoice && before == m_content)
        return;
    m_asked = items.clip;
    m_askedSteps = items.steps;

    m_sprite = shownSprite(*m_content, items);
    m_clip = m_sprite ? shownClip(*m_sprite, items) : nullptr;
    const ClipRef ref{m_sprite ? m_sprite->id : Id(), m_clip ? m_clip->id : Id()};
    const bool isAnotherClip = assignIfChanged(m_ref, ref);
    findSteps(isAnotherClip);
    if (m_part && (isAnotherClip || !currentStep() || !hasPart(*currentStep(), *m_part)))
        m_part.reset();

    if (isAnotherClip || before != m_content)
        emit clipChanged(isAnotherClip);
    if (isAskedAnew && !isOwnChoice)
        emit steered();
    emit changed();
}

void ClipSession::findSteps(bool isAnotherClip)
{
    std::vector<int> ids = m_asked == m_ref ? m_askedSteps : std::vector<int>();
    const int currentId = ids.empty() ? -1 : ids.back();
    std::ranges::sort(ids);

    const int before = std::exchange(m_current, -1);
    m_selected.clear();
    for (int index = 0; index < stepCount(); ++index) {
        const int id = m_clip->steps[index].id;
        if (std::ranges::binary_search(ids, id))
            m_selected.push_back(index);
        if (id == currentId)
            m_current = index;
    }
    if (m_selected.empty() && stepCount() > 0)
        m_selected = {isAnotherClip || ids.empty() ? 0 : std::clamp(before, 0, stepCount() - 1)};
    if (m_current < 0 && !m_selected.empty())
        m_current = m_selected.front();
}

} // namespace sprout
