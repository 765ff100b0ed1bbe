#include "editor/atlas/FrameList.h"

#include "editor/clips/FrameDrag.h"
#include "editor/theme/Colours.h"

#include <QApplication>
#include <QDrag>
#include <QHeaderView>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace sprout {
namespace {

class FrameRowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->state.setFlag(QStyle::State_HasFocus, false);
        if (index.column() == FrameListModel::NameColumn)
            option->textElideMode = Qt::ElideMiddle;
    }
};

} // namespace

FrameList::FrameList(AtlasSession& session, QWidget* parent)
    : QTableView(parent), m_session(session), m_model(new FrameListModel(session, *this))
{
    setAccessibleName(tr("Frames"));
    setModel(m_model);
    setItemDelegate(new FrameRowDelegate(m_model));
    setSelectionMode(NoSelection);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(FrameListModel::thumbnailSide + 2);

    connect(m_model, &QAbstractItemModel::modelReset, this, [this] { m_anchor = 0; });
    connect(&session, &AtlasSession::marksChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&session, &AtlasSession::attentionMoved, this, &FrameList::reveal);
}

void FrameList::selectAll()
{
    if (m_session.sprite())
        selectRows(m_session.sprite()->id, 0, m_model->rowCount() - 1);
}

void FrameList::selectFirst()
{
    const auto& rows = m_model->rows();
    if (!rows.empty())
        choose(rows.size() > 1 && rows[0].frame < 0 && rows[1].frame >= 0 ? 1 : 0, {});
}

void FrameList::choose(int row, Qt::KeyboardModifiers modifiers)
{
    const QScopedValueRollback choosing(m_choosing, true);
    const auto [sprite, frame] = m_model->rows()[row];
    setCurrentIndex(m_model->index(row, 0));
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        selectRows(sprite, std::min(m_anchor, row), std::max(m_anchor, row));
        return;
    }
    m_anchor = row;
    if (frame >= 0 && modifiers.testFlag(Qt::ControlModifier) && sprite == m_session.sprite()->id)
        m_session.toggleFrame(frame);
    else
        selectRows(sprite, row, row);
}

void FrameList::selectRows(Id sprite, int first, int last)
{
    std::vector<int> frames;
    for (int row = first; row <= last; ++row) {
        if (const FrameListModel::Row& listed = m_model->rows()[row]; listed.sprite == sprite && listed.frame >= 0)
            frames.push_back(listed.frame);
    }
    m_session.selectFrames(sprite, std::move(frames));
}

void FrameList::reveal(int frame)
{
    if (m_choosing)
        return;
    const auto& rows = m_model->rows();
    const auto found = std::ranges::find(rows, FrameListModel::Row{m_session.sprite()->id, frame});
    if (found != rows.end()) {
        m_anchor = int(found - rows.begin());
        setCurrentIndex(m_model->index(m_anchor, 0));
    }
}

void FrameList::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (m_model->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(colours::disabledText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No sprite or frame matches"));
    }
}

void FrameList::resizeEvent(QResizeEvent* event)
{
    setColumnWidth(FrameListModel::NameColumn, viewport()->width() * 64 / 100);
    QTableView::resizeEvent(event);
}

void FrameList::keyPressEvent(QKeyEvent* event)
{
    const int before = currentIndex().row();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && !m_session.selected().empty())
        m_session.goToUse(m_session.selected().back());
    else
        QTableView::keyPressEvent(event);
    if (currentIndex().isValid() && currentIndex().row() != before)
        choose(currentIndex().row(), event->modifiers() & Qt::ShiftModifier);
}

void FrameList::mousePressEvent(QMouseEvent* event)
{
    const int row = rowAt(event->position().toPoint().y());
    if (row < 0)
        return;
    // A press on the selection may be the start of a drag, or a menu, for all of it.
    if (!m_model->isSelected(row) || event->modifiers())
        choose(row, event->modifiers());
    if (event->button() == Qt::LeftButton && !event->modifiers())
        m_pressed = event->position().toPoint();
}

void FrameList::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressed || m_session.selected().empty() ||
        (event->position().toPoint() - *m_pressed).manhattanLength() < QApplication::startDragDistance())
        return;
    auto* drag = new QDrag(this);
    drag->setPixmap(m_model->index(rowAt(m_pressed->y()), 0).data(Qt::DecorationRole).value<QPixmap>());
    drag->setMimeData(frameDragOf(m_session.sprite()->id, m_session.selected()).release());
    m_pressed.reset();
    drag->exec(Qt::CopyAction);
}

void FrameList::mouseReleaseEvent(QMouseEvent*)
{
    if (const std::optional<QPoint> pressed = std::exchange(m_pressed, {}); pressed && rowAt(pressed->y()) >= 0)
        choose(rowAt(pressed->y()), {});
}

void FrameList::mouseDoubleClickEvent(QMouseEvent* event)
{
    const int row = rowAt(event->position().toPoint().y());
    if (row >= 0 && m_model->isSelected(row) && !event->modifiers())
        m_session.goToUse(m_model->rows()[row].frame);
    else
        mousePressEvent(event);
}

} // namespace sprout
