#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/base/Progress.h"

#include <QMessageBox>

namespace sprout {

struct Answer {
    QString label;
    QMessageBox::ButtonRole role;
};

/// Shows plain text and returns the index of the answer chosen. Enter gives the first, and Esc the last.
int ask(QWidget& parent, const QString& text, const std::vector<Answer>& answers);

/// Says what could not be done, then the problem's file, place and cause.
void tell(QWidget& parent, const QString& failure, const Problem& problem);

/// Runs `job` on another thread and returns when it ends. Meanwhile the game goes on but input is held back; a job that
/// takes long shows its progress and, if `cancellable`, a Cancel button. Returns false if it was cancelled.
bool waitFor(QWidget& parent, const QString& label, bool cancellable, const std::function<void(Progress&)>& job);

} // namespace sprout
