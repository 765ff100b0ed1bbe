#include "gamecore/scenes/burrow/Porch.h"

#include "gamecore/render/Scenery.h"
#include "gamecore/render/Text.h"
#include "gamecore/render/burrow/CaveView.h"
#include "gamecore/scenes/Game.h"
#include "gamecore/scenes/widgets/Showroom.h"
#include "gamecore/sim/burrow/Floors.h"

namespace sprout {

Lens drawPorch(DrawList& list, const Game& game, int depth, const QString& title, const QString& hints)
{
    // One room that frames the view, with the exit and the player's light out of sight.
    Cave room{.seed = 3, .depth = depth, .tiles = TileMap({27, 15}), .goal = {-1000, 0}};
    for (const QRect& air : {QRect(1, 4, 25, 8), QRect(2, 3, 23, 10), QRect(4, 2, 19, 11)})
        room.tiles.fill(air, Tile::Air);
    const World world{.actors = {Actor{.position = room.goal}}};

    Lens lens(list, game.content(), {{8, 0}}, game.view().shakeWith());
    drawBackdrop(lens, stageOfFloor(depth), game.time());
    drawCave(lens, world, room);
    drawText(list.hud, title, {stageRect.width() / 2, 46}, {.colour = ui::gold, .size = 3, .maxWidth = 1200});
    drawHints(list.hud, hints);
    return lens;
}

} // namespace sprout
