#pragma once

#include "gamecore/formats/Export.h"

#include <QHash>

namespace sprout {

/// Puts "_" in the place of control letters and of those in `forbidden`.
QString withoutLetters(QString name, QStringView forbidden);

/// A name for a file that is legal on every system, and stays in its folder.
QString safeFileName(const QString& name);

/// Hands out names, adding "-2", "-3" and so on to those that were given before.
class UniqueNames {
public:
    explicit UniqueNames(Qt::CaseSensitivity sensitivity = Qt::CaseSensitive) : m_sensitivity(sensitivity) {}
    QString take(const QString& wanted);

private:
    Qt::CaseSensitivity m_sensitivity;
    QHash<QString, int> m_uses;
};

/// A different name for each frame, and one that the format can hold. A frame that is named by a number alone gets the
/// name of its first clip in front, and one cut from "Run (32x32)" loses the size. Names that had to change are noted
/// in `problems`.
QStringList exportedFrameNames(const Sprite& sprite, ExportFormat format, Problems& problems);

/// A different name for each clip.
QStringList exportedClipNames(const Sprite& sprite);

/// "run_2" is the region "run" with the index 2; any other name has the index -1.
std::pair<QString, int> gdxRegionOf(const QString& name);

} // namespace sprout
