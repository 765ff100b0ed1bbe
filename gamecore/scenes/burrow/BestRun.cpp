#include "gamecore/scenes/burrow/BestRun.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Text.h"
#include "gamecore/render/burrow/BurrowHud.h"

namespace sprout {

bool keepIfBest(Settings& settings, int depth, int ticks)
{
    if (depth < settings.bestDepth || (depth == settings.bestDepth && ticks >= settings.bestTicks))
        return false;
    settings.bestDepth = depth;
    settings.bestTicks = ticks;
    return true;
}

QString bestRunText(const Settings& settings)
{
    const QString time = clockText(settings.bestTicks / ticksPerSecond);
    if (settings.bestDepth > lairDepth)
        return tr("Best run: won in %1").arg(time);
    if (settings.bestDepth > 1)
        return tr("Best run: %1 in %2").arg(depthText(settings.bestDepth), time);
    return settings.bestDepth == 1 ? tr("Best run: %1").arg(depthText(1)) : QString();
}

} // namespace sprout
