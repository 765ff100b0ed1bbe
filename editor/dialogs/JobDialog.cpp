#include "editor/dialogs/JobDialog.h"

#include "editor/theme/Controls.h"
#include "editor/theme/Theme.h"
#include "gamecore/base/Time.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QProgressBar>
#include <QVBoxLayout>

namespace sprout {

JobDialog::JobDialog(QWidget& parent, const JobNotes& notes) : QDialog(&parent), m_notes(notes)
{
    setWindowTitle(tr("Sprout Brawl"));
    setAttribute(Qt::WA_ShowWithoutActivating, notes.manner == JobNotes::InBackground);
    setModal(notes.manner != JobNotes::InBackground);
    auto* bar = new QProgressBar;
    bar->setMaximum(notes.manner == JobNotes::Unstoppable ? 0 : 100);
    bar->setMinimumWidth(280);
    auto* column = new QVBoxLayout(this);
    column->addWidget(makeCaption(notes.label));
    column->addWidget(bar);
    if (notes.manner != JobNotes::Unstoppable) {
        auto* buttons = new QDialogButtonBox;
        buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
        connect(buttons, &QDialogButtonBox::rejected, this, &JobDialog::reject);
        column->addWidget(buttons);
    }
    m_ticker.callOnTimeout(this, [this, bar] {
        applyTheme();
        show();
        bar->setValue(int(m_job.fractionDone() * bar->maximum()));
        m_ticker.start(50ms);
    });
    m_ticker.start(400ms);
}

bool JobDialog::isBusy(const QWidget& window)
{
    return std::ranges::any_of(window.findChildren<JobDialog*>(),
                               [](const JobDialog* each) { return each->isModal() && each->m_job.isRunning(); });
}

void JobDialog::reject()
{
    if (m_notes.manner == JobNotes::Unstoppable || !m_job.isRunning())
        return;
    m_job.cancel();
    finish();
    m_giveUp();
}

void JobDialog::finish()
{
    m_ticker.stop();
    hide();
    deleteLater();
}

void whenIdle(QWidget& window, const Then& command)
{
    if (JobDialog::isBusy(window) || QApplication::activeModalWidget())
        QTimer::singleShot(20ms, &window, [&window, command] { whenIdle(window, command); });
    else
        command();
}

QAction* makeCommand(QWidget& window, std::optional<Icon> picture, const QString& text, const QKeySequence& shortcut,
                     const Then& command)
{
    QAction* action = makeAction(&window, picture, text, shortcut, [&window, command] { whenIdle(window, command); });
    action->setShortcutContext(Qt::WindowShortcut);
    action->setAutoRepeat(false);
    return action;
}

} // namespace sprout
