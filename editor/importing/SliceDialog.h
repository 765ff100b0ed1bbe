#pragma once

#include "editor/form/FieldForm.h"
#include "editor/importing/CuttingFields.h"
#include "editor/importing/SliceChoice.h"
#include "editor/importing/SliceDraft.h"
#include "gamecore/base/Job.h"
#include "gamecore/project/guess/PackGuess.h"

#include <QDialog>

class QComboBox;
class QPushButton;

namespace sprout {

class KeyPicker;
class LineNames;
class PictureList;
class SliceView;

/// Shows how a sheet or a pack will be cut, and lets the user correct it: for all its pictures or for one. The rows of
/// a lone sheet are named as clips.
class SliceDialog : public QDialog {
    Q_OBJECT

public:
    /// `draft` is of the first of the offers, and has been cut: by a guess, if `isGuess`.
    SliceDialog(const Workbench& bench, std::vector<PackOffer> offers, SliceDraft draft, SliceTask task, bool isGuess,
                QWidget* parent);

    SliceChoice choice() const;

private:
    QWidget* makePackColumn();
    QWidget* makeSettingsColumn();
    void openOffer(int index);
    void setSlicing(Slicing slicing);
    void setKey(const ColourKey& key);
    void setRead(int picture, bool isRead);
    void guessGrid();
    void cut();
    /// Works out a new draft away from the window's thread.
    void redraft(const std::function<SliceDraft(Progress&)>& work);
    void display();
    void displayChosen();

    std::vector<PackOffer> m_offers;
    SliceDraft m_draft;
    bool m_isGuess; ///< The slicing has not been corrected, so another key colour gives another guess.
    QMap<QString, Slicing> m_guessedExceptions;
    QMap<QString, Slicing> m_typedExceptions;
    SliceView* m_view;
    PictureList* m_pictures;
    QWidget* m_packColumn = nullptr;
    QWidget* m_settingsColumn = nullptr;
    ValueForm<Cutting>* m_form;
    KeyPicker* m_key;
    QLabel* m_namesHeading;
    LineNames* m_names;
    QLabel* m_summary;
    QLabel* m_leftOut;
    QPushButton* m_accept;
    Job m_job;
};

} // namespace sprout
