#include "editor/form/NumberBox.h"

#include "editor/theme/Colours.h"
#include "gamecore/base/Assign.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace sprout {

NumberBox::NumberBox(FieldInfo field) : m_field(std::move(field))
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setContextMenuPolicy(Qt::NoContextMenu);
    setText(format(m_value));
    connect(this, &QLineEdit::textEdited, this, &NumberBox::readTyped);
}

void NumberBox::setValue(double value)
{
    // A time comes back rounded to a third of a millisecond.
    const double slack = m_field.kind == FieldKind::Time ? 0.17 : 0;
    const bool isEcho = m_emitting || std::abs(value - m_value) <= slack;
    m_value = value;
    if (isEcho && (m_emitting || isModified()))
        return;
    m_inRun = m_inRun && isEcho;
    if (text() != format(value) || isModified()) {
        setText(format(value));
        hasFocus() ? selectAll() : setCursorPosition(0);
    }
}

void NumberBox::setAutomatic(std::optional<int> number)
{
    if (assignIfChanged(m_automatic, number)) {
        setAccessibleDescription(number ? QString::number(*number) : QString());
        update();
    }
}

double NumberBox::stepSize() const
{
    const double span = m_field.max - m_field.min;
    if (m_field.kind != FieldKind::Number || span > 20000)
        return 1;
    return span <= 1 ? 0.01 : span <= 20 ? 0.05 : span <= 60 ? 0.5 : span <= 1000 ? 1 : 10;
}

double NumberBox::snapped(double value) const
{
    // Dividing whole hundredths gives the double that the decimal would be read as.
    return std::clamp(std::round(value / stepSize()) * std::round(stepSize() * 100) / 100, m_field.min, m_field.max);
}

bool NumberBox::isNamed(double value) const
{
    return value == m_field.min && !m_field.textAtMin.isEmpty();
}

QString NumberBox::format(double value) const
{
    const double parts = m_field.kind == FieldKind::Time ? 10 : 1000;
    return isNamed(value) ? m_field.textAtMin : QString::number(std::round(value * parts) / parts + 0.0, 'g', 12);
}

QString NumberBox::describe(double value) const
{
    return isNamed(value) ? format(value) : (format(value) + u' ' + m_field.unit).trimmed();
}

void NumberBox::readTyped()
{
    const QString typed = text().trimmed().replace(u',', u'.');
    bool isNumber = false;
    const double number = typed.toDouble(&isNumber);
    if (isNumber && std::isfinite(number))
        enter(m_field.kind == FieldKind::Whole ? std::round(number) : number);
    else if (!typed.isEmpty() && m_field.textAtMin.startsWith(typed, Qt::CaseInsensitive))
        enter(m_field.min);
}

void NumberBox::stepBy(int steps, Qt::KeyboardModifiers modifiers)
{
    enter(snapped(m_value + steps * stepSize() * (modifiers & Qt::ShiftModifier ? 10 : 1)));
    setText(format(m_value));
    selectAll();
}

void NumberBox::enter(double value)
{
    if (assignIfChanged(m_inRun, true))
        emit began();
    m_value = std::clamp(value, m_field.min, m_field.max);
    const QScopedValueRollback emitting(m_emitting, true);
    emit edited(double(m_value));
}

void NumberBox::finish()
{
    m_inRun = false;
    setText(format(m_value));
    setCursorPosition(0);
}

bool NumberBox::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        // Typing is in the document's history already, so undo belongs to the window.
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    return QLineEdit::event(event);
}

void NumberBox::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Up: stepBy(1, event->modifiers()); break;
    case Qt::Key_Down: stepBy(-1, event->modifiers()); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        finish();
        selectAll();
        break;
    default: QLineEdit::keyPressEvent(event);
    }
}

void NumberBox::wheelEvent(QWheelEvent* event)
{
    event->setAccepted(hasFocus());
    if (!hasFocus())
        return;
    m_wheelRemainder += event->angleDelta().y();
    if (const int steps = m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep)
        stepBy(steps, event->modifiers());
    m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
}

void NumberBox::focusInEvent(QFocusEvent* event)
{
    QLineEdit::focusInEvent(event);
    m_selectOnPress = event->reason() == Qt::MouseFocusReason;
}

void NumberBox::focusOutEvent(QFocusEvent* event)
{
    finish();
    QLineEdit::focusOutEvent(event);
}

void NumberBox::mousePressEvent(QMouseEvent* event)
{
    QLineEdit::mousePressEvent(event);
    if (assignIfChanged(m_selectOnPress, false))
        selectAll();
}

QSize NumberBox::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(QStringLiteral("8888 px/s²")) + 14, QLineEdit::sizeHint().height()};
}

void NumberBox::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    const QString aside = !isNamed(m_value) ? m_field.unit : m_automatic ? QString::number(*m_automatic) : QString();
    if (fontMetrics().horizontalAdvance(text() + aside) + 10 > width())
        return;
    QPainter painter(this);
    painter.setPen(isEnabled() ? colours::dimText : colours::disabledText);
    painter.drawText(rect().adjusted(0, 0, -5, 0), Qt::AlignRight | Qt::AlignVCenter, aside);
}

} // namespace sprout
