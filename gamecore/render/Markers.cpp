#include "gamecore/render/Markers.h"

#include "gamecore/base/Easing.h"
#include "gamecore/base/Tr.h"
#include "gamecore/render/Hud.h"
#include "gamecore/render/Text.h"

namespace sprout {
namespace {

constexpr int tagTicks = 210;

/// Whether another player has the same fighter.
bool isMirrored(const World& world, const Actor& actor)
{
    return std::ranges::any_of(world.actors, [&](const Actor& other) {
        return other.isPlayer() && &other != &actor && other.identity.type == actor.identity.type;
    });
}

/// An outlined triangle that points along `way`, with its tip at `tip`.
void drawPointer(DrawLayer& layer, QPoint tip, QPoint way, QRgb colour)
{
    for (const int grow : {artPixel, 0}) {
        for (int row = 0; row < 5; ++row) {
            const QPoint middle = tip - way * (row * artPixel);
            const QPoint half(std::abs(way.y()) * row * artPixel + grow, std::abs(way.x()) * row * artPixel + grow);
            layer.fill(QRect(middle - half, middle + half + QPoint(1, 1)), grow > 0 ? ui::ink : colour);
        }
    }
}

void drawPlayerMarker(Viewport& viewport, const Moment& moment, std::size_t player)
{
    const Actor& actor = moment.world.actors[player];
    const Fighter* fighter = fighterOf(actor, viewport.content());
    if (!fighter || !actor.isAlive())
        return;
    const QRgb colour = ui::players[player];
    const QRect body = viewport.toView(bodyAt(actor.body.position, *fighter));
    const QPoint middle = viewport.toView(bodyAt(actor.body.position, *fighter).centre());
    if (!body.intersects(stageRect)) {
        const QPoint at(std::clamp(middle.x(), 64, stageRect.width() - 64),
                        std::clamp(middle.y(), 64, stageRect.height() - 64));
        const QPoint away = middle - at;
        const QPoint way = std::abs(away.x()) > std::abs(away.y()) ? QPoint(away.x() > 0 ? 1 : -1, 0)
                                                                   : QPoint(0, away.y() > 0 ? 1 : -1);
        drawPointer(viewport.hud(), at + way * 52, way, colour);
        drawPortrait(viewport.hud(), actor, viewport.content(), at, actor.body.facing);
        drawText(viewport.hud(), playerTag(moment, player), at + QPoint(0, 28), {colour});
        return;
    }
    // In a mirror match the tags stay, so that colour is not all that tells the two apart.
    if (isMirrored(moment.world, actor) || moment.world.tick - moment.world.scores[player].arrivedAt < tagTicks) {
        const QPoint tip(middle.x(), body.top() - 26);
        drawPointer(viewport.layer(), tip, {0, 1}, colour);
        drawText(viewport.layer(), playerTag(moment, player), tip - QPoint(0, 24), {colour});
    }
}

} // namespace

void drawMarkers(Viewport& viewport, const Moment& moment)
{
    for (std::size_t player = 0; player < moment.world.players(); ++player)
        drawPlayerMarker(viewport, moment, player);
    for (const Live<CalloutCue>& callout : moment.callouts) {
        if (const Actor* actor = moment.world.findActor(callout.actor)) {
            const double rise = 130 + 50 * ease(Easing::Overshoot, (moment.world.tick - callout.start) / 14.0);
            const QPoint at = viewport.toView(actor->body.position - Vector2{0, rise});
            const int half = std::min(textWidth(callout.text, 2), stageRect.width()) / 2;
            drawText(viewport.layer(), callout.text,
                     {std::clamp(at.x(), half, stageRect.width() - half), std::max(at.y(), 130)},
                     {.colour = ui::gold, .size = 2});
        }
    }
}

void drawRibbon(DrawLayer& layer, const QString& text, QRgb colour, int age)
{
    const auto slide = [&](int delay, Easing easing) {
        return snapped({stageRect.width() * (ease(easing, (age - delay) / 20.0) - 1), 0}).x();
    };
    const QRect band(slide(0, Easing::Out), 236, stageRect.width(), 128);
    layer.fill(band, 0xe01a1430);
    layer.fill({band.x(), band.y() + 6, band.width(), 6}, colour);
    layer.fill({band.x(), band.bottom() - 11, band.width(), 6}, colour);
    drawText(layer, text, {stageRect.width() / 2 - slide(6, Easing::Overshoot), 298}, {.size = 4, .maxWidth = 1200});
}

QString resultText(const Moment& moment, const Content& content)
{
    const World& world = moment.world;
    const auto wins = [&](const Actor& actor) { return actor.isPlayer() && world.isWonBy(actor); };
    const auto winner = std::ranges::find_if(world.actors, wins);
    if (winner == world.actors.end())
        return tr("Draw!");
    if (std::ranges::count_if(world.actors, wins) > 1)
        return tr("Team %1 wins!").arg(winner->identity.team + 1);
    if (const Fighter* fighter = fighterOf(*winner, content); fighter && !isMirrored(world, *winner))
        return tr("%1 wins!").arg(fighter->name);
    const auto player = std::size_t(winner->identity.player);
    const bool isTagShared =
        !moment.players[player].isHuman() && std::ranges::count(moment.players, false, &Player::isHuman) > 1;
    const QString tag = playerTag(moment, player);
    return isTagShared ? tr("%1 %2 wins!").arg(tag).arg(player + 1) : tr("%1 wins!").arg(tag);
}

void drawMatchHud(DrawLayer& layer, const Moment& moment, const Content& content)
{
    const World& world = moment.world;
    const auto& [rules, winner] = world.versus();
    if (const int left = rules.clockSeconds - world.fightTicks / ticksPerSecond; rules.clockSeconds > 0)
        drawText(layer, clockText(left), {stageRect.width() / 2, 42},
                 {.colour = left <= 10 ? ui::bad : ui::text, .size = 2});
    const QPoint middle(stageRect.width() / 2, 300);
    if (world.phase == Phase::Countdown) {
        const int age = world.tick % (countdownTicks / 3);
        drawText(layer, QString::number(countdownNumber(world.tick)), middle, {.size = std::max(7, 11 - age)});
    } else if (world.phase == Phase::Fighting && rules.countdown && world.phaseAge() < 40) {
        drawText(layer, tr("Brawl!"), middle, {.colour = ui::gold, .size = std::max(6, 10 - world.phaseAge())});
    } else if (world.phase == Phase::Over) {
        drawRibbon(layer, resultText(moment, content),
                   winner ? ui::players[std::size_t(*winner) % maxPlayers] : ui::dim, world.phaseAge() - 30);
    }
}

} // namespace sprout
