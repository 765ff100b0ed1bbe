#pragma once

#include <QStatusBar>

namespace sprout {

class Document;

/// Shows news, whether the project is saved, and whether the keys go to the game or to a dock.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const QWidget& gameView, const Document& document);
};

/// Shows news for a few seconds in the status bar of the window that `sender` belongs to, if it has one yet.
void announce(const QWidget& sender, const QString& news);

} // namespace sprout
