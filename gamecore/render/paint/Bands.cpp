#include "gamecore/render/paint/Bands.h"

#include <QThreadPool>
#include <atomic>
#include <thread>

namespace sprout {
namespace {

/// QPainter's own fills wait on the global pool, so bands must not fill it.
QThreadPool& bandPool()
{
    static QThreadPool pool;
    return pool;
}

} // namespace

void paintInBands(QImage& target, int threads, const std::function<void(QPainter&, const QRect&)>& draw)
{
    uchar* const bits = target.bits();
    const int bands = (target.height() + bandHeight - 1) / bandHeight;
    std::atomic<int> nextBand = 0;
    const auto work = [&] {
        for (int band = nextBand++; band < bands; band = nextBand++) {
            const int top = target.height() * band / bands;
            const QRect area(0, top, target.width(), target.height() * (band + 1) / bands - top);
            QImage part(bits + top * target.bytesPerLine(), area.width(), area.height(), target.bytesPerLine(),
                        target.format());
            QPainter painter(&part);
            painter.translate(0, -top);
            draw(painter, area);
        }
    };
    // This thread takes every band that no other has begun, so a busy machine costs no waiting.
    std::atomic<int> finished = 0;
    std::vector<std::unique_ptr<QRunnable>> helpers;
    for (int i = 1; i < threads; ++i) {
        helpers.emplace_back(QRunnable::create([&] {
            work();
            ++finished;
        }));
        helpers.back()->setAutoDelete(false);
        bandPool().start(helpers.back().get());
    }
    work();
    const auto begun =
        std::ranges::count_if(helpers, [](const auto& helper) { return !bandPool().tryTake(helper.get()); });
    // What is left is less than a band, and waking from sleep can take as long.
    while (finished < begun)
        std::this_thread::yield();
}

int paintThreads()
{
    static const int threads = std::clamp(QThread::idealThreadCount(), 1, 4);
    return threads;
}

} // namespace sprout
