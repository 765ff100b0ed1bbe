#pragma once

#include "editor/art/ArtCommands.h"

#include <QDockWidget>

class QLabel;
class QListWidget;

namespace sprout {

class PairPreview;

/// The selected sprite as a whole: its scale and facing, its source and layers, its second palette, and what can be
/// made of it.
class SpriteDock : public QDockWidget {
    Q_OBJECT

public:
    SpriteDock(const Workbench& bench, ProjectFiles& files);

private:
    /// Null if there are no sprites, and then every action is disabled.
    const Sprite* selected() const;
    void refresh();
    void refreshLayers(const Sprite& sprite);
    void makeShot();

    Workbench m_bench;
    ArtCommands m_commands;
    PairPreview* m_preview;
    QLabel* m_source;
    QLabel* m_layersHeading;
    QListWidget* m_layers;
    QList<QAction*> m_actions;
    QAction* m_reslice;
    QAction* m_makeShot;
};

} // namespace sprout
