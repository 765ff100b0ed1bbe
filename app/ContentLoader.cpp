#include "app/ContentLoader.h"

#include "gamecore/project/BuiltIn.h"
#include "gamecore/sim/world/Pose.h"
#include "gamecore/sprite/Picture.h"

#include <QPromise>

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
{
    const auto opening = std::make_shared<QPromise<ContentPtr>>();
    opening->start();
    m_opening = opening->future();
    m_job.start(
        [opening](Progress& progress) {
            const Result<ContentPtr> stage = loadOpeningStage();
            opening->addResult(stage ? *stage : nullptr);
            opening->finish();
            preparePictures(**stage);
            return *loadBuiltInContent(&progress, **stage);
        },
        [this](const Result<ContentPtr>& whole) {
            if (!whole)
                qFatal("%s", qPrintable(whole.problem().message()));
            m_whole = *whole;
        });
}

} // namespace sprout
