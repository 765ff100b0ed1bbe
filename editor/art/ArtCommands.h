#pragma once

#include "editor/Workbench.h"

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
    void edit(Sprite sprite);
    void replace(const Sprite& sprite);
    void reslice(const Sprite& sprite);
    void showLayer(const Sprite& sprite, const QString& layer, bool isShown);

private:
    /// Asks to save it if it has none. False if it still has none.
    bool giveProjectAFolder();
    /// False if the art is not read, or if the sprite has been deleted meanwhile.
    bool changeSource(const Sprite& sprite, const QString& text, const Source& source,
                      const std::vector<Tag>& newClips = {});

    QWidget& m_window;
    Workbench m_bench;
    ProjectFiles& m_files;
};

} // namespace sprout
