#pragma once

#include "editor/form/FieldForm.h"
#include "gamecore/base/Job.h"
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

    /// Exports, and closes unless that fails.
    void accept() override;

private:
    QWidget* makeChoices();
    const Sprite* sprite() const;
    ExportPlan plan() const;
    /// Whether the format and folder are those that the sprite is exported to on every save.
    bool isKeptPlan() const;
    void takePlanOfSprite();
    void setExportOnSave(bool isOn);
    void finish(const QString& name, const ExportPlan& wanted);
    void preview();
    void display(const Result<Packing>& packing);

    Workbench m_bench;
    Picker* m_sprite;
    Picker* m_format;
    QLabel* m_description;
    QLineEdit* m_folder;
    ValueForm<PackOptions>* m_packing;
    QCheckBox* m_onSave;
    QCheckBox* m_example;
    PackedView* m_view;
    QLabel* m_summary;
    QPushButton* m_export;
    Job m_job;
};

} // namespace sprout
