#include "editor/form/Form.h"

#include "editor/document/Refresher.h"
#include "editor/form/FieldEditor.h"
#include "editor/theme/Controls.h"

#include <QGridLayout>

namespace sprout {

Form::Form(const Workbench& bench, const std::vector<FieldInfo>& fields)
    : m_bench(bench), m_gesture(bench.document.newGesture())
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(2);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->setAlignment(Qt::AlignTop);
    for (const FieldInfo& field : fields)
        addRow(field);
    connect(&bench.selection, &Selection::changed, this, [this] { m_gesture = m_bench.document.newGesture(); });
    refreshWhileShown(this, bench, [this] { refresh(); });
}

void Form::addRow(const FieldInfo& field)
{
    auto* grid = static_cast<QGridLayout*>(layout());
    const std::size_t index = m_rows.size();
    const auto store = [this, index](const QString& text, const QVariant& value, int gesture) {
        write(index, value, text, gesture);
        display(m_rows[index], read()[index]); // The value may have been refused.
    };

    FieldEditor* editor = makeFieldEditor(field, m_bench);
    editor->setObjectName(field.key);
    editor->setToolTip(plainToolTip(field.help));
    connect(editor, &FieldEditor::began, this, [this] { m_gesture = m_bench.document.newGesture(); });
    connect(editor, &FieldEditor::edited, this, [this, store, editor, name = field.label](const QVariant& value) {
        store(tr("Set %1 to %2").arg(name, editor->describe(value)), value, m_gesture);
    });

    QLabel* label = makeCaption(field.label);
    label->setToolTip(editor->toolTip());
    label->setContentsMargins(0, 0, 4, 0);

    auto* reset = new QToolButton;
    reset->setObjectName(QStringLiteral("reset-") + field.key);
    reset->setAccessibleName(tr("Reset %1").arg(field.label));
    reset->setIcon(icon(Icon::Reset, colours::changed));
    reset->setIconSize({13, 13});
    reset->setFixedSize(18, 18);
    reset->setAutoRaise(true);
    reset->setFocusPolicy(Qt::NoFocus);
    connect(reset, &QToolButton::clicked, this, [this, store, index, text = reset->accessibleName()] {
        store(text, read()[index].original, Document::noGesture);
    });

    if (!field.group.isEmpty())
        grid->addWidget(makeHeading(field.group), grid->rowCount(), 0, 1, 3);
    const int line = grid->rowCount();
    grid->addWidget(label, line, 0);
    grid->addWidget(editor, line, 1);
    grid->addWidget(reset, line, 2);
    grid->setColumnMinimumWidth(2, reset->width());
    reset->hide();
    m_rows.push_back({label, editor, reset});
}

void Form::refresh()
{
    const std::vector<Reading> readings = read();
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        display(m_rows[index], readings[index]);
}

void Form::display(const Row& row, const Reading& reading)
{
    const auto& [value, original, state, automatic] = reading;
    const bool shown = state != Reading::Hidden;
    const bool changed = value.isValid() && original.isValid() && value != original;
    for (QWidget* widget : std::array<QWidget*, 2>{row.label, row.editor}) {
        widget->setVisible(shown);
        widget->setEnabled(value.isValid() && state == Reading::Open);
    }
    row.reset->setVisible(shown && changed);
    if (!shown)
        return;
    row.editor->offer(m_bench.played(), ownSprite());
    row.editor->display(value);
    row.editor->displayAutomatic(automatic);
    if (changed)
        row.reset->setToolTip(plainToolTip(tr("Reset to %1").arg(row.editor->describe(original))));

    QPalette palette = row.label->palette();
    palette.setColor(QPalette::PlaceholderText, changed ? colours::changed : colours::dimText);
    if (palette != row.label->palette())
        row.label->setPalette(palette);
}

void Form::setLabelWidth(int pixels)
{
    static_cast<QGridLayout*>(layout())->setColumnMinimumWidth(0, pixels);
}

} // namespace sprout
