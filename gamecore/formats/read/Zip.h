#pragma once

#include "gamecore/base/Progress.h"

#include <QHash>
#include <QStringList>
#include <functional>

namespace sprout {

/// Goes by its name, as other formats are zips inside too.
bool isZip(const QString& path);

/// Files of a zip, inflated into memory. While it lives they are Qt resources, so every reader takes them as it takes
/// files on disk, and nothing is ever written.
class MountedZip {
public:
    /// Takes the files whose paths in the zip are wanted, but for hidden ones. Fails past the limits before
    /// anything is inflated, and on damage to anything but a picture.
    MountedZip(const QString& path, const std::function<bool(const QString&)>& isWanted, Progress* progress);
    ~MountedZip();
    Q_DISABLE_COPY_MOVE(MountedZip)

    const QString& path() const { return m_path; }
    /// The folder that stands for the zip.
    QString root() const { return u':' + m_mountPoint; }
    /// Each starts with root().
    const QStringList& files() const { return m_files; }
    /// Why a picture among them could not be inflated, which leaves its file empty. Empty for any other.
    QString damageTo(const QString& file) const { return m_damage.value(file); }

private:
    QString m_path;
    QString m_mountPoint;
    QStringList m_files;
    QHash<QString, QString> m_damage;
    QByteArray m_resources;
};

} // namespace sprout
