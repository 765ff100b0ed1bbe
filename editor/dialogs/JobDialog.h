#pragma once

#include "editor/dialogs/Dialogs.h"
#include "editor/theme/Icons.h"
#include "gamecore/base/Job.h"

#include <QDialog>
#include <QTimer>
#include <optional>

namespace sprout {

struct JobNotes {
    QString label;   ///< "Opening…"
    QString failure; ///< "The project cannot be opened."
    enum { Cancellable, Unstoppable, InBackground } manner = Cancellable;
};

/// A job that the user has asked for. If it takes long this shows its progress, and unless it is in the background
/// holds the rest of the window back. It deletes itself afterwards.
class JobDialog : public QDialog {
    Q_OBJECT

public:
    /// As Job::start(). `done` gets nothing if the user has cancelled, or has been told why the work failed.
    template <class Work, class Done>
    static void run(QWidget& parent, const JobNotes& notes, Work work, const Done& done)
    {
        auto* dialog = new JobDialog(parent, notes);
        dialog->m_giveUp = [done] { done(std::nullopt); };
        dialog->m_job.start(std::move(work), [dialog, done, &parent](auto result) {
            dialog->finish();
            result ? done(*std::move(result))
                   : tell(parent, dialog->m_notes.failure, result.problem(), dialog->m_giveUp);
        });
    }

    /// Whether a job that is not in the background is under way in the window.
    static bool isBusy(const QWidget& window);

    void reject() override;

private:
    JobDialog(QWidget& parent, const JobNotes& notes);
    void finish();

    JobNotes m_notes;
    Then m_giveUp;
    QTimer m_ticker;
    Job m_job;
};

/// Runs `command` now, or else once the window's present job and dialogs are over.
void whenIdle(QWidget& window, const Then& command);

/// An action whose shortcut works anywhere in the window, and which waits its turn as in whenIdle().
QAction* makeCommand(QWidget& window, std::optional<Icon> picture, const QString& text, const QKeySequence& shortcut,
                     const Then& command);

} // namespace sprout
