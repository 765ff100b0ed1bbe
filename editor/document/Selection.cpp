#include "editor/document/Selection.h"

#include "gamecore/base/Assign.h"

namespace sprout {

void Selection::select(const Items& items)
{
    if (assignIfChanged(m_items, items))
        emit changed();
}

void Selection::selectClip(ClipRef clip, std::vector<int> steps)
{
    selectClipAndFrames(clip, std::move(steps),
                        m_items.clip.sprite == clip.sprite ? m_items.frames : std::vector<int>());
}

void Selection::selectClipAndFrames(ClipRef clip, std::vector<int> steps, std::vector<int> frames)
{
    Items items = m_items;
    items.clip = clip;
    items.steps = std::move(steps);
    items.frames = std::move(frames);
    select(items);
}

void Selection::selectEntry(Id Items::* which, Id id)
{
    Items items = m_items;
    items.*which = id;
    select(items);
}

void Selection::selectHitBox(ClipRef clip, int step, int box)
{
    selectClipAndFrames(clip, {step}, {});
    emit hitBoxSelected(box);
}

void Selection::setCompared(const ContentPtr& content)
{
    if (assignIfChanged(m_compared, content))
        emit comparedChanged();
}

void Selection::setFightTimes(const FightTimes& times)
{
    if (assignIfChanged(m_fightTimes, times))
        emit fightTimesChanged();
}

} // namespace sprout
