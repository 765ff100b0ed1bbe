#pragma once

#include "editor/Workbench.h"

#include <QMainWindow>

namespace sprout {

class Editor;
class ProjectFiles;

/// The game, with the editor around it when asked for. It only wires them together.
class MainWindow : public QMainWindow, private GameLink {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Call once, when the built-in content has loaded. It makes the document, then offers back work lost in a crash,
    /// or opens the project at `path`, or without one the last project.
    void start(ContentPtr builtIn, const QString& path = {});

    bool isEditorShown() const;
    /// Before start(), this takes effect then.
    void setEditorShown(bool shown);

    /// These exist from start() on.
    Document& document() { return *m_document; }
    ProjectFiles& files() { return *m_files; }
    Workbench workbench() { return {*m_document, m_selection, *this}; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void fireShake(Id shake) override;
    void playSound(Id sound) override;
    void updateEditor();
    void updateTitle();

    QWidget* m_view;
    QAction* m_showEditor;
    QAction* m_fullScreen;
    Selection m_selection;
    std::unique_ptr<Document> m_document;
    std::unique_ptr<ProjectFiles> m_files;
    std::unique_ptr<Editor> m_editor; ///< Made when first shown.
};

} // namespace sprout
