#include "editor/atlas/AtlasDetails.h"

#include "editor/theme/Bars.h"

#include <QLocale>

namespace sprout {
namespace {

const QString dotBetween = QStringLiteral(" · ");

QString dimensions(QSize size)
{
    return AtlasDetails::tr("%1×%2").arg(size.width()).arg(size.height());
}

} // namespace

AtlasDetails::AtlasDetails(const AtlasSession& session, const SheetView& view)
    : m_session(session), m_view(view), m_frame(makeReadout()), m_swatch(new QLabel), m_sheet(makeReadout())
{
    m_frame->setObjectName("frame-details");
    m_frame->setForegroundRole(QPalette::WindowText);
    m_sheet->setObjectName("sheet-details");
    m_swatch->hide();
    auto* second = new QHBoxLayout;
    second->setSpacing(4);
    second->addWidget(m_swatch);
    second->addWidget(m_sheet, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 3, 4, 3);
    column->setSpacing(1);
    column->addWidget(m_frame);
    column->addLayout(second);

    connect(&session, &AtlasSession::artChanged, this, &AtlasDetails::summarise);
    connect(&session, &AtlasSession::changed, this, &AtlasDetails::refresh);
    connect(&view, &SheetView::pointerMoved, this, &AtlasDetails::refresh);
}

void AtlasDetails::summarise()
{
    const SheetLayout& sheet = m_session.sheet();
    QStringList facts;
    if (sheet.pages().size() == 1)
        facts << dimensions(sheet.pages().front().size());
    else if (!sheet.pages().empty())
        facts << tr("%1 pages").arg(sheet.pages().size());
    facts << countOfFrames(sheet.atlas().frames.size()) << locale().formattedDataSize(sheet.bytes(), 1)
          << tr("%1% full").arg(std::lround(sheet.fill() * 100));
    m_summary = m_session.sprite() ? facts.join(dotBetween) : QString();
}

QString AtlasDetails::describeFrame(int frame) const
{
    const Frame& source = m_session.sheet().atlas().frames[frame];
    const QStringList clips = clipsShowing(*m_session.sprite(), frame);
    const QStringList facts{source.name, source.missing ? tr("missing") : dimensions(source.size),
                            clips.isEmpty() ? tr("unused") : tr("in %1").arg(clips.join(QStringLiteral(", ")))};
    return facts.join(dotBetween);
}

void AtlasDetails::refresh()
{
    const SheetLayout& sheet = m_session.sheet();
    const std::optional<QPoint> point = m_view.pointedAt();
    const std::vector<int>& selected = m_session.selected();
    std::optional<int> pointed;
    if (point)
        pointed = sheet.frameAt(*point);
    if (pointed || selected.size() == 1)
        m_frame->setText(describeFrame(pointed ? *pointed : selected.front()));
    else if (!selected.empty())
        m_frame->setText(tr("%1 selected").arg(countOfFrames(selected.size())));
    else
        m_frame->setText(m_session.currentStep() ? describeFrame(m_session.currentStep()->frame) : QString());
    m_frame->setToolTip(plainToolTip(m_frame->text()));

    const std::optional<SheetLayout::Pixel> pixel = point ? sheet.pixelAt(*point) : std::nullopt;
    m_swatch->setVisible(pixel.has_value());
    if (!pixel) {
        m_sheet->setText(m_summary);
        return;
    }
    const QColor colour = QColor::fromRgba(pixel->colour);
    QPixmap swatch(10, 10);
    swatch.fill(colour);
    m_swatch->setPixmap(swatch);
    QStringList facts{tr("%1, %2").arg(pixel->place.x()).arg(pixel->place.y()),
                      colour.alpha() == 0 ? tr("transparent") : colour.name()};
    if (colour.alpha() % 255 != 0)
        facts << tr("alpha %1").arg(colour.alpha());
    if (pointed)
        facts << tr("trimmed %1").arg(dimensions(sheet.atlas().frames[*pointed].pixels.size()));
    m_sheet->setText(facts.join(dotBetween));
}

} // namespace sprout
