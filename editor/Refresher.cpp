#include "editor/Refresher.h"

#include <QDockWidget>
#include <QEvent>

namespace sprout {
namespace {

const QDockWidget* dockAround(const QWidget* widget)
{
    while (widget && !qobject_cast<const QDockWidget*>(widget))
        widget = widget->parentWidget();
    return qobject_cast<const QDockWidget*>(widget);
}

class Refresher : public QObject {
public:
    Refresher(QWidget* widget, std::function<void()> refresh)
        : QObject(widget), m_widget(*widget), m_refresh(std::move(refresh))
    {
        widget->installEventFilter(this);
    }

    void invalidate()
    {
        m_stale = true;
        catchUp();
    }

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::Show)
            catchUp();
        return false;
    }

private:
    void catchUp()
    {
        if (!isOnScreen(m_widget)) {
            // Turning to a tab sends no Show event.
            if (const QDockWidget* dock = dockAround(&m_widget))
                connect(dock, &QDockWidget::visibilityChanged, this, &Refresher::catchUp, Qt::UniqueConnection);
        } else if (std::exchange(m_stale, false)) {
            m_refresh();
        }
    }

    QWidget& m_widget;
    std::function<void()> m_refresh;
    bool m_stale = true;
};

} // namespace

bool isOnScreen(const QWidget& widget)
{
    // Qt parks the docks of other tabs beyond the window's top left corner.
    const QDockWidget* dock = dockAround(&widget);
    return widget.isVisible() && (!dock || dock->isWindow() || dock->geometry().right() >= 0);
}

void refreshWhileShown(QWidget* widget, const Workbench& bench, std::function<void()> refresh)
{
    auto* refresher = new Refresher(widget, std::move(refresh));
    QObject::connect(&bench.document, &Document::changed, refresher, &Refresher::invalidate);
    QObject::connect(&bench.selection, &Selection::changed, refresher, &Refresher::invalidate);
}

} // namespace sprout
