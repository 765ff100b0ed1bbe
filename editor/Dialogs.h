#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/base/Progress.h"
#include "gamecore/base/Tr.h"

#include <QDialogButtonBox>

namespace sprout {

enum class Answer { Accept, Discard, Cancel };

/// The labels of a question's buttons. An empty one is left out.
struct AnswerLabels {
    QString accept;
    QString discard; ///< For the answer that loses something.
    QString cancel = tr("Cancel");
};

/// Shows plain text. Enter never discards, and Esc gives Cancel.
Answer ask(QWidget& parent, const QString& text, const AnswerLabels& labels);

void warn(QWidget& parent, const QString& text);

/// Says what could not be done, then the problem's file, place and cause.
void tell(QWidget& parent, const QString& failure, const Problem& problem);

/// The first few of `lines`, one under the other, and how many more there are.
QString someOf(const QStringList& lines);

/// Runs `job` on another thread and returns when it ends. Meanwhile the game goes on but input is held back; a job that
/// takes long shows its progress and, if `cancellable`, a Cancel button. Returns false if it was cancelled.
bool waitFor(QWidget& parent, const QString& label, bool cancellable, const std::function<void(Progress&)>& job);

/// The two buttons that accept and reject a dialog. Enter presses the first.
class DialogButtons : public QDialogButtonBox {
public:
    DialogButtons(QDialog& dialog, const QString& accept, const QString& cancel = sprout::tr("Cancel"));

    QPushButton* acceptButton() const { return m_accept; }

private:
    QPushButton* m_accept;
};

} // namespace sprout
