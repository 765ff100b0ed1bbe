#pragma once

#include "editor/animation/AnimationDock.h"
#include "editor/animation/preview/Preview.h"
#include "editor/animation/timeline/Timeline.h"
#include "tests/support/EditorRig.h"
#include "tests/support/Gestures.h"
#include "tests/support/PaintedArt.h"

#include <QTest>

namespace sprout {

/// The editor with the Animation dock on "pip"'s clip "attack", whose three frames "cde" last 6 ticks each.
struct AnimationRig : EditorRig {
    static constexpr ClipRef attack{"pip", "attack"};

    AnimationRig()
    {
        selection.selectClip(attack);
        timeline.setFocus();
    }

    const Clip& clip() const { return *document.content().findClip(dock.shownClip()); }
    QString letters() const { return lettersOf(*document.content().sprites.find(dock.shownClip().sprite), clip().id); }
    QList<double> ticks() const
    {
        QList<double> all;
        for (const Step& step : clip().steps)
            all << toTicks(step.duration);
        return all;
    }
    int undoSteps() { return document.undoStack().index(); }
    void editClip(const std::function<void(Clip&)>& change)
    {
        document.edit("Set up", [&](Content& content) { content.editClip(attack, change); });
    }

    QPoint cell(int step, Lane lane = Lane::Frames) const { return timeline.cells().cell(step, lane).center(); }
    void click(QPoint point, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(timeline.viewport(), Qt::LeftButton, modifiers, point);
        timeline.setFocus();
    }
    /// Where the preview shows a point that is this far from the pivot, in pixels of art.
    QPoint inPreview(double x, double y) const { return preview.toView(QPointF(x, y)).toPoint(); }

    AnimationDock& dock = static_cast<AnimationDock&>(showDock("Animation"));
    Timeline& timeline = *dock.findChild<Timeline*>();
    Preview& preview = *dock.findChild<Preview*>();
};

} // namespace sprout
