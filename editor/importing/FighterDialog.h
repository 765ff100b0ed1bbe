#pragma once

#include "editor/form/FieldForm.h"
#include "gamecore/project/guess/FighterGuess.h"

#include <QDialog>

namespace sprout {

class PairPreview;

/// Shows what was guessed about a sprite as a fighter, to be corrected or accepted.
class FighterDialog : public QDialog {
    Q_OBJECT

public:
    FighterDialog(const Workbench& bench, Sprite sprite, QWidget* parent);

    Casting casting() const;

private:
    void preview(Use use);

    Sprite m_sprite;
    Use m_shown = Use::Idle;
    PairPreview* m_preview;
    ValueForm<Casting>* m_form;
};

} // namespace sprout
