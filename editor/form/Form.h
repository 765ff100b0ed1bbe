#pragma once

#include "editor/Workbench.h"
#include "gamecore/content/Field.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace sprout {

class FieldEditor;

/// Rows of label, editor and reset button, which follow the document and the selection by themselves. Each editor's
/// object name is its field's key. See FieldForm.
class Form : public QWidget {
    Q_OBJECT

public:
    /// Needed only when the binding comes to mean something else without the document or the selection changing.
    void refresh();
    /// Leaves out the rows of these fields.
    void omit(const QStringList& keys);
    /// Lines the editors up with those of other forms.
    void setLabelWidth(int pixels);

protected:
    Form(const Workbench& bench, const std::vector<FieldInfo>& fields);

    /// Invalid if `content` does not have the thing being edited.
    virtual QVariant read(const Content& content, std::size_t field) const = 0;
    virtual bool applies(const Content& content, std::size_t field) const = 0;
    virtual void write(Content& content, std::size_t field, const QVariant& value) const = 0;
    virtual Id ownSprite() const = 0;

private:
    struct Row {
        QLabel* label;
        FieldEditor* editor;
        QToolButton* reset;
        bool omitted = false;
    };

    void addRow(const FieldInfo& field);
    void refreshRow(std::size_t index);

    Workbench m_bench;
    std::vector<Row> m_rows;
    int m_gesture;
};

} // namespace sprout
