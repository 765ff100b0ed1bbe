#include "editor/Dialogs.h"

#include "editor/theme/Controls.h"
#include "editor/theme/Theme.h"
#include "gamecore/base/Time.h"
#include "gamecore/base/Tr.h"

#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QThread>
#include <QTimer>

namespace sprout {
namespace {

Answer showMessage(QWidget& parent, QMessageBox::Icon sign, const QString& text, const AnswerLabels& labels)
{
    applyTheme();
    QMessageBox box(sign, tr("Sprout Brawl"), text, QMessageBox::NoButton, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    const auto add = [&box](const QString& label, QMessageBox::ButtonRole role) {
        return label.isEmpty() ? nullptr : box.addButton(label, role);
    };
    QPushButton* accept = add(labels.accept, QMessageBox::AcceptRole);
    add(labels.discard, QMessageBox::DestructiveRole);
    QPushButton* cancel = add(labels.cancel, QMessageBox::RejectRole);
    box.setDefaultButton(accept ? accept : cancel);
    box.setEscapeButton(cancel ? cancel : accept);
    box.exec();
    const QAbstractButton* clicked = box.clickedButton();
    if (!clicked || clicked == cancel)
        return Answer::Cancel;
    return clicked == accept ? Answer::Accept : Answer::Discard;
}

} // namespace

Answer ask(QWidget& parent, const QString& text, const AnswerLabels& labels)
{
    return showMessage(parent, QMessageBox::Warning, text, labels);
}

void warn(QWidget& parent, const QString& text)
{
    showMessage(parent, QMessageBox::Warning, text, {.accept = tr("OK"), .cancel = {}});
}

void tell(QWidget& parent, const QString& failure, const Problem& problem)
{
    showMessage(parent, QMessageBox::Critical, failure + "\n\n" + problem.message(),
                {.accept = tr("OK"), .cancel = {}});
}

QString someOf(const QStringList& lines)
{
    constexpr qsizetype shown = 8;
    const QString first = lines.mid(0, shown).join(u'\n');
    return lines.size() > shown ? tr("%1\nand %2 more").arg(first, QString::number(lines.size() - shown)) : first;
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

DialogButtons::DialogButtons(QDialog& dialog, const QString& accept, const QString& cancel)
    : QDialogButtonBox(&dialog), m_accept(addButton(accept, AcceptRole))
{
    addButton(cancel, RejectRole);
    m_accept->setDefault(true);
    connect(this, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(this, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
}

} // namespace sprout
