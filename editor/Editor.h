#pragma once

#include "editor/document/Workbench.h"

#include <QList>
#include <QWidget>
#include <map>
#include <memory>

class QAction;
class QDockWidget;
class QMainWindow;

namespace sprout {

class ImportController;
class ProjectFiles;

/// The menus, status bar and docks around the game. While it is hidden, the window is just the game.
class Editor : public QObject {
    Q_OBJECT

public:
    /// `gameView` is what takes the keys in play. `windowActions` go into the View menu.
    Editor(QMainWindow& window, QWidget& gameView, const Workbench& bench, ProjectFiles& files, ImportController& art,
           const QList<QAction*>& windowActions);

    bool isShown() const { return m_shown; }
    void setShown(bool shown);
    /// Keeps the layout for the next start.
    void saveLayout();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Dock {
        QDockWidget* widget;
        Qt::DockWidgetArea area; ///< By default. Docks of one area are tabs, with the first in front.
    };

    void addDock(QDockWidget* dock, Qt::DockWidgetArea area);
    void addEditMenu(const Workbench& bench, QAction* save);
    void addViewMenu(const QList<QAction*>& windowActions);
    void resetLayout();
    /// Sizes the default layout so that the game fills its view, at full size where the window has room for that.
    void fitDocks();
    void updateTitleBars();
    void hideIfBehindTab(const QDockWidget& dock);
    void focusGame();

    QMainWindow& m_window;
    QWidget& m_gameView;
    std::vector<Dock> m_docks;
    /// The window shows these, but they must not outlive the workbench as its children would.
    std::vector<std::unique_ptr<QWidget>> m_widgets;
    /// The front dock of each area, for as long as the layout is the default one.
    std::map<Qt::DockWidgetArea, QDockWidget*> m_fronts;
    QAction* m_lock = nullptr;
    QByteArray m_layout;
    bool m_shown = false;
};

} // namespace sprout
