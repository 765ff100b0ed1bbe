#include "editor/Selection.h"

namespace sprout {

void Selection::select(const Items& items)
{
    if (std::exchange(m_items, items) != items)
        emit changed();
}

void Selection::selectClip(ClipRef clip, std::vector<int> steps)
{
    std::vector<int> frames = clip.sprite == m_items.clip.sprite ? m_items.frames : std::vector<int>();
    select({clip, std::move(steps), std::move(frames), m_items.fighter, m_items.shot, m_items.shake, m_items.sound});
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

void Selection::setFightTimes(const FightTimes& times)
{
    if (std::exchange(m_fightTimes, times) != times)
        emit fightTimesChanged();
}

} // namespace sprout
