#pragma once

#include "editor/Editor.h"
#include "editor/art/ImportController.h"
#include "editor/files/ProjectFiles.h"

#include <QDockWidget>
#include <QMainWindow>

namespace sprout {

/// Two fighters, a shot and two shakes. The second step of "pip"'s clip "attack" fires the shot and hits with "heavy".
ContentPtr smallContent();

/// The commands of ProjectFiles, each run to its end. They say whether they got done.
struct WaitingFiles {
    bool resume()
    {
        return run([this](const Then&) { files.resume(); });
    }
    bool newProject() { return run(std::bind_front(&ProjectFiles::newProject, &files)); }
    bool open(const QString& path) { return run(std::bind_front(&ProjectFiles::open, &files, path)); }
    bool save() { return run(std::bind_front(&ProjectFiles::save, &files)); }
    bool saveAs(const QString& folder) { return run(std::bind_front(&ProjectFiles::saveAs, &files, folder)); }
    bool writeToAssets(const QString& assets)
    {
        return run(std::bind_front(&ProjectFiles::writeToAssets, &files, assets));
    }
    bool close() { return run(std::bind_front(&ProjectFiles::close, &files)); }
    bool checkDisk()
    {
        return run([this](const Then&) { files.checkDisk(); });
    }
    static bool run(const std::function<void(const Then&)>& command);

    ProjectFiles files;
};

/// The real editor in a 1366x768 window, around a stand-in for the game that notes what it is asked.
struct EditorRig : GameLink {
    explicit EditorRig(ContentPtr builtIn = smallContent());

    void fireShake(Id shake) override { fired.push_back(shake); }
    void playSound(Id sound) override { played.push_back(sound); }
    void playAs(Id fighter) override { playedAs = fighter; }
    void perform(Id /*fighter*/, Id move) override { performed = move; }

    /// Brings the dock with this title to the front.
    QDockWidget& showDock(const QString& title);
    void setStrength(double strength);
    /// Of the shake "hit".
    double strength() const { return document.content().shakes.find("hit")->strength; }

    std::vector<Id> fired;
    std::vector<Id> played;
    Id playedAs;
    Id performed;
    Document document;
    Selection selection;
    QMainWindow window;
    QWidget* view = new QWidget;
    WaitingFiles files{{document, window}};
    ImportController art{window, {document, selection, *this}, files.files};
    Editor editor{window, *view, {document, selection, *this}, files.files, art, {}};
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
