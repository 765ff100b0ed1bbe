#pragma once

#include "editor/form/FieldForm.h"
#include "gamecore/sprite/Source.h"

namespace sprout {

/// The controls for a ColourKey. It emits only what the user does.
class KeyPicker : public QWidget {
    Q_OBJECT

public:
    explicit KeyPicker(const Workbench& bench);

    void display(const ColourKey& key);
    /// Takes the colour that was clicked while picking.
    void add(QRgb colour);

signals:
    void pickingChanged(bool isPicking);
    void edited(const ColourKey& key);

private:
    void change(const ColourKey& key);

    ValueForm<ColourKey>* m_form;
    QAction* m_pick;
    QAction* m_clear;
};

} // namespace sprout
