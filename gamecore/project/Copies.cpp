#include "gamecore/project/Copies.h"

#include "gamecore/base/Files.h"
#include "gamecore/formats/image/ImageFile.h"
#include "gamecore/project/EntryJson.h"
#include "gamecore/project/Project.h"

#include <QDirIterator>
#include <ranges>

namespace sprout {

bool CopyRecord::isUntouched() const
{
    return std::ranges::all_of(digests, [](const auto& file) {
        return !QFileInfo::exists(file.first) || digestOfFile(file.first) == file.second;
    });
}

CopyRecords copyRecordsIn(const JsonNode& project, const QString& folder)
{
    CopyRecords records;
    forEachCatalog([&](const char* key, auto) {
        for (const JsonNode& entry : project.items(key)) {
            const std::optional<JsonNode> copy = entry.find("copy");
            if (!copy)
                continue;
            CopyRecord& record = records[{key, entry["id"].toId()}];
            for (const JsonNode& path : (*copy)["paths"].items())
                record.paths.append(pathFromJson(path, folder));
            for (const JsonNode& file : copy->items("written"))
                record.digests[pathFromJson(file["path"], folder)] = file["digest"].toString().toLatin1();
        }
    });
    return records;
}

CopyRecords savedCopyRecords(const QString& folder)
{
    if (folder.isEmpty())
        return {};
    Result<CopyRecords> read =
        attempt({}, [&] { return copyRecordsIn(JsonNode(parseProjectJson(*readFile(projectFile(folder)))), folder); });
    CopyRecords records = read ? *std::move(read) : CopyRecords();
    // Saving removes nothing outside the project, whatever its file may say.
    const QString inside = resolvedPath(folder);
    for (auto& record : records)
        std::erase_if(record.second.digests,
                      [&](const auto& file) { return !isWithin(resolvedPath(file.first), inside); });
    return records;
}

Json copyRecordToJson(const CopyRecord& record, const QString& folder)
{
    Json json;
    for (const QString& path : record.paths)
        json["paths"].push_back(pathToJson(path, folder));
    for (const auto& [path, digest] : record.digests)
        json["written"].push_back({{"path", pathToJson(path, folder)}, {"digest", digest.toStdString()}});
    return json;
}

bool isUnchangedCopy(const QStringList& paths, const SourceFiles& original)
{
    const QString tail = original.movedTo({}).paths.value(0);
    if (!paths.value(0).endsWith(tail))
        return false;
    const SourceFiles copy = original.movedTo(paths.value(0).chopped(tail.size()));
    return copy.paths == paths && std::ranges::all_of(copy.bytes, [](const auto& file) {
               return !QFileInfo::exists(file.first) || holds(file.first, file.second);
           });
}

Copier::Copier(FileBatch& batch, const CopyRecords& earlier, const QSet<QString>& inUse) : m_batch(batch)
{
    for (const auto& [entry, record] : earlier) {
        const auto files = std::views::keys(record.digests);
        if (std::ranges::none_of(files, [&](const QString& file) { return inUse.contains(file); }) &&
            record.isUntouched())
            for (const QStringList all(files.begin(), files.end()); const QString& file : all)
                m_replaceable.insert(file, all);
    }
}

bool Copier::fits(const SourceFiles& copy, const QString& folder) const
{
    const auto isReplaced = [&](const QString& file) { return copy.bytes.contains(file); };
    const auto changed =
        std::ranges::find_if(copy.bytes, [this](const auto& file) { return m_replaceable.contains(file.first); });
    if (changed != copy.bytes.end() && !std::ranges::all_of(m_replaceable.value(changed->first), isReplaced))
        return false;
    const auto isFree = [&](const auto& file) {
        if (const auto placed = m_placed.find(file.first); placed != m_placed.end())
            return placed->second == file.second;
        return m_replaceable.contains(file.first) || !QFileInfo::exists(file.first) || holds(file.first, file.second);
    };
    if (QFileInfo(folder).isFile() || !std::ranges::all_of(copy.bytes, isFree))
        return false;
    // A folder or a pattern would take other pictures there for frames.
    for (QDirIterator other(folder, QDir::Files, QDirIterator::Subdirectories);
         !copy.bytes.contains(copy.paths.value(0)) && other.hasNext();) {
        if (const QString path = other.next(); hasImageSuffix(path) && !isReplaced(path))
            return false;
    }
    return true;
}

CopyRecord Copier::copy(const SourceFiles& files, const QString& folder)
{
    QString place = folder;
    for (int number = 2; !fits(files.movedTo(place), place); ++number)
        place = folder + u'-' + QString::number(number);
    const SourceFiles copy = files.movedTo(place);
    CopyRecord record{copy.paths};
    for (const auto& [path, bytes] : copy.bytes) {
        if (m_placed.emplace(path, bytes).second) {
            const bool isThere = holds(path, bytes);
            if (!isThere)
                m_batch.write(path, bytes);
            if (m_replaceable.remove(path) || !isThere)
                m_written.insert(path);
        }
        if (m_written.contains(path))
            record.digests.emplace(path, digestOf(bytes));
    }
    return record;
}

void Copier::restore(const SourceFiles& files)
{
    for (const auto& [path, bytes] : files.bytes) {
        if (m_placed.emplace(path, bytes).second && !QFileInfo::exists(path))
            m_batch.write(path, bytes);
    }
}

} // namespace sprout
