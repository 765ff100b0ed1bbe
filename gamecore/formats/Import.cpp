#include "gamecore/formats/Import.h"

#include "gamecore/base/Tr.h"
#include "gamecore/formats/Names.h"
#include "gamecore/formats/Parallel.h"
#include "gamecore/formats/image/ImageFile.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/read/FileList.h"
#include "gamecore/formats/read/Movie.h"
#include "gamecore/formats/read/Readers.h"
#include "gamecore/formats/sidefile/SideFile.h"

#include <QImageReader>

namespace sprout {
namespace {

void readSingleFile(AtlasBuilder& builder, const QString& path)
{
    const Reader read = readerOf(path);
    read(builder, path);
    // This format has no way to name further sheets.
    if (read == readXmlAtlas) {
        for (const QString& sheet : furtherSheets(path))
            attempt(sheet, [&] { readXmlAtlas(builder, sheet); }).orThrow();
    }
}

void addTagsFromNames(AtlasBuilder& builder, const QString& spriteName)
{
    for (Sequence& sequence : findSequences(builder.atlas.frames))
        builder.addTag({sequence.name.isEmpty() ? spriteName : sequence.name, std::move(sequence.frames)});
    builder.atlas.hasGuessedTags = true;
}

/// The atlas of a document that stands for the whole pack, if there is one: it leaves at most one picture unused, which
/// is most likely an export of it. A folder that has pictures is always those.
std::optional<Atlas> readLeadingDocument(const FileList& list, const Source& source, Progress* progress)
{
    constexpr int mostTried = 4;
    if (!list.zip && !list.pictures.empty())
        return std::nullopt;
    std::optional<Problem> failure;
    for (const QString& document : list.documents.mid(0, mostTried)) {
        AtlasBuilder trial(source, progress);
        const Result<> read = attempt(document, [&] { readSingleFile(trial, document); });
        const auto isUnused = [&](const ListedPicture& picture) { return !trial.atlas.files.contains(picture.path); };
        if (read && std::ranges::count_if(list.pictures, isUnused) <= 1)
            return std::move(trial.atlas);
        if (!read && !failure)
            failure = read.problem();
    }
    if (list.pictures.empty())
        throw Problem(failure.value_or(Problem()));
    return std::nullopt;
}

std::optional<FileList> listPart(const Source& source, Progress* progress)
{
    const std::optional<FileList> list = listFiles(source.paths, progress, source.slicingOf.keys());
    return list ? std::optional(list->partOf(source.part)) : std::nullopt;
}

/// Runs `work` on the files of a pack, and names those of a zip as the user knows them if it fails.
template <class Work>
auto withinPack(const FileList& list, const Work& work)
{
    auto result = attempt({}, work);
    if (!result)
        throw list.reworded(result.problem());
    return *std::move(result);
}

void readPack(AtlasBuilder& builder, const FileList& list, Progress* progress)
{
    withinPack(list, [&] {
        if (std::optional<Atlas> atlas = readLeadingDocument(list, builder.source(), progress))
            builder.atlas = *std::move(atlas);
        else
            readPictureList(builder, list);
    });
    for (Problem& problem : builder.atlas.problems)
        problem = list.reworded(problem);
    if (list.zip) {
        builder.atlas.files.removeIf([&](const QString& file) { return file.startsWith(list.zip->root()); });
        builder.atlas.files.prepend(list.zip->path());
    }
}

SourcePicture decodePicture(const ListedPicture& file, Progress* progress)
{
    const QByteArray bytes = readImageBytes(file.path);
    return {file.name, decodeImage(bytes, file.path, progress), isAnimated(bytes)};
}

std::vector<SourcePicture> decodePack(const FileList& list, const Source& source, Progress* progress)
{
    AtlasBuilder limiter({}, progress);
    for (const ListedPicture& file : list.pictures) {
        if (const Result<QSize> size = attempt({}, [&] { return statedImageSize(file.path); }))
            limiter.reservePixels(areaOf(*size));
    }
    std::vector<SourcePicture> pictures(list.pictures.size());
    parallelFor(pictures.size(), [&](std::size_t i) {
        limiter.report(i, pictures.size());
        const ListedPicture& file = list.pictures[i];
        const Result<> read = attempt(file.path, [&] {
            pictures[i] = decodePicture(file, nullptr);
            if (pictures[i].isAnimation && !source.leftOut.contains(file.name)) {
                AtlasBuilder trial({}, nullptr);
                readMovie(trial, readImageBytes(file.path));
            }
        });
        if (!read)
            pictures[i] = {.name = file.name, .problem = list.reworded(read.problem())};
    });
    const auto isSound = [](const SourcePicture& picture) { return !picture.problem; };
    if (const std::optional<Problem> first = pictures.at(0).problem;
        first && source.part.isEmpty() && std::ranges::none_of(pictures, isSound))
        throw Problem(*first);
    return pictures;
}

Import readSource(const Source& source, Progress* progress)
{
    const QString path = source.paths.value(0);
    if (path.isEmpty())
        fail(tr("no file was named"));
    AtlasBuilder builder(source, progress);
    const std::optional<FileList> list = listPart(source, progress);
    const QString name = list ? list->name : stemOf(path);
    if (list)
        readPack(builder, *list, progress);
    else
        readSingleFile(builder, path);
    if (builder.atlas.frames.empty())
        fail(tr("has no frames"));
    std::optional<Import> exported = readSideFile(source, builder.atlas);
    if (builder.atlas.tags.empty())
        addTagsFromNames(builder, name);

    const auto atlas = std::make_shared<Atlas>(exported ? Atlas(*exported->sprite.atlas) : std::move(builder.atlas));
    atlas->read = readSourceFiles(source.paths, atlas->files);
    Import import =
        exported.value_or(Import{{.id = Id::fromName(name), .name = name, .source = source, .scale = atlas->scale}});
    import.sprite.atlas = atlas;
    if (!exported)
        addClipsOfTags(import.sprite);
    for (Problem& problem : atlas->problems) {
        if (problem.file.isEmpty())
            problem.file = path;
        problem.sprite = import.sprite.id;
    }
    return import;
}

} // namespace

Result<Import> importSprite(const Source& source, Progress* progress)
{
    return attempt(source.paths.value(0), [&] { return readSource(source, progress); });
}

Result<QImage> loadImage(const QString& path, Progress* progress)
{
    return attempt(path, [&] { return readImage(path, progress); });
}

Result<std::vector<SourcePicture>> loadPictures(const Source& source, Progress* progress)
{
    using Pictures = std::vector<SourcePicture>;
    const QString path = source.paths.value(0);
    return attempt(path, [&] {
        const std::optional<FileList> list = listPart(source, progress);
        if (!list)
            return readerOf(path) == readPicture ? Pictures{decodePicture({path, stemOf(path)}, progress)} : Pictures();
        return withinPack(*list, [&] {
            return readLeadingDocument(*list, source, progress) ? Pictures() : decodePack(*list, source, progress);
        });
    });
}

bool isSliced(const Source& source)
{
    return source.slicing.mode != SliceMode::Whole || !source.slicingOf.isEmpty();
}

bool isPlainImage(const QString& path)
{
    const Result<bool> isPlain =
        attempt(path, [&] { return readerOf(path) == readPicture && !isAnimated(readImageBytes(path)); });
    return isPlain && *isPlain;
}

QStringList importPatterns()
{
    QStringList patterns = documentPatterns() + QStringList{"*.zip", "*.apng"};
    for (const QByteArray& format : QImageReader::supportedImageFormats()) {
        if (const QString pattern = "*." + QString::fromLatin1(format); hasImageSuffix(pattern))
            patterns.append(pattern);
    }
    return patterns;
}

} // namespace sprout
