#include "editor/form/ListEditor.h"

#include "editor/form/Picker.h"
#include "editor/theme/Controls.h"
#include "gamecore/content/ListField.h"

#include <QToolButton>

namespace sprout {

ListEditor::ListEditor(const FieldInfo& field, const Workbench& bench)
    : m_blank(field.list->blank), m_picker(new Picker)
{
    m_form = new ValueForm<QVariant>(bench, field.list->fields, m_blank, [this](QLatin1String) {
        m_items[m_chosen] = m_form->value();
        emit edited(m_items);
    });
    for (const FieldEditor* editor : m_form->findChildren<FieldEditor*>())
        connect(editor, &FieldEditor::began, this, &FieldEditor::began);
    connect(m_picker, &Picker::activated, this, [this](int index) {
        m_chosen = index;
        display(m_items);
    });
    const auto add = [this] { change(m_items + QVariantList{m_items.value(m_chosen, m_blank)}, m_items.size()); };
    const auto remove = [this] { change(m_items.mid(0, m_chosen) + m_items.mid(m_chosen + 1), m_chosen); };

    auto* grid = new QGridLayout;
    grid->addWidget(m_picker, 0, 0);
    grid->addWidget(makeButton(makeAction(this, Icon::Add, tr("Add"), {}, add)), 0, 1);
    grid->addWidget(makeButton(makeAction(this, Icon::Delete, tr("Remove"), {}, remove)), 0, 2);
    grid->addWidget(m_form, 1, 0, 1, 3);
    static_cast<QBoxLayout*>(layout())->addLayout(grid);
    setFocusProxy(m_picker);
}

void ListEditor::change(const QVariantList& items, qsizetype chosen)
{
    m_chosen = chosen;
    emit began();
    emit edited(items);
}

void ListEditor::display(const QVariant& value)
{
    m_items = value.toList();
    m_chosen = std::clamp<qsizetype>(m_chosen, 0, std::max<qsizetype>(m_items.size() - 1, 0));
    PickerOptions numbers;
    for (int index = 0; index < m_items.size(); ++index)
        numbers.push_back({tr("%1 of %2").arg(index + 1).arg(m_items.size()), index});
    m_picker->setOptions(numbers);
    m_picker->setCurrentIndex(int(m_chosen));
    m_form->setVisible(!m_items.isEmpty());
    m_form->setValue(m_items.value(m_chosen, m_blank));
}

} // namespace sprout
