#pragma once

#include "app/MainWindow.h"
#include "gamecore/base/Random.h"

#include <QPointer>

class QFileDialog;
class QMenu;

namespace sprout {

/// Clicks, drags, types, undoes, imports and rewinds all over a window. It acts from a timer, so it carries on inside
/// menus and dialogs. It writes files only below `playground`.
class RandomUser {
public:
    /// `files` are what it imports and opens.
    RandomUser(MainWindow& window, QString playground, QStringList files, std::uint64_t seed);

    /// Returns once `actions` more are done and every dialog is closed.
    void act(int actions);
    int dialogsSeen() const { return m_dialogsSeen; }

private:
    void actOnce();
    void answer(QFileDialog& dialog);
    void choose(QMenu& menu);
    void useWindow();
    void useControl(QWidget& within);
    void undoOrRedo();
    void pressAnyKey();
    void triggerAction();
    void play();
    QPoint pointIn(const QWidget& widget);
    template <class List>
    auto anyOf(const List& list)
    {
        return std::data(list)[m_random.between(0, int(std::size(list)) - 1)];
    }

    MainWindow& m_window;
    QString m_playground;
    QStringList m_files;
    Random m_random;
    int m_actionsLeft = 0;
    int m_dialogsSeen = 0;
    QPointer<QWidget> m_dialog;
};

} // namespace sprout
