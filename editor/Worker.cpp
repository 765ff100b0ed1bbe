#include "editor/Worker.h"

#include "gamecore/base/Time.h"

#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

namespace sprout {

Worker::Worker(QObject* parent) : QObject(parent)
{
    m_pool.setMaxThreadCount(1);
}

Worker::~Worker()
{
    if (m_progress)
        m_progress->cancel();
    m_pool.waitForDone();
}

void Worker::cancel()
{
    if (const std::shared_ptr<Progress> progress = std::exchange(m_progress, nullptr)) {
        progress->cancel();
        emit stopped();
    }
}

std::shared_ptr<Progress> Worker::begin()
{
    cancel();
    return m_progress = std::make_shared<Progress>();
}

bool Worker::end(const Progress& progress)
{
    if (progress.isCancelled())
        return false;
    m_progress.reset();
    emit stopped();
    return true;
}

Worker& workerWithProgress(QWidget* window, const QString& text)
{
    constexpr int steps = 1000;
    auto* dialog = new QProgressDialog({}, Worker::tr("Cancel"), 0, steps, window);
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    dialog->setLabel(label);
    dialog->setWindowTitle(Worker::tr("Working"));
    dialog->setMinimumWidth(360);
    dialog->setMinimumDuration(300);
    dialog->setAutoReset(false);

    auto* worker = new Worker(dialog);
    auto* timer = new QTimer(dialog);
    timer->callOnTimeout(dialog, [=] { dialog->setValue(int(worker->fraction() * steps)); });
    timer->start(50ms);
    QObject::connect(dialog, &QProgressDialog::canceled, worker, &Worker::cancel);
    QObject::connect(
        worker, &Worker::stopped, dialog,
        [=] {
            timer->stop();
            dialog->reset();
            dialog->hide();
            // A cancelled job may take a moment to notice, and the window must not wait for it.
            worker->run([](Progress&) { return 0; }, [dialog](int) { dialog->deleteLater(); });
        },
        Qt::SingleShotConnection);
    return *worker;
}

} // namespace sprout
