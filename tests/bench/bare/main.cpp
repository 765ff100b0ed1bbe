// The least that a Qt game can cost: a window that copies one 720p image 60 times a second.

#include <QApplication>
#include <QElapsedTimer>
#include <QPainter>
#include <QTimer>
#include <QWidget>

namespace {

class BareWindow : public QWidget {
public:
    BareWindow()
    {
        m_image.fill(0xff70b0f0);
        resize(m_image.size());
        setAttribute(Qt::WA_OpaquePaintEvent);
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.callOnTimeout([this] {
            m_timer.start(std::max(int(++m_frames * 1000 / 60 - m_clock.elapsed()), 0));
            update();
        });
        m_clock.start();
        m_timer.start(0);
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).drawImage(0, 0, m_image); }

    QImage m_image{1280, 720, QImage::Format_RGB32};
    QTimer m_timer;
    QElapsedTimer m_clock;
    qint64 m_frames = 0;
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    BareWindow window;
    window.show();
    return QApplication::exec();
}
