#pragma once

#include "app/ContentLoader.h"
#include "app/pads/Gamepads.h"
#include "app/view/GameView.h"
#include "editor/document/Workbench.h"
#include "gamecore/scenes/Game.h"

#include <QMainWindow>

namespace sprout {

class ProjectFiles;

/// The game, with the editor around it when asked for. It only wires them together.
class MainWindow : public QMainWindow, private GameLink, private Host {
    Q_OBJECT

public:
    /// Without a `speaker` the game is silent.
    explicit MainWindow(std::unique_ptr<Speaker> speaker = {});
    ~MainWindow() override;

    /// Shows what `loader` has so far, and calls start() when it is done.
    void load(std::unique_ptr<ContentLoader> loader, const QString& path = {});

    /// Call once, when the built-in content has loaded. It makes the document, then offers back work lost in a crash,
    /// or opens the project at `path`, or without one the last project. Art at `path` is imported into that.
    void start(ContentPtr builtIn, const QString& path = {});

    /// Puts unsaved work and the layout on disk at once.
    void keepWorkAside();

    bool isEditorShown() const;
    /// Before start(), this takes effect then.
    void setEditorShown(bool shown);

    Game& game() { return m_game; }
    GameView& view() { return m_view; }

    /// These exist from start() on.
    Workbench workbench();
    Document& document() { return workbench().document; }
    ProjectFiles& files();

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Editing;

    void fireShake(Id shake) override { m_game.display().fireShake(shake); }
    void playSound(Id sound) override { m_game.sounds().playById(sound); }
    void playAs(Id fighter) override;
    void perform(Id fighter, Id move) override { m_game.perform(fighter, move); }
    void showEditor() override;
    void quit() override;
    void settingsChanged() override;
    void rumble(std::size_t device, double strength) override { m_pads.rumble(device, strength); }
    void followLoader(const QString& path);
    void saveLayout();
    void updateEditor();
    void updateTitle();
    void updateFullScreen();

    std::unique_ptr<Speaker> m_speaker;
    Game m_game;
    Gamepads m_pads{m_game};
    std::unique_ptr<ContentLoader> m_loader; ///< Null once it is done.
    GameView m_view{m_game};
    QAction* m_showEditor;
    QAction* m_fullScreen;
    std::unique_ptr<Editing> m_editing; ///< From start() on.
    bool m_mayClose = false;
};

} // namespace sprout
