#pragma once

#include "editor/Editor.h"
#include "editor/art/ArtDesk.h"
#include "editor/files/ProjectFiles.h"

#include <QDockWidget>
#include <QMainWindow>

namespace sprout {

/// Two fighters, a shot and two shakes. The second step of "pip"'s clip "attack" fires the shot and hits with "heavy".
ContentPtr smallContent();

/// The real editor in a 1366x768 window, around a stand-in for the game that notes what it is asked.
struct EditorRig : GameLink {
    explicit EditorRig(ContentPtr builtIn = smallContent());

    void fireShake(Id shake) override { fired.push_back(shake); }
    void playSound(Id sound) override { played.push_back(sound); }
    void playAs(Id fighter) override { playedAs = fighter; }

    /// Brings the dock with this title to the front.
    QDockWidget& showDock(const QString& title);
    void setStrength(double strength);
    /// Of the shake "hit".
    double strength() const { return document.content().shakes.find("hit")->strength; }

    std::vector<Id> fired;
    std::vector<Id> played;
    Id playedAs;
    Document document;
    Selection selection;
    QMainWindow window;
    QWidget* view = new QWidget;
    ProjectFiles files{document, window};
    ArtDesk art{window, {document, selection, *this}, files};
    Editor editor{window, *view, {document, selection, *this}, files, art, {}};
};

/// Answers the next modal dialogs in turn: a message box by a button's text, and a file dialog with a path. A dialog
/// that comes after the last reply is cancelled.
class Replies {
public:
    Replies(std::initializer_list<QString> replies);

    /// The text of each dialog so far.
    QStringList seen;

private:
    void answer();

    QStringList m_replies;
    QTimer m_timer;
};

} // namespace sprout
