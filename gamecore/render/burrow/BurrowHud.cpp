#include "gamecore/render/burrow/BurrowHud.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Hud.h"
#include "gamecore/render/Markers.h"
#include "gamecore/render/Text.h"
#include "gamecore/render/burrow/CaveMap.h"
#include "gamecore/render/burrow/CaveView.h"
#include "gamecore/sim/burrow/CaveRules.h"
#include "gamecore/sim/burrow/Floors.h"
#include "gamecore/sim/burrow/Pests.h"

namespace sprout {
namespace {

constexpr int hudMiddle = stageRect.width() / 2;

void drawPestHealth(Lens& lens, const World& world)
{
    for (const Actor& actor : world.actors) {
        const Fighter* fighter = actor.isPest() && actor.isAlive() ? lens.content().fighters.find(actor.type) : nullptr;
        if (fighter && fighter->role != Role::Boss && actor.health < fighter->health) {
            const QPoint topLeft = lens.toView(actor.position - Vector2{26, fighter->bodyHeight + 54});
            drawBar(lens.layer(), {{topLeft, QSize(52, 14)}, double(actor.health) / fighter->health, 0, ui::bad});
        }
    }
}

void drawBossHealth(Lens& lens, const World& world, const Cave& cave)
{
    const Actor* boss = findBoss(world, lens.content());
    if (!boss || world.actors.front().position.y < cave.lastRoom.y)
        return;
    const Fighter& fighter = *lens.content().fighters.find(boss->type);
    drawBar(lens.hud(), {{336, 666, 680, 28},
                         double(boss->health) / fighter.health,
                         0,
                         isEnraged(*boss, fighter) ? 0xffe8484c : 0xffb85ad8});
    drawPortrait(lens.hud(), *boss, lens.content(), {302, 664}, Facing::Right);
    drawText(lens.hud(), fighter.name, {350, 650}, {.align = Align::Left, .maxWidth = 600});
}

void drawExitSign(Lens& lens, const World& world, const Cave& cave)
{
    if (world.phase != Phase::Fighting || !cave.lastRoom.contains(world.actors.front().position))
        return;
    const int guards = guardsLeft(world, cave);
    drawText(lens.layer(), guards > 0 ? tr("Guards left: %1").arg(guards) : tr("Way down"),
             lens.toView(cave.goal - Vector2{0, 160}), {guards > 0 ? ui::bad : ui::gold});
}

void drawStanding(Lens& lens, const World& world, const Cave& cave)
{
    constexpr QRect map(1036, 16, 228, 140);
    DrawLayer& hud = lens.hud();
    int top = 30;
    if (cave.depth < lairDepth) {
        drawCaveMap(hud, map, world, cave);
        top = map.bottom() + 17;
    }
    drawText(hud, depthText(cave.depth), {map.left() + 4, top}, {ui::gold, Align::Left});
    drawText(hud, clockText(world.fightTicks / ticksPerSecond), {map.right() - 3, top}, {ui::text, Align::Right});
    drawText(hud, tr("Seed %1").arg(seedText(cave.seed)), {map.right() - 3, top + 24}, {ui::dim, Align::Right});
    if (const Pose dew = cavePose("dew", {}, lens.content()))
        hud.picture(pictureOf(*dew.sprite, *dew.step), {446, 58});
    drawText(hud, QString::number(world.run.dew), {468, 36}, {ui::text, Align::Left});
}

void drawTitles(Lens& lens, const World& world, const Level& level)
{
    constexpr int titleTicks = 150;
    constexpr int fadeTicks = 24;
    DrawLayer& hud = lens.hud();
    const int darkness = isDescending(world) ? world.phaseAge() - (descentTicks - fadeTicks) : fadeTicks - world.tick;
    if (darkness > 0)
        hud.fill(stageRect, qRgba(14, 10, 26, std::min(darkness, fadeTicks) * 255 / fadeTicks));
    if (world.tick < titleTicks) {
        const Stage* stage = lens.content().stages.find(level.stage);
        drawText(hud, depthText(world.run.depth), {hudMiddle, 130}, {.colour = ui::gold, .size = 3});
        drawText(hud, stage ? stage->name : QString(), {hudMiddle, 180}, {.size = 2, .maxWidth = 740});
    }
    if (world.phase == Phase::Over && !isDescending(world)) {
        const bool isWon = world.winner != noPlayer;
        drawRibbon(hud, isWon ? tr("The garden is saved!") : tr("Wilted..."), isWon ? ui::gold : ui::bad,
                   world.phaseAge() - (isWon ? 100 : 30));
    }
}

} // namespace

QString seedText(std::uint64_t seed)
{
    return QString::number(seed).rightJustified(seedDigits, '0');
}

QString depthText(int depth)
{
    return depth < lairDepth ? tr("Floor %1").arg(depth) : tr("The Lair");
}

void drawBurrowHud(Lens& lens, const World& world, const Level& level)
{
    const Cave& cave = *level.cave;
    drawPestHealth(lens, world);
    if (cave.depth == lairDepth)
        drawBossHealth(lens, world, cave);
    else
        drawExitSign(lens, world, cave);
    drawStanding(lens, world, cave);
    drawTitles(lens, world, level);
}

} // namespace sprout
