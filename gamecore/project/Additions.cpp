#include "gamecore/project/Additions.h"

#include "gamecore/formats/Names.h"
#include "gamecore/formats/read/FileList.h"
#include "gamecore/project/Links.h"

#include <QDir>
#include <QStandardPaths>
#include <map>
#include <set>
#include <span>

namespace sprout {
namespace {

/// Calls `visit(Id& shake, ClipRef& effect)` for each hitbox and event.
template <class Visitor>
void forEachReference(Sprite& sprite, const Visitor& visit)
{
    for (Clip& clip : sprite.clips) {
        for (Step& step : clip.steps) {
            for (HitBox& hit : step.hitBoxes)
                visit(hit.shake, hit.effect);
            for (Event& event : step.events)
                visit(event.shake, event.effect);
        }
    }
}

} // namespace

Id addImport(Content& content, Import import)
{
    Sprite& sprite = import.sprite;
    std::map<Id, Id> shakeIds;
    for (Shake& shake : import.shakes) {
        if (const Shake* present = content.shakes.find(shake.id); present && *present != shake) {
            shake.name += QStringLiteral(" (%1)").arg(sprite.name);
            shake.id = shakeIds[present->id] = content.shakes.freeId(shake.name);
        }
        content.shakes.put(shake);
    }
    const Id stated = std::exchange(sprite.id, content.sprites.freeId(sprite.name));
    forEachReference(sprite, [&](Id& shake, ClipRef& effect) {
        if (shakeIds.contains(shake))
            shake = shakeIds[shake];
        if (effect.sprite == stated && sprite.findClip(effect.clip))
            effect.sprite = sprite.id;
    });
    content.sprites.put(sprite);
    return sprite.id;
}

QString tellingName(const Sprite& sprite)
{
    if (!namesKindOfFiles(sprite.name))
        return sprite.name;
    // Folders that everybody has, and all above them, say nothing about the art.
    using enum QStandardPaths::StandardLocation;
    QString folder = QFileInfo(sprite.source.paths.value(0)).absolutePath();
    for (const auto common :
         {DownloadLocation, DesktopLocation, DocumentsLocation, PicturesLocation, HomeLocation, TempLocation}) {
        if (const QString start = QStandardPaths::writableLocation(common); (folder + u'/').startsWith(start + u'/'))
            folder.remove(0, start.size());
    }
    const QString name = nameOfPart(folder);
    return name.isEmpty() ? sprite.name : name;
}

Result<Sound> importSound(const QString& path)
{
    const Sound sound{.name = stemOf(path), .path = QDir::cleanPath(QFileInfo(path).absoluteFilePath())};
    return readFrom(sound, {sound.path});
}

void addClipOfFrames(Sprite& sprite, const QString& name, const std::vector<int>& frames)
{
    Clip clip{.id = sprite.freeClipId(name), .name = name};
    for (const int frame : frames) {
        // The sheet may have been saved again since its frames were counted.
        if (frame < std::ssize(sprite.atlas->frames))
            clip.steps.push_back(makeStep(*sprite.atlas, frame, int(clip.steps.size())));
    }
    sprite.clips.push_back(std::move(clip));
}

void setClipsOfFrames(Sprite& sprite, const std::vector<Tag>& lines)
{
    const std::size_t known = sprite.clips.size();
    std::set<Id> refilled;
    for (const Tag& line : lines) {
        addClipOfFrames(sprite, line.name, line.frames);
        const std::span earlier = std::span(sprite.clips).first(known);
        const auto namesake = std::ranges::find(earlier, line.name, &Clip::name);
        if (namesake == earlier.end() || !refilled.insert(namesake->id).second)
            continue;
        std::vector<Step> steps = std::move(sprite.clips.back().steps);
        for (int id = namesake->freeStepId(); Step & step : steps) {
            const auto tuned = std::ranges::find(namesake->steps, step.frame, &Step::frame);
            step.id = id++;
            if (tuned != namesake->steps.end())
                step = *tuned;
        }
        namesake->steps = std::move(steps);
        sprite.clips.pop_back();
    }
}

} // namespace sprout
