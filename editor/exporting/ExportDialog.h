#pragma once

#include "editor/Worker.h"
#include "editor/form/ValueForm.h"
#include "gamecore/formats/Pack.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;
class QPushButton;

namespace sprout {

class PackedView;
class Picker;

/// Exports a sprite, with a preview of its packed sheets, and sets whether it is exported on every save.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts with the sprite that the docks show.
    ExportDialog(const Workbench& bench, QWidget* parent);

    /// What was written, in words.
    const QString& outcome() const { return m_outcome; }
    /// Exports, and closes unless that fails.
    void accept() override;

private:
    QWidget* makeChoices();
    const Sprite* sprite() const;
    ExportPlan plan() const;
    void takePlanOfSprite();
    void setExportOnSave(bool isOn);
    void preview();
    void display(const Result<Packing>& packing);

    Workbench m_bench;
    Picker* m_sprite;
    Picker* m_format;
    QLabel* m_description;
    QLineEdit* m_folder;
    ValueForm<PackOptions>* m_packing;
    QCheckBox* m_onSave;
    PackedView* m_view;
    QLabel* m_summary;
    QPushButton* m_export;
    QString m_outcome;
    Worker m_worker;
};

} // namespace sprout
