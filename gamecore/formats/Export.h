#pragma once

#include "gamecore/content/Shake.h"
#include "gamecore/formats/Pack.h"
#include "gamecore/sprite/Sprite.h"

namespace sprout {

enum class ExportFormat { Png, Gif, AsepriteJson, TexturePacker, Sparrow, LibGdx, Godot };

struct ExportFormatInfo {
    ExportFormat format;
    const char* key; ///< On the command line and in files.
    QString label;
    QString description;
    bool isSheet = false;    ///< The frames are packed, so PackOptions apply.
    const char* suffix = ""; ///< Of the file to load, with its dot.
};

/// In the order of ExportFormat.
const std::vector<ExportFormatInfo>& exportFormats();
std::optional<ExportFormat> exportFormatOf(QStringView key);

struct ExportOptions {
    ExportFormat format = ExportFormat::AsepriteJson;
    QString folder;
    PackOptions packing;
    QStringList keptFiles; ///< Never written over, just as the sprite's own sources are not.
};

struct Export {
    QStringList files;      ///< All that were written, relative to the folder.
    QStringList frameFiles; ///< For ExportFormat::Png, the file of each frame.
    Problems problems;      ///< Such as a name that the format cannot hold.
};

/// Writes the sprite, and a side file NAME.tuning with its tuning and those of `shakes` that its clips fire. Nothing
/// is written if any file would replace a source, if the job is cancelled, or if the art could not be read, as
/// that would replace a good export with blanks. Any thread may call it.
Result<Export> exportSprite(const Sprite& sprite, const std::vector<Shake>& shakes, const ExportOptions& options,
                            Progress* progress = nullptr);

/// One pass of a clip as it plays, each step with its pivot at the same place, at `scale` times the size of the art.
/// A `path` that ends in ".gif" gives a GIF; "run.png" gives run_000.png, run_001.png and so on. Returns the files.
Result<QStringList> exportClip(const Sprite& sprite, const Clip& clip, const QString& path, double scale = 1,
                               Progress* progress = nullptr);

} // namespace sprout
