#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/base/Progress.h"
#include "gamecore/content/Content.h"

namespace sprout {

/// A project as opened: the built-in content with the project's entries laid over it.
struct Project {
    ContentPtr content;
    /// What did not stop it from opening. Art that cannot be read shows placeholders and keeps its tuning.
    Problems problems;
};

/// The project.json in `folder`.
QString projectFile(const QString& folder);
/// The absolute folder of the project that `path` names, by its folder or its project.json; otherwise empty.
QString findProjectFolder(const QString& path);

/// Fails on a file that is damaged or from a newer version. Any thread may call it.
Result<Project> loadProject(const QString& folder, const Content& builtIn, Progress* progress = nullptr);

/// Writes the entries in which `content` differs from `builtIn`, with a copy of all the art and sound that they use.
/// Loading the folder, wherever it is by then, gives `content` again. It makes the folder if need be, and writes all or
/// nothing. It removes nothing. It replaces project.json without asking, and copies of its own that nobody has changed.
Result<> saveProject(const QString& folder, const Content& content, const Content& builtIn);

/// A project as one JSON text that can be kept anywhere, as for crash recovery: its paths are absolute. Art and sound
/// that are now only in memory are copied to `rescueFolder`, which may fail(). Any thread may call these.
QByteArray projectToText(const Content& content, const Content& builtIn, const QString& rescueFolder = {});
/// For files that have gone, it turns to the copies of the project in `folder`.
Result<Project> projectFromText(const QByteArray& text, const Content& builtIn, const QString& folder = {});

} // namespace sprout
