#include "editor/transport/Scrubber.h"

#include "editor/theme/Colours.h"

#include <QMouseEvent>
#include <QPainter>

namespace sprout {

constexpr double scrubberInset = 6;

Scrubber::Scrubber(SessionFinder session) : m_session(std::move(session))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Fight history"));
    setToolTip(tr("Drag to rewind, or turn the wheel to step. Red marks are hits and violet marks are shakes."));
}

double Scrubber::pixelsPerTick() const
{
    const History& track = m_session()->track();
    const int shortest = m_session()->take() ? 1 : 10 * ticksPerSecond;
    return (width() - 2 * scrubberInset) / std::max(track.last() - track.first(), shortest);
}

double Scrubber::xOf(int position) const
{
    return scrubberInset + (position - m_session()->track().first()) * pixelsPerTick();
}

void Scrubber::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF strip = QRectF(rect()).adjusted(scrubberInset, 3, -scrubberInset, -1);
    painter.fillRect(strip, colours::well);
    const Session* session = m_session();
    if (!session) {
        painter.setPen(colours::disabledText);
        painter.drawText(strip, Qt::AlignCenter, tr("Start a fight to rewind it"));
        return;
    }
    const auto span = [&](int from, int to) {
        return QRectF(QPointF(xOf(from), strip.top()), QPointF(xOf(to), strip.bottom()));
    };
    const History& track = session->track();
    painter.fillRect(span(track.first(), track.last()), session->take() ? colours::selection : colours::raised);
    if (markIn && *markIn >= track.first() && *markIn <= track.last()) {
        painter.fillRect(span(*markIn, std::max(*markIn, session->position())), colours::selection);
        painter.fillRect(span(*markIn, *markIn).adjusted(-1, 0, 1, 0), colours::accent);
    }

    const double half = strip.height() / 2;
    const double perTick = pixelsPerTick();
    const int ticksPerNotch = perTick * ticksPerSecond < 12 ? 10 * ticksPerSecond : ticksPerSecond;
    for (int position = track.first() + ticksPerNotch; position <= track.last(); position += ticksPerNotch)
        painter.fillRect(QRectF(xOf(position), strip.bottom() - 4, 1, 4), colours::translucent(colours::dimText, 110));
    for (double x = scrubberInset - 1; const Record& record : track.records()) {
        if (!record.cues.hits.empty())
            painter.fillRect(QRectF(x, strip.top(), 2, half + 1), colours::hitBox);
        if (!record.cues.shakes.empty())
            painter.fillRect(QRectF(x, strip.top() + half + 2, 2, half - 2), colours::event);
        x += perTick;
    }

    const double x = xOf(session->position());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours::fightTime);
    painter.drawRect(QRectF(x - 1, 1, 2, height() - 1));
    painter.drawPolygon(QPolygonF({QPointF(x - 5, 0), QPointF(x + 5, 0), QPointF(x, 7)}));
}

void Scrubber::mouseMoveEvent(QMouseEvent* event)
{
    if (Session* session = m_session())
        session->seek(session->track().first() + qRound((event->position().x() - scrubberInset) / pixelsPerTick()));
}

void Scrubber::wheelEvent(QWheelEvent* event)
{
    m_wheel += event->angleDelta().y();
    if (Session* session = m_session())
        session->seek(session->position() - m_wheel / QWheelEvent::DefaultDeltasPerStep);
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
}

} // namespace sprout
