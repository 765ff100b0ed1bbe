#include "editor/shake/ShakePlot.h"

#include "editor/theme/Colours.h"
#include "gamecore/base/Assign.h"

#include <QMouseEvent>
#include <QPainter>

namespace sprout {
namespace {

constexpr double captionHeight = 16;

/// The least of a few round numbers that is at least `value`, so that scales hold still during most of a drag.
double roundScale(double value)
{
    for (double decade = 1;; decade *= 10) {
        for (const double step : {1.0, 1.5, 2.0, 3.0, 5.0, 8.0}) {
            if (step * decade >= value)
                return step * decade;
        }
    }
}

} // namespace

struct ShakePlot::Axis {
    QString name;
    QString unit;
    QColor colour;
    double amplitude;
    double reach;
    double (*of)(const ShakeOffset&);
};

ShakePlot::ShakePlot()
{
    setMouseTracking(true);
    setMinimumSize(200, 124);
    setMaximumHeight(220);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ShakePlot::setShake(const Shake& shake, const Shake& original)
{
    m_shake = shake;
    m_original = original;
    const auto scale = [&](double (*of)(const Shake&)) { return roundScale(std::max(of(shake), of(original))); };
    m_span = fromMs(std::max(100.0, scale([](const Shake& one) { return toMs(one.duration); })));
    m_reach = scale([](const Shake& one) { return one.strength * std::max(one.x, one.y); });
    m_rollReach = scale([](const Shake& one) { return one.strength * one.roll; });
    update();
}

void ShakePlot::setPlayhead(std::optional<Duration> time)
{
    if (assignIfChanged(m_playhead, time))
        update();
}

QRectF ShakePlot::traceArea() const
{
    const double side = std::floor(std::min(height() - captionHeight, width() * 0.34));
    return {width() - side, 0, side, height() - captionHeight};
}

QRectF ShakePlot::lanesArea() const
{
    return {0, 0, traceArea().left() - 3, height() - captionHeight};
}

void ShakePlot::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    painter.setFont(small);
    const Axis axes[]{
        {tr("X"), tr(" px"), colours::axisX, m_shake.x, m_reach, [](const ShakeOffset& at) { return at.shift.x; }},
        {tr("Y"), tr(" px"), colours::axisY, m_shake.y, m_reach, [](const ShakeOffset& at) { return at.shift.y; }},
        {tr("Roll"), tr("°"), colours::axisRoll, m_shake.roll, m_rollReach,
         [](const ShakeOffset& at) { return at.roll; }},
    };
    QRectF lane = lanesArea();
    lane.setHeight((lane.height() - 2) / 3);
    for (const Axis& axis : axes) {
        drawLane(painter, lane, axis);
        lane.translate(0, lane.height() + 1);
    }
    drawTimeScale(painter);
    drawTrace(painter);
}

void ShakePlot::drawLane(QPainter& painter, const QRectF& lane, const Axis& axis) const
{
    painter.fillRect(lane, colours::well);
    painter.fillRect(QRectF(lane.left(), std::floor(lane.center().y()), lane.width(), 1), colours::raised);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto drawCurve = [&](const Shake& shake, QColor colour) {
        QPolygonF curve;
        for (int x = 0; x < lane.width(); ++x) {
            const double value = axis.of(sampleShake(shake, fromMs(toMs(m_span) * x / lane.width())));
            curve.append(
                {lane.left() + x, std::floor(lane.center().y()) + 0.5 + value / axis.reach * (lane.height() / 2 - 2)});
        }
        painter.setPen(QPen(colour, 0));
        painter.drawPolyline(curve);
    };
    if (m_original != m_shake)
        drawCurve(m_original, colours::translucent(colours::dimText, 90));
    drawCurve(m_shake, axis.colour);
    painter.setRenderHint(QPainter::Antialiasing, false);

    const QString figure = m_playhead ? QString::number(axis.of(sampleShake(m_shake, *m_playhead)), 'f', 1)
                                      : u'±' + QString::number(axis.amplitude * m_shake.strength, 'g', 3);
    painter.drawText(lane.adjusted(0, 1, -3, 0), Qt::AlignRight | Qt::AlignTop, axis.name + u' ' + figure + axis.unit);
}

void ShakePlot::drawTimeScale(QPainter& painter) const
{
    const QRectF lanes = lanesArea();
    const QRectF captions(lanes.left(), lanes.bottom(), lanes.width(), captionHeight);
    painter.setPen(colours::dimText);
    painter.drawText(captions, Qt::AlignLeft | Qt::AlignVCenter, tr("0"));
    painter.drawText(captions, Qt::AlignRight | Qt::AlignVCenter, tr("%1 ms").arg(toMs(m_span)));
    if (m_playhead) {
        const double x = lanes.width() * toMs(*m_playhead) / toMs(m_span);
        painter.fillRect(QRectF(x, 0, 1, lanes.height()), colours::playhead);
        painter.setPen(colours::playhead);
        painter.drawText(captions, Qt::AlignCenter, tr("%1 ms").arg(qRound(toMs(*m_playhead))));
    }
}

void ShakePlot::drawTrace(QPainter& painter) const
{
    const QRectF area = traceArea();
    const QPointF middle(std::floor(area.center().x()), std::floor(area.center().y()));
    painter.fillRect(area, colours::well);
    painter.fillRect(QRectF(area.left(), middle.y(), area.width(), 1), colours::raised);
    painter.fillRect(QRectF(middle.x(), area.top(), 1, area.height()), colours::raised);
    painter.setPen(colours::dimText);
    painter.drawText(QRectF(area.left(), area.bottom(), area.width(), captionHeight), Qt::AlignCenter,
                     tr("Path, ±%1 px").arg(m_reach));

    const auto placeAt = [&](Duration time) {
        const Vector2 shift = sampleShake(m_shake, time).shift * ((area.width() / 2 - 4) / m_reach);
        return middle + QPointF(shift.x + 0.5, shift.y + 0.5);
    };
    constexpr int segments = 240;
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = segments; i > 0; --i) {
        painter.setPen(QPen(colours::translucent(colours::changed, 255 - 170 * i / segments), 0));
        painter.drawLine(placeAt(m_shake.duration * i / segments), placeAt(m_shake.duration * (i - 1) / segments));
    }
    if (m_playhead) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours::playhead);
        painter.drawEllipse(placeAt(*m_playhead), 3, 3);
    }
}

void ShakePlot::mouseMoveEvent(QMouseEvent* event)
{
    const Duration time = fromMs(toMs(m_span) * event->position().x() / lanesArea().width());
    setPlayhead(lanesArea().contains(event->position()) ? std::optional(time) : std::nullopt);
}

void ShakePlot::leaveEvent(QEvent*)
{
    setPlayhead({});
}

} // namespace sprout
