#pragma once

#include "editor/Worker.h"
#include "editor/form/ValueForm.h"
#include "editor/importing/SliceChoice.h"
#include "gamecore/formats/slicing/Slicing.h"

#include <QDialog>

class QPushButton;

namespace sprout {

class LineNames;
class SliceView;

/// Shows how a plain sheet will be cut, starting from a guess, and lets the user correct it and name rows as clips.
class SliceDialog : public QDialog {
    Q_OBJECT

public:
    /// For a sprite that `isNew` the key colour is guessed and rows are offered as clips. Otherwise it starts from how
    /// `source` is cut now.
    SliceDialog(const Workbench& bench, QImage sheet, const Source& source, bool isNew, QWidget* parent);

    SliceChoice choice() const;

private:
    struct Cut {
        QImage keyed;
        Slices slices;
    };

    QLayout* makeKeyRow();
    void setKey(const ColourKey& key);
    void guessGrid();
    void cut(const Slicing& slicing);
    void display(const Cut& cut);

    QImage m_sheet;
    QImage m_keyed; ///< Null while the key colour is yet to be applied.
    Source m_source;
    bool m_isGuess = false; ///< The grid has not been corrected, so another key colour gives another guess.
    SliceView* m_view;
    ValueForm<Slicing>* m_form;
    LineNames* m_names;
    QLabel* m_summary;
    QAction* m_pickKey = nullptr;
    QAction* m_clearKey = nullptr;
    QPushButton* m_accept;
    Worker m_worker;
};

} // namespace sprout
