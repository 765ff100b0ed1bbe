#pragma once

#include "gamecore/formats/sidefile/ExportRecord.h"

namespace sprout {

/// Fits one export in among what its folder holds already.
class ExportFolder {
public:
    ExportFolder(const Sprite& sprite, const ExportOptions& options);

    /// What the files' names begin with.
    const QString& stem() const { return m_stem; }
    /// The same for the pictures and the side file that go with the file `stem`. It is longer where another format has
    /// the plain one: "hero.tres".
    QString companionStem(const QString& stem) const;

    /// The side file NAME.tuning, as the record of `files`.
    OutputFile sideFile(const QString& name, Json json, std::span<const OutputFile> files) const;

    /// Finds what is in the way and what is left over. Fails if a file would replace one of `sources`.
    void place(Export& prepared, const QStringList& sources) const;

private:
    bool isOwn(const ExportRecord& record) const;

    QString m_name;
    ExportFormat m_format;
    ExportOrigin m_origin;
    QString m_stem;
    QString m_inner; ///< Loose frames go into a folder of their own where others are there first. Ends in a slash.
    QString m_folder;
    std::vector<ExportRecord> m_records;
};

} // namespace sprout
