#include "gamecore/render/Interface.h"

#include "gamecore/formats/Import.h"
#include "gamecore/project/BuiltIn.h"
#include "gamecore/sprite/Sampler.h"

namespace sprout {

Sprite loadInterfaceSprite(const QString& name)
{
    Sprite sprite = importSprite({{builtInAssets() + "/ui/" + name + ".json"}})->sprite;
    sprite.scale = artPixel;
    return sprite;
}

Picture interfacePicture(Id clip, Duration time, const Look& look)
{
    static const Sprite sprite = loadInterfaceSprite("ui");
    const Clip& found = *sprite.findClip(clip);
    return pictureOf(sprite, found.steps[std::size_t(Sampler(found).at(time)->step)], look);
}

void drawPanel(DrawLayer& layer, const QRect& rect, QRgb edge)
{
    const QMargins step(artPixel, artPixel, artPixel, artPixel);
    layer.roundedFill(rect, ui::ink);
    layer.roundedFill(rect - step, edge);
    layer.roundedFill(rect - step * 2, ui::panel);
}

} // namespace sprout
