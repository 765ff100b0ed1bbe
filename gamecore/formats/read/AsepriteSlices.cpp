#include "gamecore/formats/read/AsepriteSlices.h"

namespace sprout {
namespace {

/// A sheet of tiles may have thousands of slices, which are no use as boxes.
constexpr std::size_t mostSlices = 64;

void applyKey(const SliceKey& key, const QString& name, Frame& frame)
{
    const bool isShown = key.bounds.width > 0 && key.bounds.height > 0;
    if (name == u"pivot" || name == u"origin") {
        if (key.pivot || isShown)
            frame.pivot = key.pivot ? key.bounds.topLeft() + *key.pivot : key.bounds.centre();
        return;
    }
    if (!isShown)
        return;
    if (key.pivot && !frame.pivot)
        frame.pivot = key.bounds.topLeft() + *key.pivot;
    const bool hits = (name.contains(u"hit") || name.contains(u"attack")) && !name.contains(u"hurt");
    if (!key.isNinePatch)
        (hits ? frame.hitBoxes : frame.hurtBoxes).push_back(key.bounds);
}

} // namespace

void applySlices(std::vector<AsepriteSlice> slices, std::span<Frame> frames)
{
    slices.resize(std::min(slices.size(), mostSlices));
    for (auto& [name, keys] : slices) {
        name = name.trimmed().toLower();
        std::ranges::stable_sort(keys, {}, &SliceKey::frame);
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const int end = std::min(i + 1 < keys.size() ? keys[i + 1].frame : INT_MAX, int(frames.size()));
            for (int frame = keys[i].frame; frame < end; ++frame)
                applyKey(keys[i], name, frames[std::size_t(frame)]);
        }
    }
}

} // namespace sprout
