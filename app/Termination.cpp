#include "app/Termination.h"

#include <QGuiApplication>
#include <QSocketNotifier>
#include <array>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace sprout {

namespace {

constexpr std::array endingSignals{SIGTERM, SIGINT, SIGHUP};

/// A handler can do next to nothing, so it sends the signal's number through this to the event loop.
std::array signalPipe{-1, -1};

/// Qt calls exit() when the display goes, which destroys this before anything static.
thread_local struct LastWords {
    std::function<void()> say;

    ~LastWords()
    {
        if (say)
            say();
    }
} lastWordsOfThread;

void handleEndingSignals(void (*handler)(int))
{
    // A second signal ends a program that hangs.
    struct sigaction action = {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART | SA_RESETHAND;
    for (const int number : endingSignals) {
        // As under nohup.
        if (struct sigaction before = {}; sigaction(number, nullptr, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(number, &action, nullptr);
    }
}

} // namespace

Termination::Termination(std::function<void()> lastWords)
{
    lastWordsOfThread.say = std::move(lastWords);
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, [] { lastWordsOfThread.say(); });
    if (pipe2(signalPipe.data(), O_CLOEXEC) != 0)
        return;
    connect(new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, this), &QSocketNotifier::activated, this, [] {
        lastWordsOfThread.say();
        if (int number = 0; read(signalPipe[0], &number, sizeof number) > 0)
            raise(number);
    });
    handleEndingSignals(
        [](int number) { [[maybe_unused]] const auto sent = write(signalPipe[1], &number, sizeof number); });
}

Termination::~Termination()
{
    handleEndingSignals(SIG_DFL);
    lastWordsOfThread.say = nullptr;
}

} // namespace sprout
