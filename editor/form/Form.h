#pragma once

#include "editor/document/Workbench.h"
#include "gamecore/content/Field.h"

#include <QWidget>
#include <optional>

class QLabel;
class QToolButton;

namespace sprout {

class FieldEditor;

/// Rows of label, editor and reset button. Each editor's object name is its field's key. See FieldForm.
class Form : public QWidget {
    Q_OBJECT

public:
    /// It follows the document and the selection by itself, so this is for when anything else changes what it shows.
    void refresh();
    /// Lines the editors up with those of other forms.
    void setLabelWidth(int pixels);

protected:
    /// What one field shows. Values are invalid where there is nothing to edit, or to reset to.
    struct Reading {
        QVariant value;
        QVariant original;
        enum { Open, Greyed, Hidden } state = Open;
        std::optional<int> automatic; ///< See Field::automatic.
    };

    Form(const Workbench& bench, const std::vector<FieldInfo>& fields);

    virtual std::vector<Reading> read() const = 0;
    /// `text` and `gesture` are as for Document::edit().
    virtual void write(std::size_t field, const QVariant& value, const QString& text, int gesture) = 0;
    /// The sprite whose clips FieldKind::OwnClip offers.
    virtual Id ownSprite() const = 0;

    const Workbench& bench() const { return m_bench; }

private:
    struct Row {
        QLabel* label;
        FieldEditor* editor;
        QToolButton* reset;
    };

    void addRow(const FieldInfo& field);
    void display(const Row& row, const Reading& reading);

    Workbench m_bench;
    std::vector<Row> m_rows;
    int m_gesture;
};

} // namespace sprout
