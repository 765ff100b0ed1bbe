#pragma once

#include "editor/canvas/Canvas.h"
#include "gamecore/formats/slicing/Slicing.h"
#include "gamecore/sprite/Atlas.h"

namespace sprout {

/// Plain sheets with their cells outlined and the pixels that no cell takes marked. Several have their own names
/// above them, and a lone one those of its clips.
class SliceView : public Canvas {
    Q_OBJECT

public:
    struct Sheet {
        QString name;
        QImage image;
        Slices slices;
        QRect place; ///< In the scene. The view sets it.
    };

    void setSheets(std::vector<Sheet> sheets);
    /// What to say while there are none.
    void setNotice(const QString& notice);
    /// Their frames index the cells of a lone sheet. The `current` one is lit.
    void setClips(std::vector<Tag> clips, Qt::Orientation lines, int current);
    /// While picking, a click is reported instead of panning.
    void setPicking(bool isPicking);

signals:
    void colourPicked(QRgb colour);

protected:
    QRectF sceneBounds() const override { return m_bounds; }
    void paintScene(QPainter& painter) override;
    bool pointerPressed(const QMouseEvent& event) override;

private:
    void layOut();
    void paintSheet(QPainter& painter, const Sheet& sheet) const;
    static void paintPlate(QPainter& painter, const QRect& plate, const QString& text);
    void paintClipNames(QPainter& painter) const;

    std::vector<Sheet> m_sheets;
    QRect m_bounds;
    QString m_notice;
    std::vector<Tag> m_clips;
    Qt::Orientation m_lines = Qt::Horizontal;
    int m_current = -1;
    bool m_isPicking = false;
};

} // namespace sprout
