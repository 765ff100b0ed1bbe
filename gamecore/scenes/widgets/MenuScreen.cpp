#include "gamecore/scenes/widgets/MenuScreen.h"

#include "gamecore/render/Scenery.h"
#include "gamecore/render/Text.h"
#include "gamecore/render/burrow/CaveView.h"
#include "gamecore/scenes/base/Roster.h"
#include "gamecore/sim/modes/Floors.h"

namespace sprout {

Viewport drawMenuScreen(DrawList& list, const SceneContext& context, const QString& title, const QString& hints)
{
    Viewport viewport(list, context.content(), {}, context.display.options().shakeWith());
    drawBackdrop(viewport, "selector", context.display.time());
    drawText(list.hud, title, {stageRect.width() / 2, 52}, {.colour = ui::gold, .size = 3, .maxWidth = 1200});
    drawHints(list.hud, hints);
    return viewport;
}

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

void drawHints(DrawLayer& layer, const QString& hints)
{
    layer.fill({0, stageRect.height() - 36, stageRect.width(), 36}, ui::veil);
    drawText(layer, hints, {stageRect.width() / 2, stageRect.height() - 18}, {ui::dim});
}

void drawOnPedestal(Viewport& viewport, Id fighter, State state, Duration time, Vector2 feet, Look look)
{
    viewport.layer().picture(interfacePicture("pedestal"), viewport.toView(feet));
    const Fighter* found = viewport.content().fighters.find(fighter);
    if (const Pose pose =
            found ? poseAt(clipOfState(*found, state, viewport.content()), time, viewport.content()) : Pose()) {
        look.scale = pose.sprite->scale * std::min(2.0, 240 / found->bodyHeight);
        viewport.drawPickable(pose, feet, look, 0);
    }
}

void drawFighterCard(Viewport& viewport, Id fighter, std::size_t player, QPoint top)
{
    constexpr int textRoom = 450;
    drawPanel(viewport.hud(), {top.x() - 240, top.y(), 480, 108}, ui::players[player]);
    drawText(viewport.hud(), fighterName(fighter, viewport.content()), top + QPoint(0, 30),
             {.size = 2, .maxWidth = textRoom});
    const Fighter* found = viewport.content().fighters.find(fighter);
    const QStringList lines = found ? wrapText(found->description, textRoom) : QStringList();
    for (int line = 0; line < 2; ++line)
        drawText(viewport.hud(), lines.value(line), top + QPoint(0, 64 + line * 22),
                 {.colour = ui::dim, .maxWidth = textRoom});
}

} // namespace sprout
