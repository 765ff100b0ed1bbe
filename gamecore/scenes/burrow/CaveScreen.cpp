#include "gamecore/scenes/burrow/CaveScreen.h"

#include "gamecore/render/Scenery.h"
#include "gamecore/render/Text.h"
#include "gamecore/render/burrow/CaveView.h"
#include "gamecore/scenes/widgets/MenuScreen.h"
#include "gamecore/sim/modes/Floors.h"

namespace sprout {

Viewport drawCaveScreen(DrawList& list, const SceneContext& context, int depth, const QString& title,
                        const QString& hints)
{
    // One room that frames the view, with the exit and the player's light out of sight.
    Cave room{.seed = 3, .depth = depth, .tiles = TileMap({27, 15}), .goal = {-1000, 0}};
    for (const QRect& air : {QRect(1, 4, 25, 8), QRect(2, 3, 23, 10), QRect(4, 2, 19, 11)})
        room.tiles.fill(air, Tile::Air);
    const World world{.mode = Run(), .actors = {Actor{.body = {room.goal}}}};

    Viewport viewport(list, context.content(), {{8, 0}}, context.display.options().shakeWith());
    drawBackdrop(viewport, stageOfFloor(depth), context.display.time());
    drawCave(viewport, world, room);
    drawText(list.hud, title, {stageRect.width() / 2, 46}, {.colour = ui::gold, .size = 3, .maxWidth = 1200});
    drawHints(list.hud, hints);
    return viewport;
}

} // namespace sprout
