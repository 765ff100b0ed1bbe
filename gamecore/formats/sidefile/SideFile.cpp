#include "gamecore/formats/sidefile/SideFile.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"
#include "gamecore/content/FieldJson.h"
#include "gamecore/content/SpriteJson.h"
#include "gamecore/formats/Names.h"
#include "gamecore/formats/sidefile/ExportMerge.h"
#include "gamecore/formats/sidefile/ExportRecord.h"

#include <QDir>
#include <set>

namespace sprout {
namespace {

/// Defaults too, as another engine does not know them.
template <class T>
void writeEveryField(Json& json, const T& value)
{
    for (const Field<T>& field : fieldsOf<T>()) {
        if (field.applies(value))
            json[field.key] = fieldToJson(field, field.get(value));
    }
}

/// With its place in stage pixels, whatever that is tied to.
void spellOutEvent(Json& json, const Event& event, Vector2 offset)
{
    writeEveryField(json, event);
    if (event.hasPlace())
        json.update(
            {{"x", jsonNumber(offset.x)}, {"y", jsonNumber(offset.y)}, {"atTarget", event.from == Anchor::Opponent}});
}

void spellOutClip(Json& json, const Sprite& sprite, const Clip& clip)
{
    writeEveryField(json, clip);
    for (std::size_t i = 0; i < clip.steps.size(); ++i) {
        const Step& step = clip.steps[i];
        Json& entry = json["steps"][i];
        entry["ms"] = jsonNumber(toMs(step.duration));
        entry["pivotX"] = jsonNumber(step.pivot.x);
        entry["pivotY"] = jsonNumber(step.pivot.y);
        for (std::size_t hit = 0; hit < step.hitBoxes.size(); ++hit)
            writeEveryField(entry["hit"][hit], step.hitBoxes[hit]);
        for (std::size_t event = 0; event < step.events.size(); ++event)
            spellOutEvent(entry["events"][event], step.events[event], sprite.offsetOf(clip, step, step.events[event]));
        for (std::size_t point = 0; point < step.points.size(); ++point)
            writeEveryField(entry["points"][point], step.points[point]);
        for (std::size_t branch = 0; branch < step.branches.size(); ++branch)
            writeEveryField(entry["branches"][branch], step.branches[branch]);
        if (step.holdTicks > 0)
            writeEveryField(entry, step);
    }
}

Json sampledShake(const Shake& shake)
{
    Json json{{"id", shake.id.toString().toStdString()}, {"name", shake.name.toStdString()}};
    writeEveryField(json, shake);
    json["samples"] = {{"perSecond", ticksPerSecond}};
    json["samples"].update(shakeSamples(shake));
    return json;
}

std::set<Id> firedShakes(const Sprite& sprite)
{
    std::set<Id> ids;
    for (const Clip& clip : sprite.clips) {
        for (const Step& step : clip.steps) {
            for (const HitBox& hit : step.hitBoxes)
                ids.insert(hit.shake);
            for (const Event& event : step.events)
                ids.insert(event.kind == EventKind::Shake ? event.shake : Id());
        }
    }
    return ids;
}

/// The side file of a source, or nothing. An export may lie beside the art it came from, under the same name.
QString findSideFile(const QStringList& paths)
{
    if (paths.size() != 1)
        return {};
    const QFileInfo source(paths[0]);
    if (source.isDir()) {
        QStringList found;
        for (const ExportRecord& record : exportsIn(paths[0])) {
            if (record.isItsFoldersFrames())
                found.append(record.path);
        }
        if (found.size() > 1)
            fail(tr("holds the frames and side files of several sprites"));
        // A lone one that is damaged is read all the same, so that its fault is named.
        const QFileInfoList all = QDir(paths[0]).entryInfoList({"*.tuning"}, QDir::Files);
        return found.value(0, all.size() == 1 ? all[0].filePath() : QString());
    }
    for (const QString& stem : {source.fileName(), stemOf(paths[0])}) {
        if (QString path = source.dir().filePath(stem + ".tuning"); QFileInfo::exists(path))
            return path;
    }
    return {};
}

bool belongsTo(const ExportRecord& record, const QString& source)
{
    if (QFileInfo(source).isDir())
        return record.isItsFoldersFrames();
    return record.format != ExportFormat::Png && source.endsWith(infoOf(record.format).suffix, Qt::CaseInsensitive);
}

Exported exportedIn(const JsonNode& root, ExportFormat format)
{
    Exported exported{.format = format, .version = root["version"].toInt(1, INT_MAX)};
    exported.sprite.name = root["name"].toString();
    exported.sprite.id = Id::fromName(exported.sprite.name);
    readFields(root, exported.sprite);
    readTuning(root, exported.sprite);
    for (const JsonNode& frame : root.items("frames")) {
        const std::optional<JsonNode> page = frame.find("page");
        exported.sourceNames.append(frame.find("sourceName").value_or(frame["name"]).toString());
        exported.pages.push_back(page ? page->toInt(0, INT_MAX) : 0);
    }
    if (exported.pages.size() != exported.sprite.atlas->frames.size())
        fail(tr("expected no \"lostFrames\""));
    return exported;
}

} // namespace

Json shakeSamples(const Shake& shake)
{
    Json samples;
    const auto rounded = [](double value) { return jsonNumber(std::round(value * 1000) / 1000); };
    // The last sample is at rest.
    for (Duration time{}; time < shake.duration + oneTick; time += oneTick) {
        const ShakeOffset offset = sampleShake(shake, time);
        samples["x"].push_back(rounded(offset.shift.x));
        samples["y"].push_back(rounded(offset.shift.y));
        samples["roll"].push_back(rounded(offset.roll));
    }
    return samples;
}

Json sideFileJson(const Sprite& sprite, const Catalog<Shake>& shakes, const ExportLayout& layout)
{
    Json json = sideFileHeader(layout.format, sprite.name);
    for (const QString& file : layout.dataFiles)
        json["files"].push_back(file.toStdString());
    for (const QString& file : layout.pageFiles)
        json["pages"].push_back(file.toStdString());
    writeEveryField(json, sprite);
    writeTuning(json, sprite);

    for (std::size_t i = 0; i < sprite.atlas->frames.size(); ++i) {
        Json& frame = json["frames"][i];
        if (const QString& name = layout.frameNames[qsizetype(i)]; name != sprite.atlas->frames[i].name)
            frame["sourceName"] = std::exchange(frame["name"], name.toStdString());
        if (!layout.placements.empty()) {
            const auto& [page, rect, offset] = layout.placements[i];
            frame["page"] = page;
            frame["rect"] = {rect.x(), rect.y(), rect.width(), rect.height()};
            frame["offset"] = {offset.x(), offset.y()};
        }
    }
    for (std::size_t i = 0; i < sprite.clips.size(); ++i)
        spellOutClip(json["clips"][i], sprite, sprite.clips[i]);
    const std::set<Id> fired = firedShakes(sprite);
    for (const Shake& shake : shakes.all()) {
        if (fired.contains(shake.id))
            json["shakes"].push_back(sampledShake(shake));
    }
    return json;
}

std::optional<Import> readSideFile(const Source& source, Atlas& atlas)
{
    QString path = source.paths[0];
    Result<std::optional<Import>> read = attempt({}, [&]() -> std::optional<Import> {
        path = findSideFile(source.paths);
        if (path.isEmpty())
            return std::nullopt;
        const Json json = parseJson(*readFile(path));
        const JsonNode root(json);
        const ExportRecord record = recordIn(root, path);
        if (!belongsTo(record, source.paths[0]))
            return std::nullopt;
        atlas.files.append(path);
        Import import{mergeWithExport(exportedIn(root, record.format), atlas)};
        import.sprite.source = source;
        for (const JsonNode& node : root.items("shakes"))
            readFields(node,
                       import.shakes.emplace_back(Shake{.id = node["id"].toId(), .name = node["name"].toString()}));
        return import;
    });
    if (read)
        return *std::move(read);
    atlas.problems.push_back({.severity = Severity::Warning,
                              .cause = tr("%1, so its tuning was not used").arg(read.problem().cause),
                              .file = path,
                              .place = read.problem().place});
    return std::nullopt;
}

QStringList furtherSheets(const QString& dataFile)
{
    const QString path = findSideFile({dataFile});
    if (path.isEmpty())
        return {};
    // If the side file is damaged, readSideFile() says so.
    const Result<QStringList> sheets = attempt(path, [&] {
        const Json json = parseJson(*readFile(path));
        const JsonNode root(json);
        QStringList files;
        for (const JsonNode& file :
             belongsTo(recordIn(root, path), dataFile) ? root.items("files") : std::vector<JsonNode>())
            files.append(QFileInfo(dataFile).dir().filePath(file.toString()));
        files.removeDuplicates();
        return files.mid(1);
    });
    return sheets ? *sheets : QStringList();
}

} // namespace sprout
