#pragma once

#include <QString>
#include <QStringList>
#include <mutex>
#include <vector>

namespace sprout {

/// Changes several files, all of them or none. Nothing shows until commit(), and a batch that is dropped before that
/// leaves no trace. Its functions fail().
class FileBatch {
public:
    FileBatch() = default;
    ~FileBatch();
    Q_DISABLE_COPY_MOVE(FileBatch)

    /// Makes the folder if need be. Any thread may call it.
    void write(const QString& path, const QByteArray& bytes);
    void remove(const QString& path);

    /// Makes the changes in the order given. The last file is replaced atomically.
    void commit();

private:
    struct Change {
        QString path;
        QString staged; ///< The new bytes, beside the file. Empty for a removal.
        QString backup; ///< Where the old file waits during commit().
    };

    std::mutex m_mutex;
    std::vector<Change> m_changes;
    QStringList m_newFolders; ///< Inner ones first.
};

} // namespace sprout
