#pragma once

#include "gamecore/render/DrawList.h"

class QPainter;

namespace sprout {

/// Where the stage goes in a window of `device` pixels: as large as fits, in the middle. With `wholePixels` each art
/// pixel is a whole number of device pixels.
QRect fitStage(QSize device, bool wholePixels);

/// Scales finished frames to the window without uneven pixels.
class Presenter {
public:
    /// `painter` must be working in device pixels.
    void present(QPainter& painter, const QImage& frame, const QRect& target, bool isOnArtGrid);

private:
    void stretchRows(const QImage& rows, int wholeWidth, int width);

    QImage m_enlarged;
    QImage m_stretched;
};

} // namespace sprout
