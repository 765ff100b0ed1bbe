#include "gamecore/formats/write/ExportFolder.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/Names.h"
#include "gamecore/formats/write/Naming.h"
#include "gamecore/formats/write/Output.h"

#include <QDir>
#include <QSet>

namespace sprout {

namespace {

ExportOrigin originOf(const Sprite& sprite, const QString& project)
{
    // Which of several pictures comes first changes as frames are added, so their folder stands for them.
    const QString first = sprite.source.paths.value(0);
    const QString art = sprite.source.paths.size() > 1 || first.contains(u'%') ? QFileInfo(first).path() : first;
    const auto placeOf = [](const QString& path) {
        return path.isEmpty() || path.startsWith(u':') ? QString() : resolvedPath(path);
    };
    return {sprite.id, placeOf(art), placeOf(project)};
}

QString stemOfRecord(const ExportRecord& record)
{
    return QFileInfo(record.path).completeBaseName();
}

} // namespace

ExportFolder::ExportFolder(const Sprite& sprite, const ExportOptions& options)
    : m_name(sprite.name), m_format(options.format), m_origin(originOf(sprite, options.project)),
      // With a picture's ending left in it, the side file would not be found again.
      m_stem(safeFileName(stemOf(safeFileName(sprite.name) + ".png"))), m_folder(options.folder),
      m_records(exportsIn(m_folder))
{
    const auto own = std::bind_front(&ExportFolder::isOwn, this);
    if (m_format != ExportFormat::Png || std::ranges::any_of(m_records, own))
        return;
    const QString inner = QDir(m_folder).filePath(m_stem);
    std::vector<ExportRecord> records = exportsIn(inner);
    const auto isRival = [this](const ExportRecord& record) {
        return record.format == ExportFormat::Png || stemOfRecord(record) == m_stem;
    };
    if (std::ranges::any_of(m_records, isRival) || std::ranges::any_of(records, own)) {
        m_inner = m_stem + u'/';
        m_folder = inner;
        m_records = std::move(records);
    }
}

bool ExportFolder::isOwn(const ExportRecord& record) const
{
    // A renamed sprite leaves its old files to whoever still loads them, but frames are not named after it.
    return record.format == m_format && record.isOf(m_name, m_origin) &&
           (record.name == m_name || m_format == ExportFormat::Png);
}

QString ExportFolder::companionStem(const QString& stem) const
{
    const QLatin1String suffix(infoOf(m_format).suffix);
    const bool isTaken = std::ranges::any_of(m_records, [&](const ExportRecord& record) {
        const QString other = stemOfRecord(record);
        return other == stem + suffix || (other == stem && QLatin1String(infoOf(record.format).suffix) != suffix);
    });
    return isTaken ? stem + suffix : stem;
}

OutputFile ExportFolder::sideFile(const QString& name, Json json, std::span<const OutputFile> files) const
{
    return {name + ".tuning", sealSideFile(std::move(json), m_origin, m_folder, files)};
}

void ExportFolder::place(Export& prepared, const QStringList& sources) const
{
    const QDir folder(m_folder);
    QHash<QString, const ExportRecord*> writers;
    for (const ExportRecord& record : m_records) {
        for (const auto& file : record.digests) {
            if (!isOwn(record) || !writers.contains(file.first))
                writers[file.first] = &record;
        }
    }
    QStringList paths;
    for (OutputFile& file : prepared.files) {
        const QFileInfo present(folder.filePath(file.name));
        const ExportRecord* writer = writers.take(file.name);
        const auto isFree = [&] {
            return writer ? isOwn(*writer) && writer->vouchesFor(file.name) : holds(present.filePath(), file.bytes);
        };
        if ((present.exists() || present.isSymLink()) && !isFree())
            prepared.inTheWay.append(m_inner + file.name);
        paths.append(present.filePath());
        file.name.prepend(m_inner);
    }
    spareSources(paths, sources);
    for (QString& name : prepared.frameFiles)
        name.prepend(m_inner);

    QSet<QString> inUse;
    for (const QString& source : writers.isEmpty() ? QStringList() : sources)
        inUse.insert(resolvedPath(source));
    for (const auto& [name, writer] : writers.asKeyValueRange()) {
        const QString path = folder.filePath(name);
        if (!isOwn(*writer) || !QFileInfo::exists(path) || inUse.contains(resolvedPath(path)))
            continue;
        if (writer->vouchesFor(name))
            prepared.leftOver.append(m_inner + name);
        else
            prepared.problems.push_back(
                {.severity = Severity::Warning,
                 .cause = tr("is no longer part of the export, but stays as it has been changed"),
                 .file = path});
    }
    if (!m_inner.isEmpty() && m_records.empty())
        prepared.problems.push_back({.severity = Severity::Warning,
                                     .cause = tr("holds another export, so these frames go to %1").arg(m_inner),
                                     .file = prepared.folder});
}

} // namespace sprout
