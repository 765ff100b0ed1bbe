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

        /// The view sets these.
        QRect place; ///< In the scene.
        QRect slot;  ///< The same, with the room for its name.
        QSize label; ///< In widget pixels.
    };
    struct Label {
        QString text;
        QRect plate; ///< In the widget.
        bool isUpright = false;
    };

    void setSheets(std::vector<Sheet> sheets);
    /// What to say while there are none.
    void setNotice(const QString& notice);
    /// Their frames index the cells of a lone sheet. The `current` one is lit.
    void setClips(std::vector<Tag> clips, Qt::Orientation lines, int current);
    /// While picking, a click is reported instead of panning.
    void setPicking(bool isPicking);

    const std::vector<Sheet>& sheets() const { return m_sheets; }
    /// The names that there is room for. None lies on a sheet.
    std::vector<Label> labels() const;

signals:
    void colourPicked(QRgb colour);

protected:
    QRectF sceneBounds() const override;
    void resizeEvent(QResizeEvent* event) override;
    void paintScene(QPainter& painter) override;
    bool pointerPressed(const QMouseEvent& event) override;

private:
    QSize room() const;
    QString labelOf(const QString& name) const;
    QSize labelSize(const QString& name) const;
    void layOut();
    void placeSheets(double scale, bool withLabels);
    void paintSheet(QPainter& painter, const Sheet& sheet) const;
    static void paintLabel(QPainter& painter, const Label& label);

    std::vector<Sheet> m_sheets;
    QRect m_bounds;
    QString m_notice;
    std::vector<Tag> m_clips;
    Qt::Orientation m_lines = Qt::Horizontal;
    int m_current = -1;
    bool m_isPicking = false;
};

} // namespace sprout
