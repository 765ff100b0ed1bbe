#pragma once

#include "editor/form/FieldEditor.h"

class QSlider;

namespace sprout {

class NumberBox;

/// A slider beside a NumberBox. A range too wide to slide over gets the box alone.
class NumberEditor : public FieldEditor {
public:
    explicit NumberEditor(const FieldInfo& field);

    void display(const QVariant& value) override;
    QString describe(const QVariant& value) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    double valueAt(int position) const;
    int positionOf(double value) const;

    double m_min;
    double m_span;
    double m_curve; ///< Above 1, the low end of the range gets more of the slider.
    NumberBox* m_box;
    QSlider* m_slider = nullptr;
};

} // namespace sprout
