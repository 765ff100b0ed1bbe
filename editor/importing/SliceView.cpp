#include "editor/importing/SliceView.h"

#include "editor/theme/Colours.h"

#include <QMouseEvent>
#include <QPainter>

namespace sprout {

void SliceView::setSlices(const QImage& sheet, const Slices& slices)
{
    m_sheet = sheet;
    m_slices = slices;
    m_clips.clear();
    if (isFitted())
        fit();
    update();
}

void SliceView::setClips(std::vector<Tag> clips, Qt::Orientation lines, int current)
{
    m_lines = lines;
    m_clips = std::move(clips);
    m_current = current;
    update();
}

void SliceView::setPicking(bool isPicking)
{
    m_isPicking = isPicking;
    setCursor(isPicking ? Qt::CrossCursor : Qt::ArrowCursor);
}

void SliceView::paintScene(QPainter& painter)
{
    if (m_sheet.isNull()) {
        paintNotice(painter, tr("Looking for a grid…"));
        return;
    }
    const QRectF sheet = sceneBounds();
    paintBackdrop(painter, toView(sheet));
    paintImage(painter, sheet, m_sheet);

    const QColor lost = colours::translucent(colours::error, 110);
    painter.fillRect(toView(sheet.adjusted(sheet.width() - m_slices.leftOver.width(), 0, 0, 0)), lost);
    painter.fillRect(
        toView(sheet.adjusted(0, sheet.height() - m_slices.leftOver.height(), -m_slices.leftOver.width(), 0)), lost);
    if (m_current >= 0 && m_current < std::ssize(m_clips)) {
        for (const int frame : m_clips[m_current].frames)
            painter.fillRect(toView(QRectF(m_slices.cells[frame].rect)), colours::translucent(colours::accent, 50));
    }
    // Outlines of cells only a few pixels wide would hide the art, and there can be very many.
    constexpr double smallestOutlined = 5;
    const QPen pen(colours::translucent(colours::accent, 170));
    for (const Cell& cell : m_slices.cells) {
        if (std::max(cell.rect.width(), cell.rect.height()) * viewScale() >= smallestOutlined)
            paintOutline(painter, cell.rect, pen);
    }
    paintNames(painter);
    paintCaption(painter, {});
}

void SliceView::paintNames(QPainter& painter) const
{
    const auto plateSize = [this](const Tag& clip) {
        return fontMetrics().size(Qt::TextSingleLine, clip.name) + QSize(6, 0);
    };
    // Rows are named beside the sheet, if there is room for them all.
    const int left = int(toView(QPointF()).x()) - 4;
    const bool isBeside = m_lines == Qt::Horizontal &&
                          std::ranges::all_of(m_clips, [&](const Tag& clip) { return plateSize(clip).width() < left; });
    QRect taken;
    for (const Tag& clip : m_clips) {
        const QRect cell = toView(QRectF(m_slices.cells[clip.frames.front()].rect)).toRect();
        QRect plate(cell.topLeft(), plateSize(clip));
        if (isBeside)
            plate.moveTopRight({left, cell.center().y() - plate.height() / 2});
        if (clip.name.isEmpty() || plate.intersects(taken) || !plate.intersects(rect()))
            continue;
        taken = plate;
        painter.fillRect(plate, colours::translucent(colours::gutter, 190));
        painter.setPen(colours::text);
        painter.drawText(plate, Qt::AlignCenter | Qt::TextSingleLine, clip.name);
    }
}

bool SliceView::pointerPressed(const QMouseEvent& event)
{
    const QPointF scene = toScene(event.position());
    const QPoint pixel(int(std::floor(scene.x())), int(std::floor(scene.y())));
    if (!m_isPicking || !m_sheet.rect().contains(pixel))
        return false;
    emit pixelClicked(pixel);
    return true;
}

} // namespace sprout
