#include "assets/source/figures/fighters/Lantern.h"

#include "assets/source/figures/rig/Materials.h"

namespace sprout::art {
namespace {

/// The eye on the right. The other is its mirror image.
Shape carvedEye(Mood mood)
{
    switch (mood) {
    case Mood::Calm: return polygon({{2.5, -2}, {11, -5.5}, {11.5, 1}, {9, 3}, {3.5, 3}});
    case Mood::Blink: return polygon({{3, 1}, {11, 0}, {11, 2}, {3, 3}});
    case Mood::Ouch: return polygon({{2, 0}, {10, -5}, {11, -3}, {7, 0}, {11, 2}, {10, 4}});
    case Mood::Shock: return ellipse({7, -1}, {4, 5});
    case Mood::Out: return capsule({4, -3}, {10, 3}, 1.1, 1.1) | capsule({4, 3}, {10, -3}, 1.1, 1.1);
    case Mood::Joy: return polygon({{2, 2}, {7, -4}, {12, 2}, {9, 2}, {7, 0}, {5, 2}});
    default: return polygon({{2, 2}, {12, -6}, {11, 1}, {8, 3}, {3, 3}});
    }
}

Shape carvedMouth(Mood mood)
{
    const Shape teeth = rectangle({-6, 4}, {3, 5}) | rectangle({3, 4}, {3, 5});
    switch (mood) {
    case Mood::Stern:
    case Mood::Out:
        return polygon({{-9, 10}, {-5, 7}, {0, 9}, {5, 7}, {9, 10}, {9, 12}, {5, 10}, {0, 12}, {-5, 10}, {-9, 12}});
    case Mood::Grit:
        return polygon({{-12, 6},
                        {-7, 8},
                        {-4, 6},
                        {0, 9},
                        {4, 6},
                        {7, 8},
                        {12, 6},
                        {8, 13},
                        {4, 10},
                        {0, 13},
                        {-4, 10},
                        {-8, 13}});
    case Mood::Shout:
    case Mood::Ouch:
        return polygon({{-10, 6}, {10, 6}, {9, 12}, {5, 15}, {-5, 15}, {-9, 12}}) - teeth -
               rectangle({-1.5, 13}, {3, 3});
    case Mood::Shock: return ellipse({0, 10}, {3.5, 4});
    case Mood::Joy: return (ellipse({0, 6}, {12, 9}) & rectangle({-12, 6}, {24, 10})) - teeth;
    default: return ellipse({0, 5}, {12, 8.5}) - ellipse({0, 0}, {19, 7.4}) - teeth;
    }
}

} // namespace

void drawLanternFace(Canvas& canvas, Vector2 centre, Mood mood, double blaze, const Ramp& rind)
{
    using materials::fire;
    // The rind is thick, so the light inside shows through a smaller, lower opening than the cut.
    const auto carve = [&](const Shape& hole, const Shape& flame) {
        const bool blazing = blaze > 0.5;
        for (const Vector2 offset :
             {Vector2{0, 1}, {-1, 0}, {1, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, 0}}) {
            const bool isLip = offset.y > 0 && !blazing;
            if (blazing || offset.x == 0)
                canvas.placed(offset, 0, {1, 1}, [&] { canvas.fill(hole, isLip ? rind[4] : mix(rind[0], ink, 0.6)); });
        }
        if (mood == Mood::Out || mood == Mood::Blink)
            return;
        if (blazing)
            canvas.fill(hole, fire[3]);
        canvas.fill(hole & flame, fire[blazing ? 4 : 3]);
    };
    canvas.placed(centre, 0, {1, 1}, [&] { carve(carvedMouth(mood), ellipse({0, 13}, {7, 3})); });
    for (const double side : {-1.0, 0.85})
        canvas.placed(centre, 0, {side, 1}, [&] { carve(carvedEye(mood), ellipse({7 + side, 0}, {2.2, 2.6})); });
}

} // namespace sprout::art
