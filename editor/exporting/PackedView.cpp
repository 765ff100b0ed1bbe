#include "editor/exporting/PackedView.h"

#include <QPainter>

namespace sprout {

void PackedView::setPacking(const Packing& packing)
{
    m_pages.clear();
    m_bounds = {};
    QSize slot;
    for (const QImage& page : packing.pages)
        slot = slot.expandedTo(page.size() * 1.06);
    const int columns = int(std::ceil(std::sqrt(packing.pages.size())));
    for (const QImage& page : packing.pages) {
        const auto [row, column] = std::div(int(m_pages.size()), columns);
        m_pages.push_back({page, {QPoint(column * slot.width(), row * slot.height()), page.size()}});
        m_bounds |= m_pages.back().place;
    }
    if (isFitted())
        fit();
    update();
}

void PackedView::paintScene(QPainter& painter)
{
    for (const Page& page : m_pages) {
        paintBackdrop(painter, toView(QRectF(page.place)));
        paintImage(painter, page.place, page.image);
    }
    paintCaption(painter, {});
}

} // namespace sprout
