#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/base/Tr.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMessageBox>
#include <functional>

namespace sprout {

// These open a dialog and return at once, so the game runs on. What is being edited may change before the answer comes,
// so what follows finds its target again by id. A dialog goes with its parent, and then nothing follows.

/// What to do next. By default, nothing.
class Then : public std::function<void()> {
public:
    using function::function;
    Then() : function([] {}) {}
};

/// Calls `step` with each index below `count`, each once the one before has called its `next`, and then `then`.
void inTurn(std::size_t count, const std::function<void(std::size_t, const Then& next)>& step, const Then& then,
            std::size_t first = 0);

/// Takes over the dialog, and deletes it once `finished` has been told whether it was accepted.
void openDialog(QDialog* dialog, const std::function<void(bool)>& finished = {});

enum class Answer { Accept, Discard, Cancel };

/// The labels of a question's buttons. An empty one is left out.
struct AnswerLabels {
    QString accept;
    QString discard; ///< For the answer that loses something.
    QString cancel = tr("Cancel");
};

/// Shows plain text. Enter never discards, and Esc gives Cancel.
void ask(QWidget& parent, const QString& text, const AnswerLabels& labels, const std::function<void(Answer)>& answered,
         QMessageBox::Icon sign = QMessageBox::Warning);
/// Goes on unless the answer is Cancel.
void confirm(QWidget& parent, const QString& text, const AnswerLabels& labels, const Then& then);
void warn(QWidget& parent, const QString& text, const Then& then = {});
/// Says what could not be done, then the problem's file, place and cause.
void tell(QWidget& parent, const QString& failure, const Problem& problem, const Then& then = {});

/// `accepted` gets the name trimmed, and never an empty one.
void askForName(QWidget* parent, const QString& title, const QString& name,
                const std::function<void(const QString&)>& accepted);
void askForNumber(QWidget* parent, const QString& title, const QString& label, double value, double max,
                  const std::function<void(double)>& accepted);

struct FileRequest {
    QFileDialog::FileMode mode =
        QFileDialog::ExistingFile; ///< AnyFile names one to save, and asks nothing if it exists.
    QString title;
    QString start;
    QString filter;
};

/// `chosen` gets at least one path.
void askForFiles(QWidget& parent, const FileRequest& request, const std::function<void(const QStringList&)>& chosen);

/// The first few of `lines`, one under the other, and how many more there are.
QString someOf(const QStringList& lines);

/// The two buttons that accept and reject a dialog. Enter presses the first.
class DialogButtons : public QDialogButtonBox {
public:
    DialogButtons(QDialog& dialog, const QString& accept, const QString& cancel = sprout::tr("Cancel"));

    QPushButton* acceptButton() const { return m_accept; }

private:
    QPushButton* m_accept;
};

} // namespace sprout
