#pragma once

#include "editor/dialogs/JobDialog.h"
#include "gamecore/base/Time.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QPointer>
#include <QTest>
#include <QThread>
#include <QTimer>

namespace sprout {

/// Lets what the last action set off run its course: its jobs, and its dialogs, which something else must answer.
/// `within` is the dialog that the action was taken in, if any.
inline void settle(const QWidget* within = nullptr)
{
    const auto isIdle = [within] {
        const QWidget* modal = QApplication::activeModalWidget();
        const auto isBusy = [](const QWidget* window) { return JobDialog::isBusy(*window); };
        return (!modal || modal == within || modal->inherits("QInputDialog")) &&
               std::ranges::none_of(QApplication::topLevelWidgets(), isBusy);
    };
    // Unlike Qt Test's waits, this leaves a closed dialog alive for the test that still holds it.
    for (const QDeadlineTimer deadline(60s); !isIdle() && !deadline.hasExpired(); QThread::usleep(200))
        QApplication::processEvents();
    QVERIFY(isIdle());
}

/// Calls `work` once, with the next modal dialog of its type. One that `work` leaves open is cancelled.
template <class Dialog>
class NextDialog {
public:
    explicit NextDialog(const std::function<void(Dialog&)>& work)
    {
        m_timer.callOnTimeout([this, work] {
            if (const QPointer dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
                m_timer.stop();
                work(*dialog);
                if (dialog && dialog->isVisible())
                    settle(dialog);
                if (dialog && dialog->isVisible())
                    dialog->reject();
            }
        });
        m_timer.start(5);
    }
    bool hasCome() const { return !m_timer.isActive(); }

private:
    QTimer m_timer;
};

/// Clicks the button whose text starts with `text`, once it is enabled.
inline void clickButton(const QWidget& within, const QString& text)
{
    for (QAbstractButton* button : within.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().startsWith(text)) {
            QTRY_VERIFY(button->isEnabled());
            const bool isInDialog = QApplication::activeModalWidget();
            QTest::mouseClick(button, Qt::LeftButton);
            if (!isInDialog)
                settle();
            return;
        }
    }
    QFAIL(qPrintable("There is no button " + text));
}

/// Types over what the control with this object name holds.
inline void typeInto(const QWidget& within, const char* name, const QString& text)
{
    auto* control = within.findChild<QWidget*>(name);
    control = control->focusProxy() ? control->focusProxy() : control;
    QTest::keyClick(control, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(control, text);
}

/// Drags files over the window, and lets go.
inline void sendDrop(QWidget& window, const QStringList& paths)
{
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({9, 9}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&window, &enter);
    QDropEvent drop({9, 9}, enter.possibleActions(), &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&window, &drop);
    QVERIFY(enter.isAccepted() && drop.dropAction() == Qt::CopyAction);
}

/// The same, and lets the window take them.
inline void dropFiles(QWidget& window, const QStringList& paths)
{
    sendDrop(window, paths);
    settle();
}

} // namespace sprout
