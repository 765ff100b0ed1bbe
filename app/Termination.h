#pragma once

#include <QObject>
#include <functional>

namespace sprout {

/// While it lives, calls `lastWords` on this thread when the program is ended from outside: by SIGTERM, SIGINT or
/// SIGHUP, by logging out, or by losing its display. There can be only one.
class Termination : public QObject {
public:
    explicit Termination(std::function<void()> lastWords);
    ~Termination() override;
    Q_DISABLE_COPY_MOVE(Termination)
};

} // namespace sprout
