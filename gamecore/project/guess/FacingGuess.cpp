#include "gamecore/project/guess/FacingGuess.h"

#include "gamecore/formats/image/Pixels.h"

namespace sprout {
namespace {

/// A frame's art, made small enough to look at quickly.
struct Glance {
    QImage pixels;
    QRect place; ///< On the canvas.
    QSize canvas;

    double xOf(int column) const { return place.x() + (column + 0.5) * place.width() / pixels.width(); }
    double pixelArea() const { return double(areaOf(place.size())) / double(areaOf(pixels.size())); }
};

std::vector<Glance> glancesAt(const Sprite& sprite, Id id)
{
    constexpr int mostPoses = 16;
    constexpr int longestSide = 96;
    std::vector<Glance> glances;
    const Clip* clip = sprite.findClip(id);
    for (std::size_t i = 0; clip && i < clip->steps.size(); i += clip->steps.size() / mostPoses + 1) {
        const Frame& frame = sprite.frameOf(clip->steps[i]);
        if (frame.pixels.isNull())
            continue;
        const int shrink = (std::max(frame.pixels.width(), frame.pixels.height()) - 1) / longestSide + 1;
        glances.push_back(
            {frame.pixels.scaled((frame.pixels.size() / shrink).expandedTo({1, 1})), frame.trimRect(), frame.size});
    }
    return glances;
}

struct Mass {
    double total = 0;
    double middle = 0; ///< Across the canvas.
};

/// Of the solid pixels, each counted as `weight(x, y)`.
template <class Weight>
Mass massOf(const Glance& pose, const Weight& weight)
{
    Mass mass;
    for (int y = 0; y < pose.pixels.height(); ++y) {
        for (int x = 0; x < pose.pixels.width(); ++x) {
            const double own = qAlpha(pixelRow(pose.pixels, y)[x]) > 127 ? double(weight(x, y)) * pose.pixelArea() : 0;
            mass.total += own;
            mass.middle += own * pose.xOf(x);
        }
    }
    mass.middle = mass.total > 0 ? mass.middle / mass.total : Box::of(pose.place).centre().x;
    return mass;
}

Mass massOf(const Glance& pose)
{
    return massOf(pose, [](int, int) { return 1; });
}

/// How much darker a pixel is than all of a ring around it, as an eye is and an outline is not.
int spotAt(const QImage& image, int x, int y)
{
    const auto light = [&](int right, int down) {
        const QRgb pixel = image.valid(x + right, y + down) ? pixelRow(image, y + down)[x + right] : 0;
        return qAlpha(pixel) > 127 ? qGray(pixel) : 0;
    };
    int ring = 0;
    for (const double share : {0.04, 0.08, 0.12}) {
        const int far = std::max(1, qRound(share * std::max(image.width(), image.height())));
        const int near = qRound(far * 0.7);
        ring = std::max(ring, std::min({light(far, 0), light(-far, 0), light(0, far), light(0, -far), light(near, near),
                                        light(near, -near), light(-near, near), light(-near, -near)}));
    }
    return std::max(0, ring - light(0, 0));
}

/// How far right of the middle the eyes are, in widths.
double eyeSide(const Glance& pose)
{
    // In tiny art an ear or a button is as good a spot.
    if (std::max(pose.place.width(), pose.place.height()) < 24)
        return 0;
    const Mass eyes = massOf(pose, [&](int x, int y) { return std::pow(spotAt(pose.pixels, x, y), 2); });
    return eyes.total > 0 ? (eyes.middle - massOf(pose).middle) / pose.place.width() : 0;
}

/// How far right of the rest the top third is, in heights.
double leanOf(const Glance& pose)
{
    const int neck = pose.pixels.height() / 3;
    return (massOf(pose, [&](int, int y) { return y < neck; }).middle -
            massOf(pose, [&](int, int y) { return y >= neck; }).middle) /
           pose.place.height();
}

double meanOver(const std::vector<Glance>& poses, double (*measure)(const Glance&))
{
    double sum = 0;
    for (const Glance& pose : poses)
        sum += measure(pose);
    return sum / double(poses.size());
}

/// From -1 to 1, by how much of an attack is drawn to the left and to the right of the pose at rest.
double reachSide(const Glance& rest, const std::vector<Glance>& attack)
{
    const Box body = Box::of(rest.place);
    Box reach = body;
    double left = 0;
    double right = 0;
    for (const Glance& pose : attack) {
        if (pose.canvas != rest.canvas)
            continue;
        reach = reach.united(Box::of(pose.place));
        left = std::max(left, massOf(pose, [&](int x, int) { return pose.xOf(x) < body.x; }).total);
        right = std::max(right, massOf(pose, [&](int x, int) { return pose.xOf(x) > body.right(); }).total);
    }
    // A wind-up or a flapping wing goes only a little way.
    if ((left > right ? body.x - reach.x : reach.right() - body.right()) < body.height / 3)
        return 0;
    return (right - left) / (right + left + std::max(1.0, 0.08 * massOf(rest).total));
}

} // namespace

bool seemsToFaceLeft(const Sprite& sprite, const CastClips& clips)
{
    const auto posesOf = [&](Use use) { return glancesAt(sprite, clips[std::size_t(use)]); };
    const std::vector<Glance> idle = posesOf(Use::Idle);
    if (idle.empty())
        return false;
    for (const QString& name : {sprite.findClip(clips[std::size_t(Use::Idle)])->name, sprite.name}) {
        const QStringList words = wordsOf(name);
        const bool saysLeft = words.contains(u"left") || words.contains(u"west");
        if (saysLeft != (words.contains(u"right") || words.contains(u"east")))
            return saysLeft;
    }

    // A sign counts once it is past what art that faces the other way shows by chance.
    double rightwards = 0;
    const auto weigh = [&](double sign, double chance) { rightwards += std::abs(sign) > chance ? sign / chance : 0; };
    weigh(meanOver(idle, eyeSide), 0.12);
    if (const std::vector<Glance> run = posesOf(Use::Run); !run.empty())
        weigh(meanOver(run, leanOf) - meanOver(idle, leanOf), 0.12);
    for (const Use use : {Use::Attack, Use::RunAttack, Use::Special}) {
        if (clips[std::size_t(use)] != clips[std::size_t(Use::Idle)])
            weigh(reachSide(idle[0], posesOf(use)), 0.5);
    }
    return rightwards < 0;
}

} // namespace sprout
