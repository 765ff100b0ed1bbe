#include "gamecore/scenes/widgets/Showroom.h"

#include "gamecore/render/Scenery.h"
#include "gamecore/render/Text.h"
#include "gamecore/scenes/Game.h"
#include "gamecore/scenes/Roster.h"

namespace sprout {

Lens drawShowroom(DrawList& list, const Game& game, const QString& title, const QString& hints)
{
    Lens lens(list, game.content(), {}, game.view().shakeWith());
    drawBackdrop(lens, "selector", game.time());
    drawText(list.hud, title, {stageRect.width() / 2, 52}, {.colour = ui::gold, .size = 3, .maxWidth = 1200});
    drawHints(list.hud, hints);
    return lens;
}

void drawHints(DrawLayer& layer, const QString& hints)
{
    layer.fill({0, stageRect.height() - 36, stageRect.width(), 36}, ui::veil);
    drawText(layer, hints, {stageRect.width() / 2, stageRect.height() - 18}, {ui::dim});
}

void drawOnPedestal(Lens& lens, Id fighter, State state, Duration time, Vector2 feet, Look look)
{
    lens.layer().picture(interfacePicture("pedestal"), lens.toView(feet));
    const Fighter* found = lens.content().fighters.find(fighter);
    if (const Pose pose = found ? poseAt(clipOfState(*found, state, lens.content()), time, lens.content()) : Pose()) {
        look.scale = pose.sprite->scale * std::min(2.0, 240 / found->bodyHeight);
        lens.drawPickable(pose, feet, look, 0);
    }
}

void drawFighterCard(Lens& lens, Id fighter, std::size_t player, QPoint top)
{
    constexpr int textRoom = 450;
    drawPanel(lens.hud(), {top.x() - 240, top.y(), 480, 108}, ui::players[player]);
    drawText(lens.hud(), fighterName(fighter, lens.content()), top + QPoint(0, 30), {.size = 2, .maxWidth = textRoom});
    const Fighter* found = lens.content().fighters.find(fighter);
    const QStringList lines = found ? wrapText(found->description, textRoom) : QStringList();
    for (int line = 0; line < 2; ++line)
        drawText(lens.hud(), lines.value(line), top + QPoint(0, 64 + line * 22),
                 {.colour = ui::dim, .maxWidth = textRoom});
}

} // namespace sprout
