#pragma once

#include "editor/Workbench.h"
#include "editor/importing/SliceChoice.h"
#include "gamecore/formats/Import.h"

class QWidget;

namespace sprout {

// These hold their dialogs over `window` until they return, and tell the user of any failure.

/// Files of art, and if `withSounds` of sound, chosen in a file dialog; none if cancelled.
QStringList chooseArt(QWidget& window, const QString& title, bool withSounds = false);
QStringList chooseArtFolder(QWidget& window);

/// Adds sprites and sounds as one undo step, and offers to play as a lone character. Gives news of what was added.
QString importFiles(QWidget& window, const Workbench& bench, const QStringList& paths);

/// Plays as the sprite's fighter. If it has none, offers to make one first.
void offerToPlay(QWidget& window, const Workbench& bench, Id sprite);

/// The sprites that the files make; none if cancelled.
std::vector<Source> findSources(QWidget& window, const QStringList& paths);

/// Asks how to cut a plain sheet or a pack, and which character of it is wanted, unless there is nothing to ask.
std::optional<SliceChoice> chooseSlicing(QWidget& window, const Workbench& bench, const Source& source, SliceTask task);

/// Reads in the background, with progress and Cancel.
std::optional<Import> readArt(QWidget& window, const Source& source);

} // namespace sprout
