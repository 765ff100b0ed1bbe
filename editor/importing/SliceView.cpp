#include "editor/importing/SliceView.h"

#include "editor/theme/Colours.h"

#include <QMouseEvent>
#include <QPainter>

namespace sprout {

void SliceView::setSheets(std::vector<Sheet> sheets)
{
    m_sheets = std::move(sheets);
    m_clips.clear();
    const QRect before = m_bounds;
    layOut();
    if (isFitted() || m_bounds != before)
        fit();
    update();
}

void SliceView::setNotice(const QString& notice)
{
    m_notice = notice;
    update();
}

/// In lines, like words, on a page that is about square.
void SliceView::layOut()
{
    double area = 0;
    int width = 0;
    for (const Sheet& sheet : m_sheets) {
        area += double(sheet.image.width()) * sheet.image.height();
        width = std::max(width, sheet.image.width());
    }
    width = std::max(width, int(std::sqrt(1.6 * area)));
    const int gap = m_sheets.size() > 1 ? std::max(4, width / (m_sheets.size() > 60 ? 200 : 28)) : 0;
    m_bounds = {};
    QPoint next(0, gap);
    for (Sheet& sheet : m_sheets) {
        if (next.x() + sheet.image.width() > width)
            next = {0, m_bounds.bottom() + 1 + gap};
        sheet.place = {next, sheet.image.size()};
        m_bounds |= sheet.place.adjusted(0, -gap, 0, 0);
        next.rx() += sheet.image.width() + gap;
    }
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
    if (m_sheets.empty()) {
        paintNotice(painter, m_notice);
        return;
    }
    for (const Sheet& sheet : m_sheets) {
        if (visibleScene().intersects(sheet.place))
            paintSheet(painter, sheet);
    }
    if (m_sheets.size() == 1)
        paintClipNames(painter);
    paintCaption(painter, {});
}

void SliceView::paintSheet(QPainter& painter, const Sheet& sheet) const
{
    const QRectF place = sheet.place;
    const QSize leftOver = sheet.slices.leftOver;
    paintBackdrop(painter, toView(place));
    paintImage(painter, place, sheet.image);

    const QColor lost = colours::translucent(colours::error, 110);
    painter.fillRect(toView(place.adjusted(place.width() - leftOver.width(), 0, 0, 0)), lost);
    painter.fillRect(toView(place.adjusted(0, place.height() - leftOver.height(), -leftOver.width(), 0)), lost);
    if (m_current >= 0 && m_current < std::ssize(m_clips)) {
        for (const int frame : m_clips[m_current].frames)
            painter.fillRect(toView(QRectF(sheet.slices.cells[frame].rect)), colours::translucent(colours::accent, 50));
    }
    // Outlines of cells only a few pixels wide would hide the art, and there can be very many.
    constexpr double smallestOutlined = 5;
    const QPen pen(colours::translucent(colours::accent, 170));
    for (const Cell& cell : sheet.slices.cells) {
        if (!cell.isCaption && std::max(cell.rect.width(), cell.rect.height()) * viewScale() >= smallestOutlined)
            paintOutline(painter, cell.rect.translated(sheet.place.topLeft()), pen);
    }

    constexpr int narrowestNamed = 30;
    if (const QRect view = toView(place).toRect(); m_sheets.size() > 1 && view.width() >= narrowestNamed) {
        const QString name = fontMetrics().elidedText(sheet.name, Qt::ElideMiddle, view.width());
        QRect plate({}, fontMetrics().size(Qt::TextSingleLine, name) + QSize(6, 0));
        plate.moveBottomLeft(view.topLeft() - QPoint(3, 1));
        paintPlate(painter, plate, name);
    }
}

void SliceView::paintPlate(QPainter& painter, const QRect& plate, const QString& text)
{
    painter.fillRect(plate, colours::translucent(colours::gutter, 190));
    painter.setPen(colours::text);
    painter.drawText(plate, Qt::AlignCenter | Qt::TextSingleLine, text);
}

void SliceView::paintClipNames(QPainter& painter) const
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
        const QRect cell = toView(QRectF(m_sheets[0].slices.cells[clip.frames.front()].rect)).toRect();
        QRect plate(cell.topLeft(), plateSize(clip));
        if (isBeside)
            plate.moveTopRight({left, cell.center().y() - plate.height() / 2});
        if (clip.name.isEmpty() || plate.intersects(taken) || !plate.intersects(rect()))
            continue;
        taken = plate;
        paintPlate(painter, plate, clip.name);
    }
}

bool SliceView::pointerPressed(const QMouseEvent& event)
{
    const QPointF scene = toScene(event.position());
    const QPoint pixel(int(std::floor(scene.x())), int(std::floor(scene.y())));
    const auto sheet = std::ranges::find_if(m_sheets, [&](const Sheet& each) { return each.place.contains(pixel); });
    if (!m_isPicking || sheet == m_sheets.end())
        return false;
    if (const QRgb colour = sheet->image.pixel(pixel - sheet->place.topLeft()); qAlpha(colour) > 0)
        emit colourPicked(colour | ~RGB_MASK);
    return true;
}

} // namespace sprout
