#include "assets/source/scenery/paint/Clips.h"

namespace sprout::art {

SheetFrame frameOf(const Canvas& canvas, int durationMs)
{
    const Vector2 origin = canvas.toPixels({});
    return {canvas.image(), {int(origin.x), int(origin.y)}, durationMs};
}

SheetClip still(const QString& name, const Canvas& canvas)
{
    return {name, {frameOf(canvas)}};
}

SheetClip looping(const QString& name, int frames, int frameMs, const std::function<Canvas(double)>& draw)
{
    SheetClip clip{name};
    for (int i = 0; i < frames; ++i)
        clip.frames.push_back(frameOf(draw(double(i) / frames), frameMs));
    return clip;
}

SheetClip variants(const QString& name, int count, const std::function<Canvas(int)>& draw)
{
    SheetClip clip{name};
    for (int i = 0; i < count; ++i)
        clip.frames.push_back(frameOf(draw(i)));
    return clip;
}

Canvas centred(int width, int height)
{
    return {width, height, {std::floor(width / 2.0), std::floor(height / 2.0)}};
}

void drawWrapped(Canvas& canvas, const std::function<void()>& drawing)
{
    for (const double row : {-1, 0, 1})
        for (const double column : {-1, 0, 1})
            canvas.placed({column * canvas.image().width(), row * canvas.image().height()}, 0, {1, 1}, drawing);
}

void drawMirrored(Canvas& canvas, double axisX, const std::function<void()>& drawing)
{
    drawing();
    canvas.placed({2 * axisX, 0}, 0, {-1, 1}, drawing);
}

} // namespace sprout::art
