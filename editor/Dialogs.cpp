#include "editor/Dialogs.h"

#include "editor/theme/Controls.h"
#include "editor/theme/Theme.h"
#include "gamecore/base/Time.h"
#include "gamecore/base/Tr.h"

#include <QProgressDialog>
#include <QPushButton>
#include <QThread>
#include <QTimer>

namespace sprout {
namespace {

int showMessage(QWidget& parent, QMessageBox::Icon sign, const QString& text, const std::vector<Answer>& answers)
{
    applyTheme();
    QMessageBox box(sign, tr("Sprout Brawl"), text, QMessageBox::NoButton, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    QList<QPushButton*> buttons;
    for (const Answer& answer : answers)
        buttons.append(box.addButton(answer.label, answer.role));
    box.setDefaultButton(buttons.front());
    box.setEscapeButton(buttons.back());
    box.exec();
    return int(buttons.indexOf(box.clickedButton() ? box.clickedButton() : buttons.back()));
}

} // namespace

int ask(QWidget& parent, const QString& text, const std::vector<Answer>& answers)
{
    return showMessage(parent, QMessageBox::Warning, text, answers);
}

void tell(QWidget& parent, const QString& failure, const Problem& problem)
{
    showMessage(parent, QMessageBox::Critical, failure + "\n\n" + problem.message(),
                {{tr("OK"), QMessageBox::AcceptRole}});
}

bool waitFor(QWidget& parent, const QString& label, bool cancellable, const std::function<void(Progress&)>& job)
{
    Progress progress;
    const std::unique_ptr<QThread> thread(QThread::create([&] { job(progress); }));
    QEventLoop loop;
    QObject::connect(thread.get(), &QThread::finished, &loop, &QEventLoop::quit);
    thread->start();
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, &loop, &QEventLoop::quit);
    ticker.start(400ms);
    loop.exec(QEventLoop::ExcludeUserInputEvents);

    if (!thread->wait(1)) {
        applyTheme();
        QProgressDialog dialog({}, cancellable ? tr("Cancel") : QString(), 0, cancellable ? 100 : 0, &parent);
        dialog.setWindowTitle(tr("Sprout Brawl"));
        dialog.setLabel(makeCaption(label));
        dialog.setModal(true);
        dialog.setAutoReset(false);
        dialog.show();
        ticker.start(50ms);
        while (!thread->wait(1)) {
            if (!dialog.isVisible() && cancellable)
                progress.cancel();
            dialog.setValue(int(progress.fraction() * dialog.maximum()));
            loop.exec(dialog.isVisible() ? QEventLoop::AllEvents : QEventLoop::ExcludeUserInputEvents);
        }
    }
    return !progress.isCancelled();
}

} // namespace sprout
