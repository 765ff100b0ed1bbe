#include "gamecore/base/Progress.h"

#include "gamecore/base/Problem.h"
#include "gamecore/base/Tr.h"

namespace sprout {

void Progress::report(double done, double total)
{
    if (m_cancelled)
        fail(tr("cancelled"));
    m_fraction = total > 0 ? done / total : 0;
}

} // namespace sprout
