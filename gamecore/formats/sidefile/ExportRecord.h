#pragma once

#include "gamecore/base/Json.h"
#include "gamecore/formats/Export.h"

#include <map>
#include <span>

namespace sprout {

/// What a side file says of the export that it came with: whose it is, and which files it wrote.
struct ExportRecord {
    QString path; ///< Of the side file.
    ExportFormat format = ExportFormat::Png;
    QString name;
    ExportOrigin origin;
    /// By their names beside the side file, which is among them. Version 1 has no digests.
    std::map<QString, QByteArray> digests;

    bool isOf(const QString& spriteName, const ExportOrigin& sprite) const;
    /// Whether it is the frames that its folder stands for, and was not made of that folder.
    bool isItsFoldersFrames() const;
    /// Whether the export wrote this file, and it is still as it was.
    bool vouchesFor(const QString& file) const;
};

/// The start of a side file.
Json sideFileHeader(ExportFormat format, const QString& spriteName);
/// Completes a side file in `folder`, as the record of `files`.
QByteArray sealSideFile(Json json, const ExportOrigin& origin, const QString& folder,
                        std::span<const OutputFile> files);

/// Fails unless `root` is a side file of a version that this program knows.
ExportRecord recordIn(const JsonNode& root, const QString& path);
/// Those of the side files in `folder` that can be read.
std::vector<ExportRecord> exportsIn(const QString& folder);

/// Whether the folder is a `png` export, rather than art of its own.
bool holdsExportedFrames(const QString& folder);

/// Those of the `pictures` in and below `folder` that are its own art: not what it was exported to, nor other exports
/// beside exported frames, nor the copies in a project that was saved there.
QStringList ownPictures(const QString& folder, QStringList pictures);

} // namespace sprout
