#include "gamecore/formats/sidefile/ExportRecord.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"

#include <QDateTime>
#include <QDir>
#include <QSet>

namespace sprout {

namespace {

constexpr const char* sideFileFormat = "sproutbrawl-tuning";
constexpr int sideFileVersion = 2;

/// However the text was laid out.
QByteArray digestOfJson(Json json)
{
    json.erase("digest");
    return digestOf(QByteArray::fromStdString(json.dump(-1, ' ', false, Json::error_handler_t::replace)));
}

QStringList filesOfVersionOne(const JsonNode& root, ExportFormat format, const QString& path)
{
    QStringList names{QFileInfo(path).fileName()};
    for (const char* key : {"files", "pages"})
        std::ranges::transform(root.items(key), std::back_inserter(names), &JsonNode::toString);
    for (const JsonNode& frame : format == ExportFormat::Png ? root.items("frames") : std::vector<JsonNode>())
        names.append(frame["name"].toString() + ".png");
    if (format == ExportFormat::Gif)
        names.append(QFileInfo(path).completeBaseName() + ".gif");
    return names;
}

} // namespace

bool ExportRecord::isOf(const QString& spriteName, const ExportOrigin& sprite) const
{
    if (!sprite.project.isEmpty() && origin.project == sprite.project)
        return origin.sprite == sprite.sprite;
    if (!sprite.project.isEmpty() && QFileInfo::exists(origin.project))
        return false;
    // Once its art and project have gone from where they were, the name is all there is to go by.
    const bool hasMoved = !QFileInfo::exists(origin.art) && !QFileInfo::exists(origin.project);
    return name == spriteName && (hasMoved || (!sprite.art.isEmpty() && origin.art == sprite.art));
}

bool ExportRecord::isItsFoldersFrames() const
{
    return format == ExportFormat::Png && origin.art != resolvedPath(QFileInfo(path).path());
}

bool ExportRecord::vouchesFor(const QString& file) const
{
    const auto digest = digests.find(file);
    if (digest == digests.end())
        return false;
    const QFileInfo sideFile(path);
    const QFileInfo written(sideFile.dir().filePath(file));
    if (!digest->second.isEmpty())
        return digest->second == digestOfFile(written.filePath());
    constexpr int secondsOfOneExport = 5;
    return written.isFile() && sideFile.lastModified().secsTo(written.lastModified()) <= secondsOfOneExport;
}

Json sideFileHeader(ExportFormat format, const QString& spriteName)
{
    return {{"format", sideFileFormat},
            {"version", sideFileVersion},
            {"export", infoOf(format).key},
            {"name", spriteName.toStdString()}};
}

QByteArray sealSideFile(Json json, const ExportOrigin& origin, const QString& folder, std::span<const OutputFile> files)
{
    Json from{{"sprite", origin.sprite.toString().toStdString()}};
    for (const auto& [key, place] : {std::pair{"art", origin.art}, {"project", origin.project}}) {
        if (!place.isEmpty())
            from[key] = QDir::cleanPath("./" + QDir(resolvedPath(folder)).relativeFilePath(place)).toStdString();
    }
    json["from"] = std::move(from);
    Json::object_t written;
    written.reserve(files.size());
    for (const OutputFile& file : files)
        written.emplace_back(file.name.toStdString(), digestOf(file.bytes).toStdString());
    json["written"] = std::move(written);
    const QByteArray digest = digestOfJson(json);
    json["digest"] = digest.toStdString();
    return formatJson(json);
}

ExportRecord recordIn(const JsonNode& root, const QString& path)
{
    if (root["format"].toString() != sideFileFormat)
        fail(tr("is not a Sprout Brawl side file"));
    const std::optional<ExportFormat> format = exportFormatOf(root["export"].toString());
    if (root["version"].toInt(1, INT_MAX) > sideFileVersion || !format)
        fail(tr("was written by a newer version of Sprout Brawl"));
    ExportRecord record{path, *format, root["name"].toString()};
    const QFileInfo sideFile(path);
    if (const std::optional<JsonNode> from = root.find("from")) {
        const auto place = [&](const char* key) {
            const std::optional<JsonNode> node = from->find(key);
            return node ? resolvedPath(QDir(resolvedPath(sideFile.path())).filePath(node->toString())) : QString();
        };
        record.origin = {(*from)["sprite"].toId(), place("art"), place("project")};
    }
    if (const std::optional<JsonNode> written = root.find("written")) {
        for (const auto& [name, digest] : written->members())
            record.digests[name] = digest.toString().toLatin1();
        if (root["digest"].toString() == digestOfJson(root.json()))
            record.digests[sideFile.fileName()] = digestOfFile(path);
    } else {
        for (const QString& name : filesOfVersionOne(root, *format, path))
            record.digests.try_emplace(name);
    }
    // An export writes nothing outside its folder, whatever a side file may say.
    std::erase_if(record.digests,
                  [](const auto& file) { return file.first.contains(u'/') || file.first.contains(u'\\'); });
    return record;
}

std::vector<ExportRecord> exportsIn(const QString& folder)
{
    std::vector<ExportRecord> records;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.tuning"}, QDir::Files, QDir::Name)) {
        const QString path = file.filePath();
        if (auto record = attempt(path, [&] { return recordIn(JsonNode(parseJson(*readFile(path))), path); }))
            records.push_back(*std::move(record));
    }
    return records;
}

bool holdsExportedFrames(const QString& folder)
{
    return std::ranges::any_of(exportsIn(folder), &ExportRecord::isItsFoldersFrames);
}

QStringList ownPictures(const QString& folder, QStringList pictures)
{
    const auto folderOf = [](const QString& path) { return path.left(path.lastIndexOf(u'/')); };
    const QString top = resolvedPath(folder);
    const std::vector<ExportRecord> atTop = exportsIn(folder);
    const bool isExport = std::ranges::any_of(atTop, &ExportRecord::isItsFoldersFrames);

    QSet<QString> folders;
    for (const QString& picture : std::as_const(pictures))
        folders.insert(folderOf(picture));
    QSet<QString> foreign; // Files and folders.
    for (const QString& each : std::as_const(folders)) {
        const QString place = resolvedPath(each);
        for (const ExportRecord& record : place == top ? atTop : exportsIn(each)) {
            if (record.origin.art != top && (!isExport || (place == top && record.isItsFoldersFrames())))
                continue;
            for (const auto& file : record.digests)
                foreign.insert(each + u'/' + file.first);
        }
        for (QString outer = place; outer != top && isWithin(outer, top); outer = folderOf(outer)) {
            if (outer.endsWith(u"/art") && QFileInfo::exists(folderOf(outer) + "/project.json") &&
                readFile(folderOf(outer) + "/project.json")->contains("sproutbrawl-project"))
                foreign.insert(each);
        }
    }
    pictures.removeIf([&](const QString& path) { return foreign.contains(path) || foreign.contains(folderOf(path)); });
    return pictures;
}

} // namespace sprout
