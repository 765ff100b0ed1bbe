#include "gamecore/formats/Import.h"

#include "gamecore/base/Tr.h"
#include "gamecore/formats/Names.h"
#include "gamecore/formats/image/ImageFile.h"
#include "gamecore/formats/read/Readers.h"

#include <map>
#include <set>

namespace sprout {
namespace {

void addTagsFromNames(AtlasBuilder& builder, const QString& spriteName)
{
    for (Sequence& sequence : findSequences(builder.atlas.frames))
        builder.addTag({sequence.name.isEmpty() ? spriteName : sequence.name, std::move(sequence.frames)});
}

/// Like calling makeClip() for each tag in turn, without searching thousands of clips for each free id.
std::vector<Clip> clipsOfTags(const Sprite& sprite)
{
    std::vector<Clip> clips;
    std::set<Id> taken;
    std::map<QString, int> repeats;
    for (int tag = 0; tag < std::ssize(sprite.atlas->tags); ++tag) {
        Clip& clip = clips.emplace_back(makeClip(sprite, tag));
        const QString stem = clip.id.toString().left(Id::capacity - 7);
        while (!taken.insert(clip.id).second)
            clip.id = Id::fromName(QString(stem + u'-' + QString::number(++repeats[stem] + 1)));
    }
    return clips;
}

} // namespace

Result<Import> importSprite(const Source& source, Progress* progress)
{
    const QString path = source.paths.value(0);
    return attempt(path, [&] {
        AtlasBuilder builder(source, progress);
        const QString name = stemOf(path);
        readJsonAtlas(builder, path);
        if (builder.atlas.frames.empty())
            fail(tr("has no frames"));
        if (builder.atlas.tags.empty())
            addTagsFromNames(builder, name);

        builder.atlas.problems = builder.problems;
        Import import{.sprite = {.id = Id::fromName(name),
                                 .name = name,
                                 .source = source,
                                 .atlas = std::make_shared<Atlas>(std::move(builder.atlas))},
                      .problems = std::move(builder.problems)};
        import.sprite.clips = clipsOfTags(import.sprite);
        for (Problem& problem : import.problems) {
            problem.file = path;
            problem.sprite = import.sprite.id;
        }
        return import;
    });
}

Result<QImage> loadImage(const QString& path)
{
    return attempt(path, [&] { return readImage(path); });
}

} // namespace sprout
