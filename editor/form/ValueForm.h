#pragma once

#include "editor/form/FieldEditor.h"
#include "editor/theme/Controls.h"

#include <QFormLayout>

namespace sprout {

/// A form for a value that is not in the document, such as a dialog's choices. Each editor's object name is its
/// field's key.
template <class T>
class ValueForm : public QWidget {
public:
    /// `edited` is told the key of each field that the user changes.
    ValueForm(const Workbench& bench, const Fields<T>& fields, const T& value,
              const std::function<void(QLatin1String)>& edited)
        : m_fields(fields), m_rows(new QFormLayout(this))
    {
        m_rows->setContentsMargins({});
        m_rows->setVerticalSpacing(3);
        m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        for (const Field<T>& field : fields) {
            FieldEditor* editor = m_editors.emplace_back(makeFieldEditor(field, bench));
            editor->setObjectName(field.key);
            editor->setToolTip(plainToolTip(field.help));
            if (!field.group.isEmpty())
                m_rows->addRow(makeHeading(field.group));
            m_rows->addRow(makeCaption(field.label), editor);
            connect(editor, &FieldEditor::edited, this, [this, field, edited](const QVariant& entered) {
                field.set(m_value, entered);
                setValue(m_value);
                edited(QLatin1String(field.key));
            });
        }
        offer(bench.document.content(), {});
        setValue(value);
    }

    const T& value() const { return m_value; }
    void setValue(const T& value)
    {
        m_value = value;
        for (std::size_t i = 0; i < m_fields.size(); ++i) {
            m_editors[i]->display(m_fields[i].get(m_value));
            m_editors[i]->setEnabled(m_fields[i].applies(m_value));
        }
    }
    /// Sets what the fields that name clips and the like can choose from.
    void offer(const Content& content, Id ownSprite)
    {
        for (FieldEditor* editor : m_editors)
            editor->offer(content, ownSprite);
        setValue(m_value);
    }

private:
    Fields<T> m_fields;
    QFormLayout* m_rows;
    std::vector<FieldEditor*> m_editors;
    T m_value;
};

} // namespace sprout
