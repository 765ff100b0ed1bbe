#include "editor/theme/Controls.h"

#include <QApplication>
#include <QScrollArea>
#include <QShortcutEvent>

namespace sprout {
namespace {

/// Where two actions share a key, Qt triggers neither. With these, the one nearest to the focus wins.
class NearestAction : public QAction {
public:
    using QAction::QAction;

protected:
    bool event(QEvent* event) override
    {
        if (event->type() != QEvent::Shortcut || !static_cast<QShortcutEvent*>(event)->isAmbiguous())
            return QAction::event(event);
        for (const QWidget* scope = QApplication::focusWidget(); scope; scope = scope->parentWidget()) {
            for (QAction* action : scope->actions()) {
                if (action->isEnabled() && action->shortcuts().contains(static_cast<QShortcutEvent*>(event)->key())) {
                    action->trigger();
                    return true;
                }
            }
        }
        return QAction::event(event);
    }
};

} // namespace

QAction* makeAction(QWidget* owner, std::optional<Icon> picture, const QString& text, const QKeySequence& shortcut,
                    const std::function<void()>& triggered)
{
    auto* action = new NearestAction(picture ? icon(*picture) : QIcon(), text, owner);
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

QToolButton* makeWideButton(QAction* action)
{
    QToolButton* button = makeButton(action, Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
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
