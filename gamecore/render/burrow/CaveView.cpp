#include "gamecore/render/burrow/CaveView.h"

#include "gamecore/sim/modes/BurrowRules.h"

namespace sprout {
namespace {

constexpr Id caveSprite = "cave";

/// The steps of one clip, used as a set of pieces.
class Pieces {
public:
    Pieces(Viewport& viewport, Id clip) : m_viewport(viewport)
    {
        if (const Pose pose = cavePose(clip, {}, viewport.content())) {
            for (const Step& step : pose.clip->steps)
                m_pictures.push_back(pictureOf(*pose.sprite, step));
        }
    }

    /// `index` goes round, so any number will do.
    void draw(std::size_t index, Vector2 place) const
    {
        if (!m_pictures.empty())
            m_viewport.layer().picture(m_pictures[index % m_pictures.size()], m_viewport.toView(place));
    }

private:
    Viewport& m_viewport;
    std::vector<Picture> m_pictures;
};

class CavePainter {
public:
    CavePainter(Viewport& viewport, const World& world, const Cave& cave)
        : m_viewport(viewport), m_world(world), m_cave(cave), m_tiles(cave.tiles), m_time(Ticks(world.tick)),
          m_stratum(std::size_t(std::min(cave.depth, lairDepth - 1) - 1))
    {}

    void paint()
    {
        drawGlow(m_world.actors.front().body.position - Vector2{0, tileSide}, 2 * artPixel, 170);
        drawDecoration();
        if (m_cave.depth < lairDepth)
            drawExit();
        drawRootsAndThorns();
        drawGround();
        drawPickups();
    }

private:
    template <class Visitor>
    void forTilesInView(int margin, const Visitor& visit) const
    {
        const Box view = m_viewport.visible().grown(margin * tileSide);
        const QRect area(tileAt(view.topLeft()), tileAt(view.bottomRight()));
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x)
                visit(x, y);
        }
    }

    /// A number that belongs to the tile.
    std::size_t dice(int x, int y) const { return Random(m_cave.seed, std::uint64_t(y * 1000 + x)).next() >> 32; }

    void drawGlow(Vector2 centre, double scale, int alpha)
    {
        m_viewport.draw(cavePose("glow", m_time, m_viewport.content()), centre, {.scale = scale}, alpha);
    }

    void drawDecoration()
    {
        // Which pieces suit each floor. On the ground they are two mushrooms, two crystals, stones and a fern.
        constexpr std::array<std::array<std::size_t, 4>, 3> standing{{{0, 4, 5, 5}, {1, 3, 4, 5}, {1, 2, 2, 3}}};
        constexpr std::array<std::array<std::size_t, 4>, 3> hanging{{{0, 0, 2, 2}, {0, 1, 2, 3}, {1, 1, 3, 3}}};
        const Pieces onFloor(m_viewport, "decor-floor");
        const Pieces onRoof(m_viewport, "decor-ceiling");
        const auto isRockRow = [this](int x, int y) {
            return m_tiles.at(x - 1, y) == Tile::Rock && m_tiles.at(x, y) == Tile::Rock &&
                   m_tiles.at(x + 1, y) == Tile::Rock;
        };
        forTilesInView(2, [&](int x, int y) {
            if (m_tiles.at(x, y) != Tile::Air || dice(x, y) % 4 != 0)
                return;
            const std::size_t choice = dice(x, y) / 4 % 4;
            const Vector2 foot = footOf({x, y});
            if (isRockRow(x, y + 1)) {
                const std::size_t piece = standing[m_stratum][choice];
                if (piece < 4)
                    drawGlow(foot - Vector2{0, 20}, artPixel, 150);
                onFloor.draw(piece, foot);
            } else if (isRockRow(x, y - 1)) {
                onRoof.draw(hanging[m_stratum][choice], foot - Vector2{0, tileSide});
            }
        });
    }

    void drawExit()
    {
        const bool isOpen = guardsLeft(m_world, m_cave) == 0;
        if (isOpen)
            drawGlow(m_cave.goal - Vector2{0, 60}, 2 * artPixel, 255);
        m_viewport.drawPickable(cavePose("exit", isOpen ? m_time : Duration(), m_viewport.content()), m_cave.goal,
                                {.tint = isOpen ? 0 : 0xb81a1430}, 0);
    }

    void drawRootsAndThorns()
    {
        const Pieces roots(m_viewport, "root");
        const Pieces thorns(m_viewport, "thorns");
        forTilesInView(1, [&](int x, int y) {
            if (m_tiles.at(x, y) == Tile::Thorns)
                thorns.draw(0, footOf({x, y}));
            else if (m_tiles.at(x, y) == Tile::Root)
                roots.draw(!m_tiles.holds(x - 1, y) ? 0 : !m_tiles.holds(x + 1, y) ? 2 : 1, footOf({x, y - 1}));
        });
    }

    /// Each piece lies on the corner where four tiles meet, and has a bit for each of them that is rock.
    void drawGround()
    {
        const Pieces edges(m_viewport, std::array<Id, 3>{"ground-1", "ground-2", "ground-3"}[m_stratum]);
        const Pieces fills(m_viewport, std::array<Id, 3>{"fill-1", "fill-2", "fill-3"}[m_stratum]);
        const auto rock = [this](int x, int y) { return std::size_t(m_tiles.at(x, y) == Tile::Rock); };
        forTilesInView(1, [&](int x, int y) {
            const std::size_t bits = rock(x - 1, y - 1) | rock(x, y - 1) << 1 | rock(x - 1, y) << 2 | rock(x, y) << 3;
            const Vector2 corner = Vector2{double(x), double(y)} * tileSide;
            if (bits == 15)
                fills.draw(dice(x, y) % 3 == 0 ? dice(x, y) / 3 : 0, corner);
            else if (bits != 0)
                edges.draw(bits, corner);
        });
    }

    void drawPickups()
    {
        for (std::size_t index = 0; index < m_cave.pickups.size(); ++index) {
            const Pickup& pickup = m_cave.pickups[index];
            if (m_world.run().taken[index] || !m_viewport.visible().overlaps(pickup.box()))
                continue;
            const Id clip = pickup.kind == PickupKind::Berry ? Id("berry") : Id("dew");
            m_viewport.drawPickable(cavePose(clip, m_time + Ticks(index * 7), m_viewport.content()), pickup.foot, {},
                                    0);
        }
    }

    Viewport& m_viewport;
    const World& m_world;
    const Cave& m_cave;
    const TileMap& m_tiles;
    Duration m_time;
    std::size_t m_stratum; ///< Which of the three sets of ground it has.
};

} // namespace

Pose cavePose(Id clip, Duration time, const Content& content)
{
    return poseAt({caveSprite, clip}, time, content);
}

void drawCave(Viewport& viewport, const World& world, const Cave& cave)
{
    CavePainter(viewport, world, cave).paint();
}

} // namespace sprout
