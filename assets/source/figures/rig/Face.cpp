#include "assets/source/figures/rig/Face.h"

#include <string_view>

namespace sprout::art {
namespace {

/// Rows of pixels: ink (k), white, shaded white, iris, dark red and red.
using Pattern = std::vector<std::string_view>;

const Pattern keenEyes{
    "kkk.........kk", //
    ".kkkkk...kkkk.", //
    ".wwwkkk.kkkkw.", //
    ".wwwwkw.wwwkw.", //
    ".wwwkkw.wwkkw.", //
    ".wwwkkw.wwkkw.", //
    ".swwiiw.swiiw.", //
    "..ssss...sss..", //
};
const Pattern gentleEyes{
    "..............", //
    "k.kkkk...kkk.k", //
    ".kkkkkk.kkkkk.", //
    "kwwwwkk.wwwkk.", //
    ".wwwkkk.wwkkk.", //
    ".wwwkik.wwkik.", //
    ".swwiii.swiii.", //
    "..ssss...sss..", //
};
const Pattern fierceEyes{
    "kk...........k", //
    "kkkk.......kkk", //
    ".kkkkk...kkkk.", //
    ".wwkkkk.kkkkw.", //
    ".wwwwkk.kwwkw.", //
    ".wwwkkw.wwkkw.", //
    "..swiiw.swii..", //
    "..............", //
};
const Pattern shutEyes{
    "..............", //
    "..............", //
    "..............", //
    "..............", //
    ".k..........k.", //
    ".kkkkkk.kkkkk.", //
    "..kkkk...kkk..", //
    "..............", //
};
const Pattern squeezedEyes{
    "..............", //
    ".kk.........kk", //
    "..kkk.....kkk.", //
    "....kkk.kkk...", //
    "..kkkkk.kkkkk.", //
    ".kkk.......kkk", //
    "..............", //
    "..............", //
};
const Pattern wideEyes{
    "..kkkk...kkk..", //
    ".kwwwwk.kwwwk.", //
    "kwwwwwwkwwwwwk", //
    "kwwwkwwkwwkwwk", //
    "kwwwkwwkwwkwwk", //
    "kwwwwwwkwwwwwk", //
    ".kssssk.ksssk.", //
    "..kkkk...kkk..", //
};
const Pattern crossedEyes{
    "..............", //
    ".k...k..k...k.", //
    ".kk.kk..kk.kk.", //
    "..kkk....kkk..", //
    "..kkk....kkk..", //
    ".kk.kk..kk.kk.", //
    ".k...k..k...k.", //
    "..............", //
};
const Pattern happyEyes{
    "..............", //
    "..............", //
    "...kk.....kk..", //
    "..kkkk...kkkk.", //
    ".kk..kk.kk..kk", //
    ".k....k.k....k", //
    "..............", //
    "..............", //
};
const Pattern smirk{
    ".....k", //
    "k...kk", //
    ".kkk..", //
};
const Pattern smile{
    "k...k", //
    ".ddd.", //
    "..r..", //
};
const Pattern frown{
    ".kkkk.", //
    "k....k", //
    "......", //
    "......", //
};
const Pattern teeth{
    ".kkkkkk.", //
    "kwwswwsk", //
    "kwwswwsk", //
    ".kkkkkk.", //
};
const Pattern yell{
    ".kkkkk.", //
    "kwwwwwk", //
    "kdddddk", //
    "kddrrdk", //
    ".krrrk.", //
    "..kkk..", //
};
const Pattern gasp{
    ".kkk.", //
    "kdddk", //
    "kdrrk", //
    ".kkk.", //
};
const Pattern grin{
    "kkkkkkk", //
    "kwwwwwk", //
    "kddrrdk", //
    ".krrrk.", //
    "..kkk..", //
};
const Pattern tongueOut{
    "kkkkkk", //
    "..krrk", //
    "..krrk", //
    "...kk.", //
};

struct Expression {
    const Pattern& eyes;
    const Pattern& mouth;
};

Expression expressionOf(Mood mood, const FaceStyle& style)
{
    const Pattern& resting = style.gentle ? smile : smirk;
    switch (mood) {
    case Mood::Calm: break;
    case Mood::Blink: return {shutEyes, resting};
    case Mood::Stern: return {fierceEyes, frown};
    case Mood::Grit: return {fierceEyes, teeth};
    case Mood::Shout: return {fierceEyes, yell};
    case Mood::Ouch: return {squeezedEyes, yell};
    case Mood::Shock: return {wideEyes, gasp};
    case Mood::Out: return {crossedEyes, tongueOut};
    case Mood::Joy: return {happyEyes, grin};
    }
    return {style.gentle ? gentleEyes : keenEyes, resting};
}

QRgb colourOf(char letter, QRgb iris)
{
    switch (letter) {
    case 'w': return 0xffffffff;
    case 's': return 0xffc8d0e4;
    case 'i': return opaque(iris);
    case 'd': return 0xff5c1830;
    case 'r': return 0xfff06878;
    default: return ink;
    }
}

/// Stamps some columns of a pattern on what is drawn already, with the middle of their top row at `anchor`.
void stamp(Canvas& canvas, Vector2 anchor, const Pattern& pattern, int firstColumn, int columns, QRgb iris)
{
    const Vector2 origin = canvas.toPixels(anchor);
    const Vector2 right = canvas.toPixels(anchor + Vector2{1, 0}) - origin;
    const Vector2 down = canvas.toPixels(anchor + Vector2{0, 1}) - origin;
    const auto sign = [](double value) { return value < 0 ? -1 : 1; };
    const bool upright = std::abs(down.y) >= std::abs(down.x) * 0.8;
    const QPoint across = upright ? QPoint(sign(right.x), 0) : QPoint(0, sign(right.y));
    const QPoint below = upright ? QPoint(0, sign(down.y)) : QPoint(sign(down.x), 0);
    const QPoint start = QPoint(int(std::floor(origin.x)), int(std::floor(origin.y))) - across * (columns / 2);
    for (int row = 0; row < int(pattern.size()); ++row) {
        for (int column = 0; column < columns; ++column) {
            const char letter = pattern[row][firstColumn + column];
            const QPoint at = start + across * column + below * row;
            if (letter != '.' && canvas.pixel(at.x(), at.y()))
                canvas.setPixel(at.x(), at.y(), colourOf(letter, iris));
        }
    }
}

} // namespace

void drawFace(Canvas& canvas, Vector2 centre, Mood mood, const FaceStyle& style)
{
    const auto& [eyes, mouth] = expressionOf(mood, style);
    const int half = int(eyes.front().size()) / 2;
    stamp(canvas, centre + Vector2{-half / 2.0, -3.5}, eyes, 0, half, style.iris);
    stamp(canvas, centre + Vector2{half / 2.0, -3.5}, eyes, half, half, style.iris);
    const double rise = mouth.size() > 4 ? 1 : 0;
    stamp(canvas, centre + Vector2{0.5, style.mouthDrop - rise}, mouth, 0, int(mouth.front().size()), style.iris);
}

} // namespace sprout::art
