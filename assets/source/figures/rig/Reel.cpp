#include "assets/source/figures/rig/Reel.h"

#include "gamecore/base/Time.h"

namespace sprout::art {

SheetFrame Cel::frame(int ticks, const Drawing& drawing) const
{
    Canvas canvas(width, height, {double(pivot.x()), double(pivot.y())});
    drawing(canvas);
    return {canvas.image(), pivot, int(std::lround(toMs(Ticks(ticks))))};
}

SheetClip Cel::clip(const char* name, int repeat, int frames, int ticksEach,
                    const std::function<void(Canvas&, double)>& drawing) const
{
    SheetClip result{QString::fromLatin1(name), {}, repeat};
    for (int i = 0; i < frames; ++i)
        result.frames.push_back(frame(ticksEach, [&](Canvas& canvas) { drawing(canvas, double(i) / frames); }));
    return result;
}

void outlined(Canvas& canvas, QRgb colour, const Drawing& drawing)
{
    Canvas layer = canvas.blank();
    drawing(layer);
    layer.outline(colour);
    canvas.paste(layer.image());
}

void clearBelowGround(Canvas& canvas)
{
    canvas.erase(rectangle({-1000, 1}, {2000, 1000}));
}

double wave(double turns)
{
    return -polar(turns * 360).y;
}

double eased(double share)
{
    return 1 - std::pow(1 - share, 2.5);
}

} // namespace sprout::art
