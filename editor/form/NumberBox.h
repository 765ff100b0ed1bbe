#pragma once

#include "gamecore/content/Field.h"

#include <QLineEdit>
#include <optional>

namespace sprout {

/// A number with its unit. It is typed, or stepped by Up, Down and, once focused, the wheel; Shift steps by ten.
/// What it shows may be rounded, but it emits only what the user enters.
class NumberBox : public QLineEdit {
    Q_OBJECT

public:
    /// Uses the field's kind, range, unit and textAtMin.
    explicit NumberBox(FieldInfo field);

    double value() const { return m_value; }
    /// Leaves text that is being typed alone, unless the value has changed for another reason.
    void setValue(double value);
    /// Shown beside textAtMin, as what that comes to.
    void setAutomatic(std::optional<int> number);
    /// The nearest value in range that is a whole number of steps.
    double snapped(double value) const;
    /// With its unit.
    QString describe(double value) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// A run of typing or stepping starts.
    void began();
    void edited(double value);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    double stepSize() const;
    bool isNamed(double value) const;
    QString format(double value) const;
    void readTyped();
    void stepBy(int steps, Qt::KeyboardModifiers modifiers);
    void enter(double value);
    void finish();

    FieldInfo m_field;
    double m_value = 0;
    std::optional<int> m_automatic;
    bool m_inRun = false;
    bool m_emitting = false;
    bool m_selectOnPress = false;
    int m_wheelRemainder = 0;
};

} // namespace sprout
