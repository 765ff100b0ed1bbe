#pragma once

#include "gamecore/base/FileBatch.h"
#include "gamecore/base/Json.h"
#include "gamecore/base/SourceFiles.h"

#include <QHash>
#include <QSet>

namespace sprout {

/// What project.json says of the copy that it keeps of one entry's files.
struct CopyRecord {
    QStringList paths;
    std::map<QString, QByteArray> digests; ///< Of the files that saving wrote, and so may replace.

    /// Whether nobody has painted on it.
    bool isUntouched() const;
};

/// By the key of the entry's catalog, and its id.
using CopyRecords = std::map<std::pair<std::string, Id>, CopyRecord>;

CopyRecords copyRecordsIn(const JsonNode& project, const QString& folder);
/// Those of the project in `folder`; none if there is none that can be read.
CopyRecords savedCopyRecords(const QString& folder);
Json copyRecordToJson(const CopyRecord& record, const QString& folder);

/// Whether `paths` name a copy of `original` in which no file has been changed.
bool isUnchangedCopy(const QStringList& paths, const SourceFiles& original);

/// Adds copies to a batch. A copy may be the last that is left, so it removes nothing, and replaces an earlier copy
/// only with one that has all its files.
class Copier {
public:
    /// It leaves alone those of `earlier` that have been painted on, or that have a file among `inUse`.
    explicit Copier(FileBatch& batch, const CopyRecords& earlier = {}, const QSet<QString>& inUse = {});

    /// Copies the files to `folder`, or to `folder`-2 and so on if anything is in the way there.
    CopyRecord copy(const SourceFiles& files, const QString& folder);
    /// Writes those of the files that are not where they were read.
    void restore(const SourceFiles& files);

private:
    bool fits(const SourceFiles& copy, const QString& folder) const;

    FileBatch& m_batch;
    /// Each file that may be replaced, with all those of its copy.
    QHash<QString, QStringList> m_replaceable;
    std::map<QString, QByteArray> m_placed;
    QSet<QString> m_written;
};

} // namespace sprout
