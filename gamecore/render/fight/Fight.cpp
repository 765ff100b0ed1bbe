#include "gamecore/render/fight/Fight.h"

#include "gamecore/render/Actors.h"
#include "gamecore/render/Guides.h"
#include "gamecore/render/Hud.h"
#include "gamecore/render/Markers.h"
#include "gamecore/render/Scenery.h"
#include "gamecore/render/burrow/BurrowHud.h"
#include "gamecore/render/burrow/CaveView.h"

namespace sprout {
namespace {

// What each mode adds to the picture: on the stage behind the actors, and to the HUD.

void drawModeScenery(Viewport& /*viewport*/, const Versus& /*versus*/, const Record& /*record*/) {}

void drawModeHud(Viewport& viewport, const Versus& /*versus*/, const Record& record)
{
    drawMatchHud(viewport.hud(), record.moment, *record.content);
}

void drawModeScenery(Viewport& viewport, const Run& /*run*/, const Record& record)
{
    drawCave(viewport, record.moment.world, *record.level->cave);
}

void drawModeHud(Viewport& viewport, const Run& /*run*/, const Record& record)
{
    drawBurrowHud(viewport, record.moment.world, *record.level);
}

} // namespace

Viewport drawWorld(DrawList& list, const Record& record, const ViewOptions& options)
{
    const Moment& moment = record.moment;
    const Level& level = *record.level;
    const Content& content = *record.content;
    const Duration time = Ticks(moment.world.tick);
    Viewport viewport(list, content, moment.camera,
                      options.shakeWith(moment.camera.shakeAt(moment.world.tick, content)));
    drawBackdrop(viewport, level.stage, time);
    drawPlatforms(viewport, level.platforms, time);
    std::visit([&](const auto& mode) { drawModeScenery(viewport, mode, record); }, moment.world.mode);
    drawActors(viewport, moment, options.flashes);
    drawForeground(viewport, level.stage, time);
    if (options.boxes)
        drawBoxes(viewport, moment.world, level);
    return viewport;
}

Viewport drawFight(DrawList& list, const Record& record, const ViewOptions& options)
{
    Viewport viewport = drawWorld(list, record, options);
    drawHud(list.hud, record.moment, *record.content, options.flashes);
    drawMarkers(viewport, record.moment);
    std::visit([&](const auto& mode) { drawModeHud(viewport, mode, record); }, record.moment.world.mode);
    return viewport;
}

} // namespace sprout
