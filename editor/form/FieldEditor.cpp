#include "editor/form/FieldEditor.h"

#include "editor/form/NumberEditor.h"
#include "editor/form/Picker.h"
#include "editor/theme/Controls.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLineEdit>

namespace sprout {
namespace {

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
            if (!std::exchange(m_typing, true))
                emit began();
            emit edited(text);
        });
        connect(m_line, &QLineEdit::editingFinished, this, [this] { m_typing = false; });
    }
    // Losing the focus as the editor goes would otherwise call into what is left of it.
    ~TextEditor() override { m_line->disconnect(this); }

    void display(const QVariant& value) override
    {
        if (m_line->text() != value.toString()) {
            m_line->setText(value.toString());
            m_line->setCursorPosition(0);
        }
    }
    QString describe(const QVariant& value) const override { return tr("“%1”").arg(value.toString()); }

private:
    QLineEdit* m_line = new QLineEdit;
    bool m_typing = false;
};

class ChoiceEditor : public FieldEditor {
public:
    ChoiceEditor(FieldInfo field, const Workbench& bench) : m_field(std::move(field))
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
        } else if (m_field.kind == FieldKind::Clip || m_field.kind == FieldKind::OwnClip) {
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
    Picker* m_picker = new Picker;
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
    default: editor = new ChoiceEditor(field, bench);
    }
    editor->focusProxy()->setAccessibleName(field.label);
    return editor;
}

} // namespace sprout
