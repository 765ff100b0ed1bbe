#include "editor/document/Refresher.h"

#include "gamecore/base/Assign.h"

#include <QEvent>

namespace sprout {
namespace {

class VisibilityFilter : public QObject {
public:
    VisibilityFilter(QWidget* widget, std::function<void(bool)> changed)
        : QObject(widget), m_changed(std::move(changed))
    {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* widget, QEvent* event) override
    {
        if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
            m_changed(static_cast<QWidget*>(widget)->isVisible());
        return false;
    }

private:
    std::function<void(bool)> m_changed;
};

} // namespace

void followVisibility(QWidget* widget, std::function<void(bool)> changed)
{
    new VisibilityFilter(widget, std::move(changed));
}

void refreshWhileShown(QWidget* widget, const Workbench& bench, const std::function<void()>& refresh)
{
    const auto isStale = std::make_shared<bool>(true);
    const auto catchUp = [isStale, refresh](bool isVisible) {
        if (isVisible && assignIfChanged(*isStale, false))
            refresh();
    };
    const auto invalidate = [isStale, catchUp, widget] {
        *isStale = true;
        catchUp(widget->isVisible());
    };
    followVisibility(widget, catchUp);
    QObject::connect(&bench.document, &Document::changed, widget, invalidate);
    QObject::connect(&bench.document, &Document::artReloaded, widget, [catchUp] { catchUp(true); });
    QObject::connect(&bench.selection, &Selection::changed, widget, invalidate);
    QObject::connect(&bench.selection, &Selection::comparedChanged, widget, invalidate);
}

} // namespace sprout
