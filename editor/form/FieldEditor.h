#pragma once

#include "editor/document/Workbench.h"
#include "gamecore/content/Field.h"

#include <QWidget>
#include <optional>

namespace sprout {

/// The controls for one field. It emits only what the user does, never what it is told to display.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    FieldEditor();

    /// Updates what there is to choose from.
    virtual void offer(const Content&, Id /*ownSprite*/) {}
    virtual void display(const QVariant& value) = 0;
    /// What the lowest number comes to, if it stands for one that is worked out.
    virtual void displayAutomatic(std::optional<int> /*number*/) {}
    /// The value in words.
    virtual QString describe(const QVariant& value) const = 0;

signals:
    /// The edits from here to the next began() are one undo step.
    void began();
    void edited(const QVariant& value);
};

FieldEditor* makeFieldEditor(const FieldInfo& field, const Workbench& bench);

} // namespace sprout
