#include "editor/Selection.h"

namespace sprout {

void Selection::select(const Items& items)
{
    if (std::exchange(m_items, items) != items)
        emit changed();
}

} // namespace sprout
