#include "app/ContentLoader.h"

#include "gamecore/project/BuiltIn.h"
#include "gamecore/sim/world/Pose.h"
#include "gamecore/sprite/Picture.h"

namespace sprout {
namespace {

/// Helps the window with the pictures of its first frame. That draws from back to front, so the two meet half way.
void preparePictures(const Content& opening)
{
    for (const Stage& stage : opening.stages.all()) {
        for (const Layer& layer : stage.layers | std::views::reverse) {
            if (const Pose pose = poseAt(layer.art, {}, opening))
                pictureOf(*pose.sprite, *pose.step);
        }
    }
}

} // namespace

ContentLoader::ContentLoader()
    : m_opening(std::async(std::launch::async, loadOpeningStage)),
      m_whole(std::async(std::launch::async, [this, opening = m_opening] {
          const Result<ContentPtr>& stage = opening.get();
          if (!stage)
              return stage;
          preparePictures(**stage);
          return loadBuiltInContent(&m_progress, **stage);
      }))
{}

ContentPtr ContentLoader::ifReady(const Pending& pending)
{
    if (pending.wait_for(0s) != std::future_status::ready)
        return nullptr;
    if (!pending.get())
        qFatal("%s", qPrintable(pending.get().problem().message()));
    return *pending.get();
}

} // namespace sprout
