#pragma once

#include "editor/document/Workbench.h"
#include "editor/theme/Icons.h"
#include "editor/transport/Follower.h"
#include "editor/transport/Scrubber.h"
#include "gamecore/scenes/base/Display.h"

#include <QWidget>

class QBoxLayout;
class QGridLayout;
class QLabel;
class QMenu;
class QToolButton;

namespace sprout {

/// Under the game view: pause, step and rewind the fight, loop a take of it, and compare two tunings on it.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(SessionFinder session, ContentSource& source, Display& display, const Workbench& bench);

    /// All its actions, for the menu bar.
    QMenu* menu() const { return m_menu; }
    /// Switched off, it hides and leaves the game playing live with the document's content.
    void setActive(bool active);
    /// Call after each tick of the game.
    void follow();
    void pick(const Origin& origin);

signals:
    /// Each control catches up. It comes after every tick, so no action is enabled for a session or a take that has
    /// gone.
    void refreshing();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Caption {
        QToolButton* button;
        int width; ///< That it adds to the button.
    };

    void addPlayControls(QBoxLayout& row);
    void addTakeControls(QBoxLayout& row);
    void addComparisonControls(QBoxLayout& row);
    void addViewControls(QBoxLayout& row);
    /// Captions show in the order added, as far as the bar has room.
    QAction* addButton(QBoxLayout& row, QAction* action, const QString& caption = {});
    /// An action on the running session, disabled while there is none, or if it `needsTake` while that has none.
    QAction* sessionAction(Icon picture, const QString& text, const QKeySequence& shortcut,
                           const std::function<void(Session&)>& act, bool needsTake = false);
    /// Puts an action in the menu, and makes its shortcut work anywhere in the window.
    QAction* offer(QAction* action);
    void markIn(Session& session);
    void markOut(Session& session);
    void takeLastHit(Session& session);
    /// Sets a new take going.
    void playTake(Session& session);
    void pin();
    void playPinned(bool a);
    /// Likewise, and says so.
    void compare(bool a);
    void refresh();
    void refreshPosition();

    SessionFinder m_session;
    Display& m_display;
    Workbench m_bench;
    ContentPtr m_pinned; ///< A. The document holds B.
    Follower m_follower;
    QMenu* m_menu;
    QGridLayout* m_grid;
    Scrubber* m_scrubber;
    QLabel* m_time;
    std::vector<Caption> m_captions;
    int m_bareWidth = 0; ///< Without captions or the scrubber.
    QAction* m_play = nullptr;
    QAction* m_follows = nullptr;
    std::optional<std::tuple<int, int, bool>> m_shownPosition; ///< With the end of the track, and whether it is paused.
};

} // namespace sprout
