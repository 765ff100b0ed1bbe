#include "editor/animation/controls/FrameDataBar.h"

#include "editor/animation/model/FrameData.h"
#include "editor/theme/Colours.h"
#include "gamecore/sprite/Sampler.h"

#include <QPainter>

namespace sprout {

FrameDataBar::FrameDataBar(ClipSession& session) : m_session(session)
{
    setToolTip(
        tr("In ticks of 1/60 s. Active runs from the first frame with a hitbox or a shot to the end of the last."));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&session, &ClipSession::clipChanged, this, &FrameDataBar::refresh);
}

QString FrameDataBar::text() const
{
    QStringList readings;
    for (const Reading& reading : m_readings)
        readings << reading.name + u' ' + reading.value;
    return readings.join(QStringLiteral(", "));
}

QSize FrameDataBar::sizeHint() const
{
    return {300, fontMetrics().height() + 6};
}

void FrameDataBar::refresh()
{
    m_readings.clear();
    if (m_session.stepCount() > 0) {
        const Clip& clip = *m_session.clip();
        if (const std::optional<FrameData> data = frameDataOf(clip)) {
            m_readings = {{tr("Start-up"), timeNumber(data->startUp, TimeUnit::Ticks), colours::accent},
                          {tr("Active"), timeNumber(data->active, TimeUnit::Ticks), colours::hitBox},
                          {tr("Recovery"), timeNumber(data->recovery, TimeUnit::Ticks), colours::hurtBox}};
        }
        const Duration length = Sampler(clip).length();
        m_readings.push_back(
            {clip.repeat == 0 ? tr("Loop") : tr("Total"),
             tr("%1 (%2)").arg(timeText(length, TimeUnit::Ticks), timeText(length, TimeUnit::Milliseconds))});
    }
    setAccessibleDescription(text());
    update();
}

void FrameDataBar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    int x = 8;
    const auto write = [&](const QString& words, QColor colour, int gap) {
        painter.setPen(colour);
        painter.drawText(rect().translated(x, 0), Qt::AlignVCenter, words);
        x += fontMetrics().horizontalAdvance(words) + gap;
    };
    for (const Reading& reading : m_readings) {
        if (reading.swatch.isValid()) {
            painter.fillRect(x, height() / 2 - 3, 7, 7, reading.swatch);
            x += 11;
        }
        write(reading.name, colours::dimText, 4);
        write(reading.value, colours::text, 14);
    }
}

} // namespace sprout
