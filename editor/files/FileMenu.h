#pragma once

#include <QMenu>

namespace sprout {

class ProjectFiles;

class FileMenu : public QMenu {
    Q_OBJECT

public:
    /// `transfers` are the commands that bring things in or take them out.
    FileMenu(QWidget& window, ProjectFiles& files, const QList<QAction*>& transfers);

    QAction* saveAction() const { return m_save; }

private:
    QAction* m_save;
};

} // namespace sprout
