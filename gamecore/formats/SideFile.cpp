#include "gamecore/formats/SideFile.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"
#include "gamecore/content/FieldJson.h"
#include "gamecore/content/SpriteJson.h"
#include "gamecore/formats/Names.h"

#include <QDir>
#include <QHash>
#include <ranges>
#include <set>

namespace sprout {
namespace {

constexpr const char* sideFileFormat = "sproutbrawl-tuning";
constexpr int sideFileVersion = 1;

/// Defaults too, as another engine does not know them.
template <class T>
void writeEveryField(Json& json, const T& value)
{
    for (const Field<T>& field : fieldsOf<T>()) {
        if (field.applies(value))
            json[field.key] = fieldToJson(field, field.get(value));
    }
}

void spellOutClip(Json& json, const Clip& clip)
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
            writeEveryField(entry["events"][event], step.events[event]);
    }
}

Json sampledShake(const Shake& shake)
{
    Json json{{"id", shake.id.toString().toStdString()}, {"name", shake.name.toStdString()}};
    writeEveryField(json, shake);
    Json samples{{"perSecond", ticksPerSecond}};
    const auto rounded = [](double value) { return jsonNumber(std::round(value * 1000) / 1000); };
    // The last sample is at rest.
    for (Duration time{}; time < shake.duration + oneTick; time += oneTick) {
        const ShakeOffset offset = sampleShake(shake, time);
        samples["x"].push_back(rounded(offset.shift.x));
        samples["y"].push_back(rounded(offset.shift.y));
        samples["roll"].push_back(rounded(offset.roll));
    }
    json["samples"] = std::move(samples);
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

/// Where the side file of a source would be, or nothing.
QString findSideFile(const QStringList& paths)
{
    if (paths.size() != 1)
        return {};
    const QFileInfo source(paths[0]);
    if (source.isDir()) {
        const QFileInfoList found = QDir(paths[0]).entryInfoList({"*.tuning"}, QDir::Files);
        return found.size() == 1 ? found[0].filePath() : QString();
    }
    const QString path = source.dir().filePath(stemOf(paths[0]) + ".tuning");
    return QFileInfo::exists(path) ? path : QString();
}

/// An export may lie beside the art it came from, under the same name.
bool belongsTo(const JsonNode& root, const QString& source)
{
    if (root["format"].toString() != sideFileFormat)
        fail(tr("is not a Sprout Brawl side file"));
    if (root["version"].toInt(1, INT_MAX) > sideFileVersion)
        fail(tr("was written by a newer version of Sprout Brawl"));
    const std::optional<ExportFormat> format = exportFormatOf(root["export"].toString());
    if (QFileInfo(source).isDir() != (format == ExportFormat::Png))
        return false;
    return format == ExportFormat::Png ||
           (format && source.endsWith(exportFormats()[std::size_t(*format)].suffix, Qt::CaseInsensitive));
}

/// The recorded frames with their pixels, then any that were added since. Copies that the export made are dropped.
std::vector<Frame> restoreFrames(const JsonNode& root, std::vector<Frame> recorded, const std::vector<Frame>& found)
{
    QHash<QString, const Frame*> byName;
    for (const Frame& frame : found | std::views::reverse)
        byName.insert(frame.name, &frame);
    const std::vector<JsonNode> entries = root.items("frames");
    if (entries.size() != recorded.size())
        fail(tr("expected no \"lostFrames\""));
    QSet<QString> known;
    for (std::size_t i = 0; i < recorded.size(); ++i) {
        const Frame record = recorded[i];
        if (!byName.contains(record.name))
            entries[i].fail(tr("the art has no frame \"%1\"").arg(record.name));
        known.insert(record.name);
        const std::optional<JsonNode> sourceName = entries[i].find("sourceName");
        Frame& frame = recorded[i] = *byName[record.name];
        frame.name = sourceName ? sourceName->toString() : record.name;
        std::tie(frame.duration, frame.pivot, frame.hurtBoxes, frame.hitBoxes) =
            std::tie(record.duration, record.pivot, record.hurtBoxes, record.hitBoxes);
    }
    std::ranges::copy_if(found, std::back_inserter(recorded),
                         [&](const Frame& frame) { return !known.contains(frame.name); });
    return recorded;
}

} // namespace

