#include "editor/form/FieldEditor.h"

#include "editor/form/ClipPicker.h"
#include "editor/form/ListEditor.h"
#include "editor/form/NumberBox.h"
#include "editor/form/Picker.h"
#include "editor/theme/Controls.h"
#include "gamecore/base/Assign.h"

#include <QCheckBox>
#include <QEvent>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QSlider>

namespace sprout {
namespace {

constexpr int sliderPositions = 1000;
constexpr double widestSliderSpan = 20000;

/// A slider beside a NumberBox. A range too wide to slide over gets the box alone.
class NumberEditor : public FieldEditor {
public:
    explicit NumberEditor(const FieldInfo& field)
        : m_min(field.min), m_span(field.max - field.min), m_curve(field.min >= -1 && m_span > 10 ? 2 : 1),
          m_box(new NumberBox(field))
    {
        if (m_span <= widestSliderSpan) {
            m_slider = new QSlider(Qt::Horizontal);
            m_slider->setRange(0, sliderPositions);
            m_slider->setFocusPolicy(Qt::NoFocus); // So one hand plays while the other tunes.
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

    void display(const QVariant& value) override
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

    void displayAutomatic(std::optional<int> number) override { m_box->setAutomatic(number); }
    QString describe(const QVariant& value) const override { return m_box->describe(value.toDouble()); }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick)
            emit began();
        if (event->type() != QEvent::Wheel)
            return false;
        event->ignore(); // It scrolls the form instead.
        return true;
    }

private:
    double valueAt(int position) const
    {
        return m_min + m_span * std::pow(double(position) / sliderPositions, m_curve);
    }

    int positionOf(double value) const
    {
        return qRound(std::pow(std::clamp((value - m_min) / m_span, 0.0, 1.0), 1 / m_curve) * sliderPositions);
    }

    double m_min;
    double m_span;
    double m_curve; ///< Above 1, the low end of the range gets more of the slider.
    NumberBox* m_box;
    QSlider* m_slider = nullptr;
};

class SwitchEditor : public FieldEditor {
public:
    SwitchEditor()
    {
        layout()->addWidget(m_box);
        setFocusProxy(m_box);
        setMinimumHeight(18);
        m_box->setFocusPolicy(Qt::TabFocus);
        connect(m_box, &QCheckBox::clicked, this, [this](bool on) {
            emit began();
            emit edited(on);
        });
    }

    void display(const QVariant& value) override { m_box->setChecked(value.toBool()); }
    QString describe(const QVariant& value) const override { return value.toBool() ? tr("on") : tr("off"); }

private:
    QCheckBox* m_box = new QCheckBox;
};

class TextEditor : public FieldEditor {
public:
    TextEditor()
    {
        layout()->addWidget(m_line);
        setFocusProxy(m_line);
        connect(m_line, &QLineEdit::textEdited, this, [this](const QString& text) {
            if (assignIfChanged(m_typing, true))
                emit began();
            emit edited(text);
        });
        connect(m_line, &QLineEdit::editingFinished, this, [this] {
            m_typing = false;
            display(m_text);
        });
    }
    // Losing the focus as the editor goes would otherwise call into what is left of it.
    ~TextEditor() override { m_line->disconnect(this); }

    void display(const QVariant& value) override
    {
        // Text may be refused on its way to one that is not, so what is being typed stays unless the value changes.
        m_typing &= !assignIfChanged(m_text, value.toString()) || m_text == m_line->text();
        if (!m_typing && m_line->text() != m_text) {
            m_line->setText(m_text);
            m_line->setCursorPosition(0);
        }
    }
    QString describe(const QVariant& value) const override { return tr("“%1”").arg(value.toString()); }

private:
    QLineEdit* m_line = new QLineEdit;
    QString m_text;
    bool m_typing = false;
};

class ChoiceEditor : public FieldEditor {
public:
    ChoiceEditor(FieldInfo field, const Workbench& bench)
        : m_field(std::move(field)),
          m_picker(isClip() ? new ClipPicker(bench.document, [this] { return m_ownSprite; }) : new Picker)
    {
        layout()->addWidget(m_picker);
        setFocusProxy(m_picker);
        connect(m_picker, &Picker::activated, this, [this] {
            emit began();
            emit edited(m_picker->currentData());
        });
        if (m_field.kind == FieldKind::Sound) {
            addButton(Icon::Play, tr("Play this sound"),
                      [this, bench] { bench.game.playSound(m_picker->currentId()); });
        } else if (m_field.kind == FieldKind::Shake) {
            addButton(Icon::Play, tr("Fire this shake"),
                      [this, bench] { bench.game.fireShake(m_picker->currentId()); });
        } else if (isClip()) {
            addButton(Icon::ChevronRight, tr("Edit this clip"), [this, bench] {
                bench.selection.selectClip(m_field.kind == FieldKind::OwnClip
                                               ? ClipRef{m_ownSprite, m_picker->currentId()}
                                               : *ClipRef::parse(m_picker->currentData().toString()));
            });
        }
    }

    void offer(const Content& content, Id ownSprite) override
    {
        m_ownSprite = ownSprite;
        m_picker->setOptions(optionsFor(m_field, content, ownSprite));
    }
    void display(const QVariant& value) override
    {
        m_picker->setValue(value);
        if (m_action)
            m_action->setEnabled(m_picker->currentIndex() > 0);
    }
    QString describe(const QVariant& value) const override { return m_picker->labelOf(value); }

private:
    bool isClip() const { return m_field.kind == FieldKind::Clip || m_field.kind == FieldKind::OwnClip; }

    void addButton(Icon picture, const QString& text, const std::function<void()>& clicked)
    {
        m_action = makeAction(this, picture, text, {}, clicked);
        QToolButton* button = makeButton(m_action);
        button->setIconSize({12, 12});
        button->setFixedSize(18, 18);
        layout()->addWidget(button);
    }

    FieldInfo m_field;
    Id m_ownSprite;
    Picker* m_picker;
    QAction* m_action = nullptr;
};

} // namespace

FieldEditor::FieldEditor()
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
}

FieldEditor* makeFieldEditor(const FieldInfo& field, const Workbench& bench)
{
    FieldEditor* editor = nullptr;
    switch (field.kind) {
    case FieldKind::Number:
    case FieldKind::Whole:
    case FieldKind::Time: editor = new NumberEditor(field); break;
    case FieldKind::Switch: editor = new SwitchEditor; break;
    case FieldKind::Text: editor = new TextEditor; break;
    case FieldKind::List: editor = new ListEditor(field, bench); break;
    default: editor = new ChoiceEditor(field, bench);
    }
    editor->focusProxy()->setAccessibleName(field.label);
    return editor;
}

} // namespace sprout
