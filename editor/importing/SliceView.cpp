#include "editor/importing/SliceView.h"

#include "editor/theme/Colours.h"

#include <QMouseEvent>
#include <QPainter>

namespace sprout {

namespace {

/// In widget pixels, around the scene and between the things in it.
constexpr int viewMargin = 10;
constexpr int labelGap = 4;
/// A longer name loses its start, where the folders are.
constexpr int widestLabel = 170;

} // namespace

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

QSize SliceView::room() const
{
    return (size() - 2 * QSize(viewMargin, viewMargin)).expandedTo({1, 1});
}

QString SliceView::labelOf(const QString& name) const
{
    return fontMetrics().elidedText(name, Qt::ElideLeft, widestLabel);
}

QSize SliceView::labelSize(const QString& name) const
{
    return fontMetrics().size(Qt::TextSingleLine, labelOf(name)) + QSize(6, 0);
}

/// At the largest scale at which all the sheets are in view: with their names, unless those would take up most of it.
void SliceView::layOut()
{
    if (m_sheets.size() <= 1) {
        m_bounds = {};
        for (Sheet& sheet : m_sheets)
            m_bounds = sheet.place = sheet.image.rect();
        return;
    }
    const double roomArea = double(room().width()) * room().height();
    double labelArea = 0;
    for (Sheet& sheet : m_sheets) {
        sheet.label = labelArea < roomArea ? labelSize(sheet.name) : QSize();
        labelArea += sheet.label.width() * sheet.label.height();
    }
    constexpr double smallestZoom = 1 / 256.0;
    for (double zoom = 8; zoom > smallestZoom; zoom = zoom > 1 ? zoom - 1 : zoom * 0.9) {
        const double scale = zoom / devicePixelRatioF();
        placeSheets(scale, 3 * labelArea < roomArea);
        if (m_bounds.width() * scale <= room().width() && m_bounds.height() * scale <= room().height())
            break;
    }
}

/// In lines, like words.
void SliceView::placeSheets(double scale, bool withLabels)
{
    const auto inScene = [scale](int length) { return int(std::ceil(length / scale)); };
    const int gap = inScene(withLabels ? 2 * labelGap : 1);
    m_bounds = {};
    QPoint next;
    for (Sheet& sheet : m_sheets) {
        const QSize label = withLabels ? sheet.label : QSize(0, 0);
        const int above = inScene(label.height());
        sheet.slot = {next, QSize(std::max(sheet.image.width(), inScene(label.width())), above + sheet.image.height())};
        if (next.x() > 0 && (sheet.slot.right() + 1) * scale > room().width())
            sheet.slot.moveTo(0, m_bounds.bottom() + 1 + gap);
        sheet.place = {sheet.slot.topLeft() + QPoint(0, above), sheet.image.size()};
        m_bounds |= sheet.slot;
        next = sheet.slot.topRight() + QPoint(1 + gap, 0);
    }
}

QRectF SliceView::sceneBounds() const
{
    // The names of rows are to the left of a lone sheet, and those of columns above it.
    int names = 0;
    for (const Tag& clip : m_clips)
        names = std::max(names, labelSize(clip.name).width() + labelGap);
    if (names == 0 || m_bounds.isEmpty())
        return m_bounds;
    const QSize taken = m_lines == Qt::Horizontal ? QSize(names, 0) : QSize(0, names);
    const QSizeF rest = QSizeF((room() - taken).expandedTo({1, 1})) * devicePixelRatioF();
    const double exact = std::min(rest.width() / m_bounds.width(), rest.height() / m_bounds.height());
    const QSizeF margin = QSizeF(taken) * devicePixelRatioF() / (exact >= 1 ? std::min(8.0, std::floor(exact)) : exact);
    return QRectF(m_bounds).adjusted(-margin.width(), -margin.height(), 0, 0);
}

void SliceView::resizeEvent(QResizeEvent* event)
{
    if (isFitted())
        layOut();
    Canvas::resizeEvent(event);
}

void SliceView::setClips(std::vector<Tag> clips, Qt::Orientation lines, int current)
{
    m_lines = lines;
    m_clips = std::move(clips);
    m_current = current;
    if (isFitted())
        fit();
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
    for (const Label& label : labels())
        paintLabel(painter, label);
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
}

void SliceView::paintLabel(QPainter& painter, const Label& label)
{
    painter.save();
    painter.translate(label.plate.topLeft());
    QRect plate({}, label.plate.size());
    if (label.isUpright) {
        painter.translate(0, plate.height());
        painter.rotate(-90);
        plate = plate.transposed();
    }
    painter.fillRect(plate, colours::translucent(colours::gutter, 190));
    painter.setPen(colours::text);
    painter.drawText(plate, Qt::AlignCenter | Qt::TextSingleLine, label.text);
    painter.restore();
}

std::vector<SliceView::Label> SliceView::labels() const
{
    std::vector<Label> labels;
    if (m_sheets.size() > 1) {
        for (const Sheet& sheet : m_sheets) {
            const QRectF space = toView(QRectF(sheet.slot.adjusted(0, 0, 0, -sheet.place.height())));
            if (sheet.label.isValid() && space.width() + 1 >= sheet.label.width() &&
                space.height() + 1 >= sheet.label.height())
                labels.push_back({labelOf(sheet.name),
                                  {space.bottomLeft().toPoint() - QPoint(0, sheet.label.height()), sheet.label}});
        }
        return labels;
    }
    const QPoint corner = toView(QPointF()).toPoint() - QPoint(labelGap, labelGap);
    for (const Tag& clip : m_clips) {
        const QPoint cell = toView(QRectF(m_sheets[0].slices.cells[clip.frames.front()].rect)).center().toPoint();
        const QSize size = labelSize(clip.name);
        const bool isUpright = m_lines == Qt::Vertical;
        const QRect plate =
            isUpright ? QRect(QPoint(cell.x() - size.height() / 2, corner.y() - size.width()), size.transposed())
                      : QRect(QPoint(corner.x() - size.width(), cell.y() - size.height() / 2), size);
        const auto isInTheWay = [&](const Label& label) { return label.plate.intersects(plate); };
        if (!clip.name.isEmpty() && plate.intersects(rect()) && std::ranges::none_of(labels, isInTheWay))
            labels.push_back({labelOf(clip.name), plate, isUpright});
    }
    return labels;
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