QByteArray sideFileBytes(const Sprite& sprite, const std::vector<Shake>& shakes, const ExportRecord& record)
{
    Json json{{"format", sideFileFormat},
              {"version", sideFileVersion},
              {"export", exportFormats()[std::size_t(record.format)].key},
              {"name", sprite.name.toStdString()}};
    for (const QString& file : record.dataFiles)
        json["files"].push_back(file.toStdString());
    for (const QString& file : record.pageFiles)
        json["pages"].push_back(file.toStdString());
    writeEveryField(json, sprite);
    writeTuning(json, sprite);

    for (std::size_t i = 0; i < sprite.atlas->frames.size(); ++i) {
        Json& frame = json["frames"][i];
        frame.erase("hash");
        frame.erase("trim");
        if (const QString& name = record.frameNames[qsizetype(i)]; name != sprite.atlas->frames[i].name)
            frame["sourceName"] = std::exchange(frame["name"], name.toStdString());
        if (!record.placements.empty()) {
            const auto& [page, rect, offset] = record.placements[i];
            frame["page"] = page;
            frame["rect"] = {rect.x(), rect.y(), rect.width(), rect.height()};
            frame["offset"] = {offset.x(), offset.y()};
        }
    }
    for (std::size_t i = 0; i < sprite.clips.size(); ++i)
        spellOutClip(json["clips"][i], sprite.clips[i]);
    const std::set<Id> fired = firedShakes(sprite);
    for (const Shake& shake : shakes) {
        if (fired.contains(shake.id))
            json["shakes"].push_back(sampledShake(shake));
    }
    return formatJson(json);
}

void applySideFile(Import& import, Atlas& atlas)
{
    const QStringList& paths = import.sprite.source.paths;
    const QString path = findSideFile(paths);
    if (path.isEmpty())
        return;
    const Result<> applied = attempt(path, [&] {
        const Json json = parseJson(*readFile(path));
        const JsonNode root(json);
        if (!belongsTo(root, paths[0]))
            return;
        atlas.files.append(path);
        Sprite tuned{.name = root["name"].toString(), .source = import.sprite.source};
        tuned.id = Id::fromName(tuned.name);
        readFields(root, tuned);
        readTuning(root, tuned);
        std::vector<Shake> shakes;
        for (const JsonNode& node : root.items("shakes"))
            readFields(node, shakes.emplace_back(Shake{.id = node["id"].toId(), .name = node["name"].toString()}));

        atlas.frames = restoreFrames(root, tuned.atlas->frames, atlas.frames);
        atlas.tags = tuned.atlas->tags;
        import.sprite = std::move(tuned);
        import.shakes = std::move(shakes);
    });
    if (!applied) {
        Problem& problem = atlas.problems.emplace_back(applied.problem());
        problem.severity = Severity::Warning;
        problem.cause = tr("%1, so its tuning was not used").arg(problem.cause);
    }
}

QStringList furtherSheets(const QString& dataFile)
{
    const QString path = findSideFile({dataFile});
    if (path.isEmpty())
        return {};
    // If the side file is damaged, applySideFile() says so.
    const Result<QStringList> sheets = attempt(path, [&] {
        const Json json = parseJson(*readFile(path));
        const JsonNode root(json);
        QStringList files;
        for (const JsonNode& file : belongsTo(root, dataFile) ? root.items("files") : std::vector<JsonNode>())
            files.append(QFileInfo(dataFile).dir().filePath(file.toString()));
        files.removeDuplicates();
        return files.mid(1);
    });
    return sheets ? *sheets : QStringList();
}

} // namespace sprout
