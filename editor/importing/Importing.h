#pragma once

#include "editor/dialogs/Dialogs.h"
#include "editor/document/Workbench.h"
#include "editor/importing/SliceChoice.h"
#include "gamecore/formats/Import.h"

class QWidget;

namespace sprout {

// These return at once, show their dialogs over `window`, and tell the user of any failure.

template <class T>
using Receiver = std::function<void(std::optional<T>)>;

enum class ArtRequest { Art, ArtOrSounds, Folder };

void chooseArt(QWidget& window, const QString& title, ArtRequest request,
               const std::function<void(const QStringList&)>& chosen);

/// Adds sprites and sounds as one undo step, and offers to play as a lone character. `added` follows that step.
void importFiles(QWidget& window, const Workbench& bench, const QStringList& paths, const Then& added);

/// Plays as the sprite's fighter. If it has none, offers to make one first.
void offerToPlay(QWidget& window, const Workbench& bench, Id sprite);

/// The sprites that the files make.
void findSources(QWidget& window, const QStringList& paths, const Receiver<std::vector<Source>>& done);

/// Asks how to cut a plain sheet or a pack, and which character of it is wanted, unless there is nothing to ask.
void chooseSlicing(QWidget& window, const Workbench& bench, const Source& source, SliceTask task,
                   const Receiver<SliceChoice>& done);

void readArt(QWidget& window, const Source& source, const Receiver<Import>& done);

} // namespace sprout
