#include "editor/history/HistoryDock.h"

#include "editor/document/Refresher.h"
#include "editor/theme/Icons.h"

#include <QStyledItemDelegate>
#include <QUndoView>

namespace sprout {
namespace {

/// Dims the steps that have been undone.
class UndoStepDelegate : public QStyledItemDelegate {
public:
    explicit UndoStepDelegate(QUndoView* view) : QStyledItemDelegate(view), m_view(*view) {}

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->decorationSize = {16, 20};
        if (index.row() > m_view.currentIndex().row())
            option->palette.setColor(QPalette::Text, colours::disabledText);
    }

private:
    const QUndoView& m_view;
};

} // namespace

HistoryDock::HistoryDock(const Workbench& bench) : QDockWidget(tr("History"))
{
    auto* view = new QUndoView;
    view->setFrameShape(QFrame::NoFrame);
    view->setFocusPolicy(Qt::TabFocus);
    view->setUniformItemSizes(true);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setEmptyLabel(tr("As opened"));
    view->setCleanIcon(icon(Icon::Save, colours::accent));
    view->setItemDelegate(new UndoStepDelegate(view));
    setWidget(view);
    followVisibility(
        view, [view, stack = &bench.document.undoStack()](bool visible) { view->setStack(visible ? stack : nullptr); });
}

} // namespace sprout
