#pragma once

#include <QMenu>

namespace sprout {

class ProjectFiles;

class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(QWidget& window, ProjectFiles& files);

    /// Adds commands that bring things in or take them out, after those that save.
    void addTransfers(const QList<QAction*>& actions);
    QAction* saveAction() const { return m_save; }

private:
    QAction* m_save;
    QAction* m_afterTransfers;
};

} // namespace sprout
