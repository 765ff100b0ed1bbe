#include "editor/theme/Controls.h"

#include <QScrollArea>

namespace sprout {

QAction* makeAction(QWidget* owner, std::optional<Icon> picture, const QString& text, const QKeySequence& shortcut,
                    const std::function<void()>& triggered)
{
    auto* action = new QAction(picture ? icon(*picture) : QIcon(), text, owner);
    action->setShortcut(shortcut);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (!shortcut.isEmpty()) {
        action->setToolTip(QStringLiteral("<nobr>%1 &nbsp;<font color='%2'>%3</font></nobr>")
                               .arg(action->iconText().toHtmlEscaped(), colours::dimText.name(),
                                    shortcut.toString(QKeySequence::NativeText).toHtmlEscaped()));
    }
    if (triggered)
        QObject::connect(action, &QAction::triggered, owner, triggered);
    owner->addAction(action);
    return action;
}

QAction* makeToggle(QWidget* owner, std::optional<Icon> picture, const QString& text, const QKeySequence& shortcut,
                    const std::function<void(bool)>& toggled)
{
    QAction* action = makeAction(owner, picture, text, shortcut);
    action->setCheckable(true);
    if (toggled)
        QObject::connect(action, &QAction::toggled, owner, toggled);
    return action;
}

QToolButton* makeButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(style == Qt::ToolButtonIconOnly);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QLabel* makeCaption(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* makeHeading(const QString& text)
{
    QLabel* label = makeCaption(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    label->setForegroundRole(QPalette::WindowText);
    label->setContentsMargins(0, 8, 0, 2);
    return label;
}

QWidget* makeScrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

} // namespace sprout
