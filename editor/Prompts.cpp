#include "editor/Prompts.h"

#include "gamecore/base/Tr.h"

#include <QInputDialog>

namespace sprout {
namespace {

QInputDialog* makePrompt(QWidget* parent, const QString& title, const QString& label)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    return dialog;
}

} // namespace

void askForName(QWidget* parent, const QString& title, const QString& name,
                const std::function<void(const QString&)>& accepted)
{
    QInputDialog* dialog = makePrompt(parent, title, tr("Name:"));
    dialog->setTextValue(name);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, [accepted](const QString& text) {
        if (!text.simplified().isEmpty())
            accepted(text.simplified());
    });
    dialog->open();
}

void askForNumber(QWidget* parent, const QString& title, const QString& label, double value, double max,
                  const std::function<void(double)>& accepted)
{
    QInputDialog* dialog = makePrompt(parent, title, label);
    dialog->setDoubleRange(0.01, max);
    dialog->setDoubleValue(value);
    QObject::connect(dialog, &QInputDialog::doubleValueSelected, parent, accepted);
    dialog->open();
}

} // namespace sprout
