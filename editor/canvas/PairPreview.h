#pragma once

#include "gamecore/sprite/Sprite.h"

#include <QElapsedTimer>
#include <QWidget>

namespace sprout {

/// A sprite as in a mirror match: facing right in its own colours, opposite itself in its second palette.
class PairPreview : public QWidget {
public:
    /// Shows the clip's first step.
    void display(const Sprite& sprite, Id clip);
    /// Plays the clip over and over, with its boxes, at the size and place that suit the clip `rest`.
    void play(const Sprite& sprite, Id clip, Id rest, const QString& caption);

protected:
    void paintEvent(QPaintEvent* event) override;
    void timerEvent(QTimerEvent* event) override;

private:
    const Step* currentStep() const;
    double zoom() const;

    Sprite m_sprite;
    Id m_clip;
    Box m_bounds; ///< Of what must fit when facing right, in stage pixels from the pivot.
    QString m_caption;
    QElapsedTimer m_playing;
};

} // namespace sprout
