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
    Items items = m_items;
    if (items.clip.sprite != clip.sprite)
        items.frames.clear();
    items.clip = clip;
    items.steps = std::move(steps);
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
    Items items = m_items;
    items.clip = clip;
    items.steps = {step};
    items.frames.clear();
    select(items);
    emit hitBoxSelected(box);
}

void Selection::setCompared(ContentPtr content)
{
    if (content == m_compared)
        return;
    m_compared = std::move(content);
    emit comparedChanged();
}

void Selection::setFightTimes(const FightTimes& times)
{
    if (assignIfChanged(m_fightTimes, times))
        emit fightTimesChanged();
}

} // namespace sprout
