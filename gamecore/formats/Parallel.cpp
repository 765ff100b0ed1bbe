#include "gamecore/formats/Parallel.h"

#include <QThread>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace sprout {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work)
{
    // A loop inside a loop finds the cores already busy.
    thread_local bool isNested = false;
    const std::size_t threads = isNested ? 1 : std::min(count, std::size_t(QThread::idealThreadCount()));

    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::size_t firstFailed = count;
    std::exception_ptr failure;
    const auto drain = [&] {
        const bool wasNested = std::exchange(isNested, isNested || threads > 1);
        for (std::size_t i = next++; i < count; i = next++) {
            try {
                work(i);
            } catch (...) {
                next = count;
                const std::scoped_lock lock(mutex);
                if (i < firstFailed) {
                    firstFailed = i;
                    failure = std::current_exception();
                }
            }
        }
        isNested = wasNested;
    };
    {
        std::vector<std::jthread> helpers;
        for (std::size_t i = 1; i < threads; ++i)
            helpers.emplace_back(drain);
        drain();
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace sprout
