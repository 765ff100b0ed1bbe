#include "editor/form/NumberEditor.h"

#include "editor/form/NumberBox.h"

#include <QEvent>
#include <QLayout>
#include <QSlider>

namespace sprout {
namespace {

constexpr int sliderPositions = 1000;
constexpr double widestSliderSpan = 20000;

} // namespace

NumberEditor::NumberEditor(const FieldInfo& field)
    : m_min(field.min), m_span(field.max - field.min), m_curve(field.min >= -1 && m_span > 10 ? 2 : 1),
      m_box(new NumberBox(field))
{
    if (m_span <= widestSliderSpan) {
        m_slider = new QSlider(Qt::Horizontal);
        m_slider->setRange(0, sliderPositions);
        m_slider->setFocusPolicy(Qt::NoFocus); // The keys stay with the game, so one hand plays while the other tunes.
        m_slider->setMinimumWidth(24);
        m_slider->setAccessibleName(field.label);
        m_slider->installEventFilter(this);
        m_box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        layout()->addWidget(m_slider);
        connect(m_slider, &QSlider::valueChanged, this,
                [this](int position) { emit edited(m_box->snapped(valueAt(position))); });
    }
    layout()->addWidget(m_box);
    setFocusProxy(m_box);
    connect(m_box, &NumberBox::began, this, &FieldEditor::began);
    connect(m_box, &NumberBox::edited, this, [this](double value) { emit edited(value); });
}

void NumberEditor::display(const QVariant& value)
{
    if (value.isValid())
        m_box->setValue(value.toDouble());
    else
        m_box->setText({}); // clear() would count as typing.
    if (m_slider && !m_slider->isSliderDown()) {
        const QSignalBlocker blocker(m_slider);
        m_slider->setValue(positionOf(value.toDouble()));
    }
}

QString NumberEditor::describe(const QVariant& value) const
{
    return m_box->describe(value.toDouble());
}

bool NumberEditor::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick)
        emit began();
    if (event->type() != QEvent::Wheel)
        return false;
    event->ignore(); // It scrolls the form instead.
    return true;
}

double NumberEditor::valueAt(int position) const
{
    return m_min + m_span * std::pow(double(position) / sliderPositions, m_curve);
}

int NumberEditor::positionOf(double value) const
{
    return qRound(std::pow(std::clamp((value - m_min) / m_span, 0.0, 1.0), 1 / m_curve) * sliderPositions);
}

} // namespace sprout
