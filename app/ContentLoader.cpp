#include "app/ContentLoader.h"

#include "gamecore/project/BuiltIn.h"
#include "gamecore/render/Fight.h"

namespace sprout {
namespace {

/// Drawing the stage once makes its pictures ready, which the window would otherwise do for its first frame.
void preparePictures(const Content& opening)
{
    DrawList unseen;
    for (const Stage& stage : opening.stages.all())
        drawWorld(unseen, {}, *makeLevel(stage), opening, {});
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
