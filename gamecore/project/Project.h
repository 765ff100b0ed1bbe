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

/// Writes the entries in which `content` differs from `builtIn`, with a copy of the built-in art and sounds that they
/// use. Loading the folder then gives `content` again. It makes the folder if need be, replaces its project.json
/// without asking but atomically, and never replaces any other file.
Result<> saveProject(const QString& folder, const Content& content, const Content& builtIn);

/// A project as one JSON text that can be kept anywhere, as for crash recovery: it copies nothing, and its paths are
/// absolute. Any thread may call these.
QByteArray projectToText(const Content& content, const Content& builtIn);
Result<Project> projectFromText(const QByteArray& text, const Content& builtIn);

} // namespace sprout
