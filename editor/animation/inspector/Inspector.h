#pragma once

#include "editor/animation/model/ClipSession.h"

#include <QTabWidget>

class QLabel;

namespace sprout {

class Form;

/// The values of the selected frames, of the selected part, and of the clip, each on a tab. A hitbox's
/// rectangle and its grab have one of their own, so that what the hit does fits a low dock.
class Inspector : public QTabWidget {
    Q_OBJECT

public:
    explicit Inspector(ClipSession& session);

    /// Puts the focus on the first value of what is selected.
    void startEditing();

    QSize sizeHint() const override { return {300, 200}; }
    QSize minimumSizeHint() const override { return {250, 100}; }

private:
    enum Page { FramePage, PartPage, AreaPage, ClipPage };

    void addPage(const QString& title, const QList<QWidget*>& rows);
    void refresh();
    void refreshPage();

    ClipSession& m_session;
    std::array<Form*, 3> m_durations{}; ///< By TimeUnit.
    QList<QWidget*> m_partForms;        ///< By PartKind.
    QLabel* m_uses;
    std::optional<Part> m_shownPart;
};

} // namespace sprout
