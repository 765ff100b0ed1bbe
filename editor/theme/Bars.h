#pragma once

#include "editor/theme/Controls.h"

#include <QBoxLayout>

class QMenu;

namespace sprout {

/// A tight row or column for tool buttons.
QBoxLayout* makeBar(QBoxLayout::Direction direction = QBoxLayout::LeftToRight);
/// The roomy column that fills a dock's page.
QBoxLayout* makePageColumn(QWidget* page);
void addButtons(QBoxLayout* bar, const QList<QAction*>& actions);
/// A flat button that opens `menu`.
QToolButton* makeMenuButton(Icon picture, const QString& toolTip, QMenu* menu);
/// A caption that is cut short rather than widen its dock.
QLabel* makeReadout();

} // namespace sprout
