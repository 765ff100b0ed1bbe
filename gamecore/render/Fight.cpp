#include "gamecore/render/Fight.h"

#include "gamecore/render/Actors.h"
#include "gamecore/render/Guides.h"
#include "gamecore/render/Hud.h"
#include "gamecore/render/Markers.h"
#include "gamecore/render/Scenery.h"
#include "gamecore/render/burrow/BurrowHud.h"
#include "gamecore/render/burrow/CaveView.h"

namespace sprout {

Lens drawWorld(DrawList& list, const Moment& moment, const Level& level, const Content& content,
               const ViewOptions& options)
{
    const Duration time = Ticks(moment.world.tick);
    Lens lens(list, content, moment.camera, options.shakeWith(moment.shakes.offsetAt(moment.world.tick, content)));
    drawBackdrop(lens, level.stage, time);
    drawPlatforms(lens, level.platforms, time);
    if (level.cave)
        drawCave(lens, moment.world, *level.cave);
    drawActors(lens, moment, options.flashes);
    drawForeground(lens, level.stage, time);
    if (options.boxes)
        drawBoxes(lens, moment.world, level);
    return lens;
}

Lens drawFight(DrawList& list, const Record& record, const ViewOptions& options)
{
    Lens lens = drawWorld(list, record.moment, *record.level, *record.content, options);
    drawHud(list.hud, record.moment, *record.content, options.flashes);
    drawMarkers(lens, record.moment);
    if (record.level->cave)
        drawBurrowHud(lens, record.moment.world, *record.level);
    drawAnnouncements(list.hud, record.moment, *record.content);
    return lens;
}

} // namespace sprout
