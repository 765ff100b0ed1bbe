#pragma once

#include <QStatusBar>

namespace sprout {

class ProjectFiles;

/// Shows news of the project's files, whether it is saved, and whether the keys go to the game or to a dock.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const QWidget& gameView, const ProjectFiles& files);
};

} // namespace sprout
