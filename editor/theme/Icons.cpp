#include "editor/theme/Icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>

namespace sprout {
namespace {

QPainterPath parseShape(const QString& text)
{
    static const QRegularExpression command(QStringLiteral("([A-Z])([^A-Z]*)"));
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const QRegularExpressionMatch& match : command.globalMatch(text)) {
        std::vector<double> n;
        for (const QStringView number : match.capturedView(2).split(u' ', Qt::SkipEmptyParts))
            n.push_back(number.toDouble());
        switch (match.capturedView(1)[0].toLatin1()) {
        case 'M': path.moveTo(n[0], n[1]); [[fallthrough]];
        case 'L':
            for (std::size_t i = 0; i < n.size(); i += 2)
                path.lineTo(n[i], n[i + 1]);
            break;
        case 'Q': path.quadTo(n[0], n[1], n[2], n[3]); break;
        case 'R': path.addRect(n[0], n[1], n[2], n[3]); break;
        case 'O': path.addEllipse({n[0], n[1]}, n[2], n[2]); break;
        case 'A': {
            const QRectF circle(n[0] - n[2], n[1] - n[2], 2 * n[2], 2 * n[2]);
            path.arcMoveTo(circle, n[3]);
            path.arcTo(circle, n[3], n[4]);
            break;
        }
        default: path.closeSubpath();
        }
    }
    return path;
}

class ShapeEngine : public QIconEngine {
public:
    ShapeEngine(const QString& shape, QColor colour)
        : m_outlined(parseShape(shape.section(u'|', 0, 0))), m_filled(parseShape(shape.section(u'|', 1))),
          m_colour(colour)
    {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override
    {
        const QColor colour = mode == QIcon::Disabled ? colours::disabledText : m_colour;
        const double side = std::min(rect.width(), rect.height());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.x() + std::floor((rect.width() - side) / 2),
                           rect.y() + std::floor((rect.height() - side) / 2));
        painter->scale(side / 16, side / 16);
        painter->translate(0.5, 0.5);
        painter->setPen(QPen(colour, 1.1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->setBrush(Qt::NoBrush);
        painter->drawPath(m_outlined);
        painter->setBrush(colour);
        painter->drawPath(m_filled);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        if (!pixmap.isNull()) {
            QPainter painter(&pixmap);
            paint(&painter, pixmap.rect(), mode, state);
        }
        return pixmap;
    }

    QIconEngine* clone() const override { return new ShapeEngine(*this); }

private:
    QPainterPath m_outlined;
    QPainterPath m_filled;
    QColor m_colour;
};

} // namespace

QIcon icon(Icon which, QColor colour)
{
    static std::map<std::pair<std::string_view, QRgb>, QIcon> made;
    QIcon& entry = made[{which.path, colour.rgba()}];
    if (entry.isNull())
        entry = QIcon(new ShapeEngine(QString::fromLatin1(QByteArrayView(which.path)), colour));
    return entry;
}

} // namespace sprout
