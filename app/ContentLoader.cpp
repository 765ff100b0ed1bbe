#include "app/ContentLoader.h"

#include "gamecore/project/BuiltIn.h"

namespace sprout {

ContentLoader::ContentLoader()
    : m_opening(std::async(std::launch::async, loadOpeningStage)),
      m_whole(std::async(std::launch::async, [this, opening = m_opening] {
          return opening.get() ? loadBuiltInContent(&m_progress, **opening.get()) : opening.get();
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
