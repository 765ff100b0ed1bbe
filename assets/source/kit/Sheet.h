#pragma once

#include <QImage>
#include <QString>
#include <vector>

namespace sprout::art {

struct SheetFrame {
    QImage image; ///< ARGB32, untrimmed.
    QPoint pivot;
    int durationMs = 100;
    QString name; ///< If empty, it is named after its clip.
};

struct SheetClip {
    QString name;
    std::vector<SheetFrame> frames;
    int repeat = 0; ///< 0 is endless.
};

/// Writes NAME.png, trimmed and packed, and NAME.json as Aseprite would, with one tag for each clip and frames named
/// NAME_CLIP_0 and up. The same clips give the same bytes. Fails, as base/Problem.h does, if a file cannot be written.
void writeSheet(const QString& folder, const QString& name, const std::vector<SheetClip>& clips);

} // namespace sprout::art
