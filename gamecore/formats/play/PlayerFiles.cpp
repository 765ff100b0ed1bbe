#include "gamecore/formats/play/PlayerFiles.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Lists.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/image/PngWriter.h"
#include "gamecore/formats/play/GodotScene.h"
#include "gamecore/formats/play/PlayData.h"
#include "gamecore/formats/write/Naming.h"

#include <QDir>
#include <QFileInfo>

namespace sprout {
namespace {

/// Packs the frames that the clips of other sprites show, on pages of their own.
void addExtraPages(const ExportJob& job, const Belongings& belongings, const QString& companions, PlayFiles& places,
                   std::vector<OutputFile>& files)
{
    std::map<std::pair<Id, int>, std::size_t> indices;
    std::vector<Frame> frames;
    for (const ClipRef clip : belongings.clips) {
        for (const Step& step : job.content.findClip(clip)->steps) {
            const Frame& frame = job.content.sprites.find(clip.sprite)->frameOf(step);
            if (!frame.pixels.isNull() && indices.try_emplace({clip.sprite, step.frame}, frames.size()).second)
                frames.push_back(frame);
        }
    }
    if (frames.empty())
        return;
    Packing packing = *pack(frames, {}, job.options.packing, job.progress);
    for (const auto& [frame, index] : indices) {
        packing.placements[index].page += int(places.pages.size());
        places.frames[frame] = packing.placements[index];
    }
    for (int number = 1; const QImage& page : packing.pages) {
        places.pages << companions + ".extras" + (number > 1 ? u'_' + QString::number(number) : QString()) + ".png";
        files.push_back({places.pages.back(), encodePng(page)});
        ++number;
    }
}

void addSounds(const Belongings& belongings, const QString& companions, PlayFiles& places,
               std::vector<OutputFile>& files)
{
    UniqueNames unique(Qt::CaseInsensitive);
    for (const Sound* sound : belongings.sounds) {
        if (!sound->read || sound->read->bytes.empty())
            continue;
        const auto& [path, bytes] = *sound->read->bytes.begin();
        places.sounds[sound->id] = companions + ".sounds/" + unique.take(safeFileName(sound->name)) + u'.' +
                                   QFileInfo(path).suffix().toLower();
        files.push_back({places.sounds[sound->id], bytes});
    }
}

std::string luaOf(const Json& json, int depth = 0)
{
    if (json.is_string()) {
        std::string text = "\"";
        for (const char letter : json.get_ref<const std::string&>()) {
            const bool isEscaped = letter == '"' || letter == '\\' || uchar(letter) < ' ';
            text += isEscaped ? QString::asprintf("\\%03d", letter).toStdString() : std::string(1, letter);
        }
        return text + '"';
    }
    if (!json.is_structured())
        return json.dump();
    constexpr int deepestLine = 4; // That of a clip's steps.
    const std::string lineBreak = depth < deepestLine ? '\n' + std::string(std::size_t(2 * depth + 2), ' ') : "";
    std::string text = "{";
    for (auto item = json.begin(); item != json.end(); ++item)
        text += (item == json.begin() ? "" : ",") + lineBreak +
                (json.is_object() ? '[' + luaOf(item.key()) + "]=" : "") + luaOf(*item, depth + 1);
    return text + '}';
}

/// A file of assets/engines, with the export's own name and data in their places.
QByteArray filledIn(const char* file, const QString& stem, const QByteArray& data = {})
{
    QByteArray text = *readFile(QStringLiteral(":/assets/engines/") + file);
    return text.replace("@NAME@", stem.toUtf8()).replace("@DATA@", data);
}

bool isInsideGodotProject(const QString& path)
{
    const QString parent = QFileInfo(path).absolutePath();
    return parent != path && (QFileInfo::exists(parent + "/project.godot") || isInsideGodotProject(parent));
}

/// Godot ignores a folder with a project of its own inside another, and rewrites the project file when it opens it.
void addGodotExample(const QString& folder, const QString& stem, std::vector<OutputFile>& files)
{
    files.push_back({stem + ".example.tscn", filledIn("godot/example.tscn", stem)});
    files.push_back({stem + ".example.gd", filledIn("godot/example.gd", stem)});
    OutputFile project{"project.godot", filledIn("godot/example.godot", stem)};
    const Result<QByteArray> present = readFile(QDir(folder).filePath(project.name));
    if (present ? *present == project.bytes : !isInsideGodotProject(QDir::cleanPath(QDir(folder).absolutePath())))
        files.push_back(std::move(project));
}

} // namespace

std::vector<OutputFile> playerFiles(const ExportJob& job, const ExportLayout& layout, const QString& companions)
{
    std::vector<OutputFile> files;
    PlayFiles places{layout.pageFiles};
    for (int frame = 0; const Placement& placement : layout.placements)
        places.frames[{job.sprite.id, frame++}] = placement;
    const Belongings belongings = belongingsOf(job.sprite, job.content);
    addExtraPages(job, belongings, companions, places, files);
    addSounds(belongings, companions, places, files);
    const Json data = playData(job.sprite, job.content, belongings, places);

    const QString& stem = job.folder.stem();
    if (layout.format == ExportFormat::Web) {
        files.push_back({stem + ".js", filledIn("web/player.js", stem, formatJson(data).trimmed())});
        files.push_back({stem + ".d.ts", filledIn("web/player.d.ts", stem)});
        if (job.options.withExample)
            files.push_back({stem + ".example.html", filledIn("web/example.html", stem)});
    } else if (layout.format == ExportFormat::Love) {
        if (QStringList{"main", "conf"}.contains(stem, Qt::CaseInsensitive))
            fail(tr("LÖVE would run %1.lua as its own; give the sprite another name").arg(stem));
        files.push_back({stem + ".lua", filledIn("love/player.lua", stem, QByteArray::fromStdString(luaOf(data)))});
        if (job.options.withExample)
            files.push_back({"main.lua", filledIn("love/example.lua", stem)});
    } else {
        files.push_back({stem + ".tscn", godotScene(data, stem)});
        files.push_back({stem + ".gd", filledIn("godot/player.gd", stem)});
        if (job.options.withExample)
            addGodotExample(job.options.folder, stem, files);
    }
    return files;
}

} // namespace sprout
