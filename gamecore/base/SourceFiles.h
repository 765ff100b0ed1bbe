#pragma once

#include <QByteArray>
#include <QStringList>
#include <map>
#include <memory>

namespace sprout {

/// The files that a sprite or a sound was read from, as they were then. Copies are made from these bytes, so they do
/// not depend on what has become of the files since.
struct SourceFiles {
    QStringList paths;                   ///< What was opened: a file, a folder, a pattern or several pictures.
    std::map<QString, QByteArray> bytes; ///< Of every file that reading them touched.

    QStringList files() const;
    /// The same files with the folder that holds them all put at `folder`.
    SourceFiles movedTo(const QString& folder) const;
};

using SourceFilesPtr = std::shared_ptr<const SourceFiles>;

/// Fails if one of `files` cannot be read.
SourceFilesPtr readSourceFiles(const QStringList& paths, const QStringList& files);

} // namespace sprout
