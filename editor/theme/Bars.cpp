#include "editor/theme/Bars.h"

namespace sprout {

QBoxLayout* makeBar(QBoxLayout::Direction direction)
{
    auto* bar = new QBoxLayout(direction);
    bar->setContentsMargins(2, 2, 2, 2);
    bar->setSpacing(1);
    return bar;
}

QBoxLayout* makePageColumn(QWidget* page)
{
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 6, 6, 6);
    column->setSpacing(6);
    return column;
}

void addButtons(QBoxLayout* bar, const QList<QAction*>& actions)
{
    for (QAction* action : actions)
        bar->addWidget(makeButton(action));
}

QToolButton* makeMenuButton(Icon picture, const QString& toolTip, QMenu* menu)
{
    auto* button = new QToolButton;
    button->setIcon(icon(picture));
    button->setToolTip(toolTip);
    button->setAccessibleName(toolTip);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QLabel* makeReadout()
{
    QLabel* label = makeCaption();
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

} // namespace sprout
