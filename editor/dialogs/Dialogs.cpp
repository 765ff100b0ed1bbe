#include "editor/dialogs/Dialogs.h"

#include "editor/theme/Theme.h"

#include <QInputDialog>
#include <QPushButton>

namespace sprout {

namespace {

QInputDialog* makePrompt(QWidget* parent, const QString& title, const QString& label)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    return dialog;
}

} // namespace

void inTurn(std::size_t count, const std::function<void(std::size_t, const Then&)>& step, const Then& then,
            std::size_t first)
{
    first == count ? then() : step(first, [=] { inTurn(count, step, then, first + 1); });
}

void openDialog(QDialog* dialog, const std::function<void(bool)>& finished)
{
    applyTheme();
    const auto finish = [dialog, finished](int result) {
        if (finished)
            finished(result == QDialog::Accepted);
        dialog->deleteLater();
    };
    QObject::connect(dialog, &QDialog::finished, dialog, finish, Qt::SingleShotConnection);
    dialog->setModal(true);
    dialog->show();
}

void ask(QWidget& parent, const QString& text, const AnswerLabels& labels, const std::function<void(Answer)>& answered,
         QMessageBox::Icon sign)
{
    auto* box = new QMessageBox(sign, tr("Sprout Brawl"), text, QMessageBox::NoButton, &parent);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    const auto add = [box](const QString& label, QMessageBox::ButtonRole role) {
        return label.isEmpty() ? nullptr : box->addButton(label, role);
    };
    QPushButton* accept = add(labels.accept, QMessageBox::AcceptRole);
    add(labels.discard, QMessageBox::DestructiveRole);
    QPushButton* cancel = add(labels.cancel, QMessageBox::RejectRole);
    box->setDefaultButton(accept ? accept : cancel);
    box->setEscapeButton(cancel ? cancel : accept);
    openDialog(box, [=](bool) {
        const QAbstractButton* clicked = box->clickedButton();
        answered(!clicked || clicked == cancel ? Answer::Cancel : clicked == accept ? Answer::Accept : Answer::Discard);
    });
}

void confirm(QWidget& parent, const QString& text, const AnswerLabels& labels, const Then& then)
{
    ask(parent, text, labels, [then](Answer answer) { answer != Answer::Cancel ? then() : void(); });
}

void warn(QWidget& parent, const QString& text, const Then& then)
{
    ask(parent, text, {.accept = tr("OK"), .cancel = {}}, [then](Answer) { then(); });
}

void tell(QWidget& parent, const QString& failure, const Problem& problem, const Then& then)
{
    ask(
        parent, failure + "\n\n" + problem.message(), {.accept = tr("OK"), .cancel = {}}, [then](Answer) { then(); },
        QMessageBox::Critical);
}

void askForName(QWidget* parent, const QString& title, const QString& name,
                const std::function<void(const QString&)>& accepted)
{
    QInputDialog* dialog = makePrompt(parent, title, tr("Name:"));
    dialog->setTextValue(name);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, [accepted](const QString& text) {
        if (!text.simplified().isEmpty())
            accepted(text.simplified());
    });
    openDialog(dialog);
}

void askForNumber(QWidget* parent, const QString& title, const QString& label, double value, double max,
                  const std::function<void(double)>& accepted)
{
    QInputDialog* dialog = makePrompt(parent, title, label);
    dialog->setDoubleRange(0.01, max);
    dialog->setDoubleValue(value);
    QObject::connect(dialog, &QInputDialog::doubleValueSelected, parent, accepted);
    openDialog(dialog);
}

void askForFiles(QWidget& parent, const FileRequest& request, const std::function<void(const QStringList&)>& chosen)
{
    auto* dialog = new QFileDialog(&parent, request.title, request.start, request.filter);
    dialog->setFileMode(request.mode);
    dialog->setAcceptMode(request.mode == QFileDialog::AnyFile ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog->setOptions(QFileDialog::DontConfirmOverwrite | QFileDialog::HideNameFilterDetails);
    dialog->setOption(QFileDialog::ShowDirsOnly, request.mode == QFileDialog::Directory);
    openDialog(dialog, [dialog, chosen](bool isAccepted) {
        if (isAccepted && !dialog->selectedFiles().isEmpty())
            chosen(dialog->selectedFiles());
    });
}

QString someOf(const QStringList& lines)
{
    constexpr qsizetype shown = 8;
    const QString first = lines.mid(0, shown).join(u'\n');
    return lines.size() > shown ? tr("%1\nand %2 more").arg(first, QString::number(lines.size() - shown)) : first;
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
