#pragma once

#include "gamecore/formats/Export.h"
#include "gamecore/formats/Import.h"

#include <QTemporaryDir>
#include <map>
#include <sys/resource.h>

namespace sprout {

/// ARGB32 spelled as text, with "/" between rows: '.' is clear, r, g, b and w are opaque, and 'h' is half-clear red.
QImage spelledImage(const QString& rows);
/// The reverse, with '?' for any other colour.
QString spelling(const QImage& image);
/// The spelling of each untrimmed frame.
QStringList spellings(const Sprite& sprite);

struct ApngFrame {
    QString rows;
    QPoint position;
    int delay = 10;
    int delayUnit = 100;
    int dispose = 0;
    int blend = 0;
};
/// The default image is `still`, which is not a frame.
QByteArray makeApng(const QString& still, const std::vector<ApngFrame>& frames);

/// An EXIF block that says only which way up its picture is, from 1 to 8.
QByteArray exifOfOrientation(int orientation);

/// One small file of each kind that is parsed, by name. The atlases describe "sheet.png", which is among them, and all
/// hold "run_1" and "run_2": the same L shape, trimmed, upright in one and rotated in the other. Godot
/// cannot rotate, and names its frames otherwise.
std::map<QString, QByteArray> sampleFiles();
/// What both frames of those atlases look like.
inline constexpr const char* sampleShape = "...../.r.../.g.../.bw../...../.....";

/// Prepares an export and writes it.
Result<Export> exportSprite(const Sprite& sprite, const std::vector<Shake>& shakes, const ExportOptions& options,
                            Progress* progress = nullptr);

/// The bytes of each file in and below `folder`, hidden ones too, by their paths from it.
std::map<QString, QByteArray> filesIn(const QString& folder);

/// While it lives, no file can grow past `bytes`, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes = 40);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_before{};
};

/// A temporary folder to make art in. Its name is not ASCII.
class ArtFolder {
public:
    QString path(const QString& name = {}) const { return m_folder.filePath(name); }
    /// These give the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QString paint(const QString& name, const QString& rows) const;

    Result<Import> import(const QString& name) const { return importSprite({{path(name)}}); }
    Result<Import> import(const QString& name, const QByteArray& bytes) const
    {
        return importSprite({{write(name, bytes)}});
    }

private:
    QTemporaryDir m_folder{QDir::temp().filePath("spröut 芽-XXXXXX")};
};

} // namespace sprout
