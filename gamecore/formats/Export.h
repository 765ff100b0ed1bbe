#pragma once

#include "gamecore/base/Lists.h"
#include "gamecore/content/Content.h"
#include "gamecore/formats/Pack.h"
#include "gamecore/sprite/Sprite.h"

namespace sprout {

enum class ExportFormat { Png, Gif, AsepriteJson, TexturePacker, Sparrow, LibGdx, Godot, Web, Love };

enum class ClipListing { None, AsAuthored, PlayedOut };

struct ExportFormatInfo {
    ExportFormat format;
    const char* key; ///< On the command line and in files.
    QString label;
    QString description;
    const char* suffix = ""; ///< Of the file to load, with its dot.
    bool isSheet = false;    ///< The frames are packed, so PackOptions apply.
    bool hasFilePerPage = false;
    bool hasTimes = false;
    ClipListing clips = ClipListing::None;
    bool hasPlayer = false;    ///< Code that plays the tuning in its engine comes with it.
    bool isOnlyPlayer = false; ///< There is no data file beside that, so it cannot be opened again.
};

/// In the order of ExportFormat.
const std::vector<ExportFormatInfo>& exportFormats();
const ExportFormatInfo& infoOf(ExportFormat format);
std::optional<ExportFormat> exportFormatOf(QStringView key);

struct ExportOptions {
    ExportFormat format = ExportFormat::AsepriteJson;
    QString folder;
    PackOptions packing;
    QString project;          ///< The folder of the project that the sprite is in, if any.
    QStringList keptFiles;    ///< Never written over, just as the sprite's own sources are not.
    bool withExample = false; ///< For a format with a player.
};

/// Tells apart sprites of one name. The places have their links resolved, and are empty where there is none.
struct ExportOrigin {
    Id sprite;
    QString art;
    QString project;
};

struct OutputFile {
    QString name; ///< Relative to the export's folder.
    QByteArray bytes;
};

/// An export that is ready to be written.
struct Export {
    QString folder;
    std::vector<OutputFile> files;
    QStringList frameFiles; ///< For ExportFormat::Png, the file of each frame.
    /// Those of `files` that would replace something else than an untouched, earlier export of this sprite.
    QStringList inTheWay;
    QStringList leftOver; ///< From such an export, and no part of this one.
    Problems problems;    ///< Such as a name that the format cannot hold.

    QStringList fileNames() const { return textsOf(files, &OutputFile::name); }
};

/// Makes the sprite's files, and a side file NAME.tuning with its tuning and the shakes that its clips fire. Those, and
/// what else a player takes along, are found in `content`, which need not have the sprite itself.
/// It writes nothing. It fails if a file would replace a source, or if the art could not be read, as that would
/// replace a good export with blanks. Any thread may call it.
Result<Export> prepareExport(const Sprite& sprite, const Content& content, const ExportOptions& options,
                             Progress* progress = nullptr);

enum class Replace { OwnFiles, WhatIsInTheWay };

/// Writes all of it, or else changes nothing. A file that is right already is not touched.
Result<> writeExport(const Export& prepared, Replace replace = Replace::OwnFiles, Progress* progress = nullptr);

/// One pass of a clip as it plays, each step with its pivot at the same place, at `scale` times the size of the art.
/// A `path` that ends in ".gif" gives a GIF; "run.png" gives run_000.png, run_001.png and so on. Returns the files.
Result<QStringList> exportClip(const Sprite& sprite, const Clip& clip, const QString& path, double scale = 1,
                               Progress* progress = nullptr);

} // namespace sprout
