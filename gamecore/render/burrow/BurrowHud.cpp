#include "gamecore/render/burrow/BurrowHud.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Hud.h"
#include "gamecore/render/Markers.h"
#include "gamecore/render/Text.h"
#include "gamecore/render/burrow/CaveView.h"
#include "gamecore/sim/modes/BurrowRules.h"
#include "gamecore/sim/modes/Floors.h"
#include "gamecore/sim/modes/Pests.h"

namespace sprout {
namespace {

constexpr int hudMiddle = stageRect.width() / 2;

/// By Tile. Rock is left clear.
constexpr std::array<QRgb, 4> mapColours{0, 0xff8a7cc0, 0xffd8a868, 0xffe8484c};

/// Where a window of `length` begins, to have `focus` in its middle and stay within `extent`.
int windowStart(int focus, int length, int extent)
{
    return extent <= length ? (extent - length) / 2 : std::clamp(focus - length / 2, 0, extent - length);
}

/// What has been explored around the player, one art pixel for each tile, in a frame that fills `panel`.
void drawCaveMap(DrawLayer& layer, const QRect& panel, const World& world, const Cave& cave)
{
    layer.roundedFill(panel, 0xd01a1430);
    layer.outline(panel.adjusted(artPixel, artPixel, -artPixel, -artPixel), ui::panelEdge);
    const QRect inner = panel.adjusted(8, 8, -8, -8);
    const QSize span = inner.size() / artPixel;
    const QRect all = cave.tiles.rect();
    const QPoint hero = tileAt(world.actors.front().body.position - Vector2{0, 1});
    const QPoint origin(windowStart(hero.x(), span.width(), all.width()),
                        windowStart(hero.y(), span.height(), all.height()));
    const QRect shown = QRect(origin, span) & all;
    const auto toPanel = [&](QPoint tile) { return inner.topLeft() + (tile - origin) * artPixel; };
    const auto isKnown = [&](QPoint tile) {
        return shown.contains(tile) && world.run().explored[Run::cellOf(tile.x(), tile.y())];
    };
    const auto colourAt = [&](int x, int y) {
        return isKnown({x, y}) ? mapColours[std::size_t(cave.tiles.at(x, y))] : 0;
    };

    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        for (int x = shown.left(), end = x; x <= shown.right(); x = end) {
            const QRgb colour = colourAt(x, y);
            while (end <= shown.right() && colourAt(end, y) == colour)
                ++end;
            if (colour != 0)
                layer.fill({toPanel({x, y}), QSize(end - x, 1) * artPixel}, colour);
        }
    }

    const auto mark = [&](Vector2 foot, int side, QRgb colour) {
        if (const QPoint tile = tileAt(foot - Vector2{0, 1}); isKnown(tile)) {
            const QRect dot(toPanel(tile - QPoint(side / 2, side - 1)), QSize(side, side) * artPixel);
            layer.roundedFill(dot.adjusted(-artPixel, -artPixel, artPixel, artPixel), ui::ink);
            layer.fill(dot, colour);
        }
    };
    for (std::size_t index = 0; index < cave.pickups.size(); ++index) {
        if (cave.pickups[index].kind == PickupKind::Berry && !world.run().taken[index])
            mark(cave.pickups[index].foot, 2, ui::bad);
    }
    mark(cave.goal, 4, ui::gold);
    mark(world.actors.front().body.position, 3, ui::text);
}

void drawPestHealth(Viewport& viewport, const World& world)
{
    for (const Actor& actor : world.actors) {
        const Fighter* fighter = actor.isPest() && actor.isAlive() ? fighterOf(actor, viewport.content()) : nullptr;
        if (fighter && fighter->role != Role::Boss && actor.health < fighter->health) {
            const QPoint topLeft = viewport.toView(actor.body.position - Vector2{26, fighter->bodyHeight + 54});
            drawBar(viewport.layer(), {{topLeft, QSize(52, 14)}, double(actor.health) / fighter->health, 0, ui::bad});
        }
    }
}

void drawBossHealth(Viewport& viewport, const World& world, const Cave& cave)
{
    const Actor* boss = findBoss(world, viewport.content());
    if (!boss || world.actors.front().body.position.y < cave.lastRoom.y)
        return;
    const Fighter& fighter = *fighterOf(*boss, viewport.content());
    drawBar(viewport.hud(), {{336, 666, 680, 28},
                             double(boss->health) / fighter.health,
                             0,
                             isEnraged(*boss, fighter) ? 0xffe8484c : 0xffb85ad8});
    drawPortrait(viewport.hud(), *boss, viewport.content(), {302, 664}, Facing::Right);
    drawText(viewport.hud(), fighter.name, {350, 650}, {.align = Align::Left, .maxWidth = 600});
}

void drawExitSign(Viewport& viewport, const World& world, const Cave& cave)
{
    if (world.phase != Phase::Fighting || !cave.lastRoom.contains(world.actors.front().body.position))
        return;
    const int guards = guardsLeft(world, cave);
    drawText(viewport.layer(), guards > 0 ? tr("Guards left: %1").arg(guards) : tr("Way down"),
             viewport.toView(cave.goal - Vector2{0, 160}), {guards > 0 ? ui::bad : ui::gold});
}

void drawStanding(Viewport& viewport, const World& world, const Cave& cave)
{
    constexpr QRect map(1036, 16, 228, 140);
    DrawLayer& hud = viewport.hud();
    int top = 30;
    if (cave.depth < lairDepth) {
        drawCaveMap(hud, map, world, cave);
        top = map.bottom() + 17;
    }
    drawText(hud, depthText(cave.depth), {map.left() + 4, top}, {ui::gold, Align::Left});
    drawText(hud, clockText(world.fightTicks / ticksPerSecond), {map.right() - 3, top}, {ui::text, Align::Right});
    drawText(hud, tr("Seed %1").arg(seedText(cave.seed)), {map.right() - 3, top + 24}, {ui::dim, Align::Right});
    if (const Pose dew = cavePose("dew", {}, viewport.content()))
        hud.picture(pictureOf(*dew.sprite, *dew.step), {446, 58});
    drawText(hud, QString::number(world.run().dew), {468, 36}, {ui::text, Align::Left});
}

void drawTitles(Viewport& viewport, const World& world, const Level& level)
{
    constexpr int titleTicks = 150;
    constexpr int fadeTicks = 24;
    DrawLayer& hud = viewport.hud();
    const int darkness = world.run().goesOn() ? world.phaseAge() - (descentTicks - fadeTicks) : fadeTicks - world.tick;
    if (darkness > 0)
        hud.fill(stageRect, qRgba(14, 10, 26, std::min(darkness, fadeTicks) * 255 / fadeTicks));
    if (world.tick < titleTicks) {
        const Stage* stage = viewport.content().stages.find(level.stage);
        drawText(hud, depthText(world.run().depth), {hudMiddle, 130}, {.colour = ui::gold, .size = 3});
        drawText(hud, stage ? stage->name : QString(), {hudMiddle, 180}, {.size = 2, .maxWidth = 740});
    }
    if (world.isGameOver()) {
        const bool isWon = world.run().isFloorWon;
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

void drawBurrowHud(Viewport& viewport, const World& world, const Level& level)
{
    const Cave& cave = *level.cave;
    drawPestHealth(viewport, world);
    if (cave.depth == lairDepth)
        drawBossHealth(viewport, world, cave);
    else
        drawExitSign(viewport, world, cave);
    drawStanding(viewport, world, cave);
    drawTitles(viewport, world, level);
}

} // namespace sprout
