#pragma once

#include "editor/dialogs/Dialogs.h"
#include "editor/document/Workbench.h"
#include "editor/importing/SliceChoice.h"

class QWidget;

namespace sprout {

class ProjectFiles;

/// What can be done to a sprite's art. Each is one undo step that keeps the tuning.
class ArtCommands {
public:
    ArtCommands(QWidget& window, const Workbench& bench, ProjectFiles& files)
        : m_window(window), m_bench(bench), m_files(files)
    {}

    /// Opens the art in the user's paint program. Built-in art is first copied into the project, which is saved if it
    /// has no folder yet.
    void edit(Id sprite);
    void replace(Id sprite);
    void reslice(Id sprite);
    void showLayer(Id sprite, const QString& layer, bool isShown);

private:
    /// Null if it has been deleted meanwhile.
    const Sprite* find(Id sprite) const { return m_bench.document.content().sprites.find(sprite); }
    void chooseSource(Id sprite, const QString& text, const Source& source, SliceTask task);
    /// `text` names the undo step, and has a %1 for the sprite's name.
    void changeSource(Id sprite, const QString& text, const SliceChoice& choice, const Then& then = {},
                      SliceTask task = SliceTask::Replace);

    QWidget& m_window;
    Workbench m_bench;
    ProjectFiles& m_files;
};

} // namespace sprout
