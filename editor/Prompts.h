#pragma once

#include <QWidget>

namespace sprout {

// These open a dialog and return at once, so the game runs on. What is being edited may change before the answer comes.

/// `accepted` gets the name trimmed, and never an empty one.
void askForName(QWidget* parent, const QString& title, const QString& name,
                const std::function<void(const QString&)>& accepted);
void askForNumber(QWidget* parent, const QString& title, const QString& label, double value, double max,
                  const std::function<void(double)>& accepted);

} // namespace sprout
