#include "assets/source/figures/effects/Particles.h"

#include "assets/source/figures/rig/Flourish.h"
#include "assets/source/figures/rig/Materials.h"
#include "gamecore/base/Random.h"

namespace sprout::art {
namespace {

struct Puff {
    Vector2 centre;
    double radius = 0;
    double degrees = 0;

    /// A lumpy ball, moved `shift` radii towards the light.
    Shape shape(double shift) const
    {
        const Vector2 middle = centre + polar(120, radius * shift);
        Shape lumps = ball(middle, radius * 0.78);
        for (int i = 0; i < 5; ++i)
            lumps = lumps | ball(middle + polar(degrees + i * 76, radius * 0.62), radius * (0.52 - i * 0.04));
        return lumps;
    }
};

} // namespace

void drawPuffs(Canvas& canvas, const Spray& spray, double age, const Ramp& ramp)
{
    Random random(std::uint64_t(spray.count));
    std::vector<Puff> puffs;
    for (int i = 0; i < spray.count; ++i) {
        const double degrees =
            std::lerp(spray.fromDegrees, spray.toDegrees, (i + random.uniform(0.25, 0.75)) / spray.count);
        const double speed = i % 2 == 0 ? random.uniform(0.85, 1) : random.uniform(0.45, 0.7);
        const Vector2 centre = spray.origin + polar(degrees, spray.distance * speed * eased(0.15 + age * 0.85)) +
                               Vector2{0, spray.drop * age * age};
        const double radius = spray.radius * (1.45 - speed * 0.7) * std::min(0.7 + age * 2, 1.3 * (1 - age));
        if (radius > 0.7)
            puffs.push_back({centre, radius, degrees + i * 70});
    }
    outlined(canvas, ramp[0], [&](Canvas& layer) {
        for (const Puff& puff : puffs) {
            const Shape whole = puff.shape(0);
            layer.fill(whole, ramp[1]);
            layer.fill(whole & puff.shape(0.22), ramp[2]);
            layer.fill(whole & puff.shape(0.65), ramp[3]);
        }
    });
}

void drawExplosion(Canvas& canvas, double radius, double age)
{
    using namespace materials;
    if (age == 0) {
        flash({}, radius, fire, 20)(canvas);
        return;
    }
    const double ring = radius * (0.7 + 0.5 * eased(age));
    if (age < 0.55)
        halo({}, {ring, ring}, radius * 0.2 * (0.7 - age), fire)(canvas);
    if (age > 0.3)
        drawPuffs(canvas, {13, 0, 360, radius * 0.95, radius * 0.42, -radius * 0.3}, age, soot);
    if (age < 0.7)
        drawPuffs(canvas, {14, 0, 360, radius * 0.9, radius * 0.42}, age * 1.35, fire);
    if (age < 0.3) {
        canvas.fill(ball({}, radius * (0.68 - age)), fire[3]);
        canvas.fill(ball({}, radius * (0.6 - age * 1.2)), fire[4]);
    }
    rays({}, radius * (0.6 + 0.75 * eased(age)), radius * (1.15 + 0.22 * eased(age)), 12, fire, 8)(canvas);
}

} // namespace sprout::art
