#include "gamecore/render/Hud.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Text.h"

namespace sprout {
namespace {

constexpr int portraitSide = 64;

void drawPlayer(DrawLayer& layer, const Moment& moment, std::size_t player, const Content& content, bool flashes)
{
    const Actor& actor = moment.world.actors[player];
    const Fighter* fighter = fighterOf(actor, content);
    if (!fighter)
        return;
    // The layout is given for the top left. It is mirrored for the right, and further pairs of players go below.
    const bool isLeft = player % 2 == 0;
    const int y = int(player / 2) * 104;
    const Facing inward = isLeft ? Facing::Right : Facing::Left;
    const auto x = [&](int fromEdge) { return isLeft ? fromEdge : stageRect.width() - fromEdge; };
    const auto rect = [&](int fromEdge, int top, int width, int height) {
        return QRect(x(fromEdge) - (isLeft ? 0 : width), y + top, width, height);
    };
    const Align align = isLeft ? Align::Left : Align::Right;

    const double health = double(actor.health) / fighter->health;
    const QRgb healthColour = health > 0.5 ? 0xff62c84a : health > 0.25 ? 0xfff2b632 : 0xffe8484c;
    drawBar(layer, {rect(96, 20, 320, 28), health, moment.players[player].healthTrail / fighter->health, healthColour,
                    inward});
    const bool isFull = actor.energy >= fullEnergy;
    const QRgb fullColour = flashes && moment.world.tick / 8 % 2 ? 0xfffff6e0 : ui::gold;
    drawBar(layer, {rect(96, 46, 260, 18), actor.energy / fullEnergy, 0, isFull ? fullColour : 0xff3fa0f0, inward});
    drawPortrait(layer, actor, content, {x(58), y + 54}, inward);
    drawText(layer, playerTag(moment, player), {x(58), y + 96}, {ui::players[player]});

    const int lives = std::visit([](const auto& mode) { return mode.lives(); }, moment.world.mode);
    for (int life = 0; life < lives; ++life)
        layer.picture(interfacePicture(life < moment.world.scores[player].lives ? Id("life") : Id("life-lost")),
                      {x(112 + life * 22), y + 78});
    drawText(layer, fighter->name, {x(104 + lives * 22), y + 78}, {.align = align, .maxWidth = 220});
}

} // namespace

QString playerTag(const Moment& moment, std::size_t player)
{
    return moment.players[player].isHuman() ? tr("%1P").arg(player + 1) : tr("CPU");
}

void drawPortrait(DrawLayer& layer, const Actor& actor, const Content& content, QPoint centre, Facing facing)
{
    layer.fill({centre - QPoint(portraitSide, portraitSide) / 2, QSize(portraitSide, portraitSide)}, ui::panel);
    if (const Fighter* fighter = fighterOf(actor, content)) {
        const ClipRef own{fighter->sprite, fighter->portrait};
        if (const Pose pose =
                poseAt(content.findClip(own) ? own : clipOfState(*fighter, State::Idle, content), {}, content)) {
            const QSize size = pose.sprite->frameOf(*pose.step).pixels.size();
            const double scale =
                std::min(pose.sprite->scale, double(portraitSide) / std::max({size.width(), size.height(), 1}));
            const Picture picture =
                pictureOf(*pose.sprite, *pose.step,
                          {.facing = facing, .secondPalette = actor.identity.palette > 0, .scale = scale});
            layer.picture(picture,
                          centre - picture.offset +
                              snapped({-picture.image.width() / 2.0, portraitSide / 2.0 - picture.image.height()}));
        }
    }
    layer.picture(interfacePicture("portrait-frame"), centre);
}

void drawBar(DrawLayer& layer, const Bar& bar)
{
    layer.roundedFill(bar.rect, ui::ink);
    const QRect inner = bar.rect.adjusted(4, 4, -4, -4);
    layer.fill(inner, ui::panel);
    const auto part = [&](double share) {
        const int width = int(std::ceil(std::clamp(share, 0.0, 1.0) * inner.width() / artPixel)) * artPixel;
        return QRect(bar.grows == Facing::Right ? inner.x() : inner.x() + inner.width() - width, inner.y(), width,
                     inner.height());
    };
    layer.fill(part(bar.trail), 0xfffff0d0);
    const QRect full = part(bar.share);
    const int edge = inner.height() > 12 ? 2 * artPixel : artPixel;
    layer.fill(full, bar.colour);
    layer.fill({full.topLeft(), QSize(full.width(), edge)}, 0x60ffffff);
    layer.fill(full.adjusted(0, full.height() - edge, 0, 0), 0x401a1430);
}

void drawHud(DrawLayer& layer, const Moment& moment, const Content& content, bool flashes)
{
    for (std::size_t player = 0; player < moment.world.players(); ++player)
        drawPlayer(layer, moment, player, content, flashes);
}

} // namespace sprout
