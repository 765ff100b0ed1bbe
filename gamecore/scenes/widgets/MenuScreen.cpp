#include "gamecore/scenes/widgets/MenuScreen.h"

#include "gamecore/render/Scenery.h"
#include "gamecore/render/Text.h"
#include "gamecore/scenes/base/Roster.h"

namespace sprout {

Viewport drawMenuScreen(DrawList& list, const SceneContext& context, const QString& title, const QString& hints)
{
    Viewport viewport(list, context.content(), {}, context.display.options().shakeWith());
    drawBackdrop(viewport, "selector", context.display.time());
    drawText(list.hud, title, {stageRect.width() / 2, 52}, {.colour = ui::gold, .size = 3, .maxWidth = 1200});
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
