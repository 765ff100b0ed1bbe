#pragma once

#include "editor/form/FieldEditor.h"
#include "editor/form/FieldForm.h"

namespace sprout {

class Picker;

/// Chooses, adds and removes the items of a list field, above a form for the chosen one.
class ListEditor : public FieldEditor {
public:
    ListEditor(const FieldInfo& field, const Workbench& bench);

    void display(const QVariant& value) override;
    QString describe(const QVariant& value) const override { return tr("%1 items").arg(value.toList().size()); }

private:
    void change(const QVariantList& items, qsizetype chosen);

    QVariant m_blank;
    QVariantList m_items;
    qsizetype m_chosen = 0;
    Picker* m_picker;
    ValueForm<QVariant>* m_form;
};

} // namespace sprout
