#pragma once

#include "editor/atlas/FrameListModel.h"

#include <QTableView>

namespace sprout {

/// The list of frames. What is selected in it is the session's selection, not Qt's, which would be slow to follow a
/// rubber band over thousands of scattered rows. Selected frames can be dragged to the timeline.
class FrameList : public QTableView {
    Q_OBJECT

public:
    explicit FrameList(AtlasSession& session, QWidget* parent = nullptr);

    void setSearch(const QString& words) { m_model->setSearch(words); }
    /// Selects the shown sprite's frames that are listed.
    void selectAll() override;
    /// Selects the first frame that is listed, or else the first sprite.
    void selectFirst();

    QSize sizeHint() const override { return {280, 120}; }
    QSize minimumSizeHint() const override { return {100, 48}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void choose(int row, Qt::KeyboardModifiers modifiers);
    void selectRows(Id sprite, int first, int last);
    void reveal(int frame);

    AtlasSession& m_session;
    FrameListModel* m_model;
    int m_anchor = 0;
    std::optional<QPoint> m_pressed; ///< Where a drag would start from.
    bool m_choosing = false;
};

} // namespace sprout
