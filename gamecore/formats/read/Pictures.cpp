#include "gamecore/base/Tr.h"
#include "gamecore/formats/Names.h"
#include "gamecore/formats/Parallel.h"
#include "gamecore/formats/image/ImageFile.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/read/Movie.h"
#include "gamecore/formats/read/Readers.h"
#include "gamecore/formats/read/Sheet.h"
#include "gamecore/formats/slicing/Slicing.h"

#include <QDir>

namespace sprout {
namespace {

void addSlicedSheet(AtlasBuilder& builder, const QString& path, const QString& namePrefix)
{
    const int page = builder.addPage(path);
    const QImage& sheet = builder.atlas.pages.back();
    const Slices slices = slice(sheet, builder.source().slicing);
    checkFrameCount(std::ssize(slices.cells) + int(slices.tooMany));
    if (slices.cells.empty() && !sheet.rect().contains(QRect({}, slices.grid.cell.expandedTo({1, 1}))))
        fail(tr("a cell of %1 does not fit its %2 pixels").arg(sizeText(slices.grid.cell), sizeText(sheet.size())));
    if (!slices.leftOver.isNull())
        builder.warn(tr("the grid has %1 px left over on the right and %2 px at the bottom")
                         .arg(slices.leftOver.width())
                         .arg(slices.leftOver.height()),
                     namePrefix.chopped(namePrefix.isEmpty() ? 0 : 1));
    std::vector<Cut> cuts;
    cuts.reserve(slices.cells.size());
    for (const Cell& cell : slices.cells)
        cuts.push_back({.name = namePrefix + QString::number(cuts.size()), .region = {page, cell.rect}});
    addCuts(builder, cuts);
}

/// One frame, or all those of an animation.
std::vector<Frame> readListedPicture(AtlasBuilder& builder, const QString& path, const QString& name)
{
    const QByteArray bytes = readImageBytes(path);
    if (!isAnimated(bytes))
        return {makeFrame(name, builder.keyed(decodeImage(bytes, path)))};
    std::vector<Frame> frames = readMovie(builder, bytes).frames;
    for (Frame& frame : frames)
        frame.name.prepend(name + u'_');
    return frames;
}

} // namespace

void readPicture(AtlasBuilder& builder, const QString& path)
{
    if (const QByteArray bytes = readImageBytes(path); isAnimated(bytes)) {
        Movie movie = readMovie(builder, bytes);
        builder.atlas.files.append(path);
        builder.atlas.frames = std::move(movie.frames);
        builder.addWholeTag(stemOf(path), movie.plays);
        return;
    }
    if (builder.source().slicing.mode == SliceMode::Whole) {
        const int page = builder.addPage(path);
        builder.atlas.frames.emplace_back(makeFrame(stemOf(path), builder.atlas.pages.back())).region =
            Region{page, builder.atlas.pages.back().rect()};
    } else {
        addSlicedSheet(builder, path, {});
    }
    builder.addWholeTag(stemOf(path));
}

void readPictureList(AtlasBuilder& builder, const QStringList& paths, const QString& folder)
{
    checkFrameCount(paths.size());
    struct Listed {
        QString path;
        QString name;
        std::vector<Frame> frames;
    };
    std::vector<Listed> files;
    const QDir root(folder);
    for (const QString& path : paths) {
        // relativeFilePath() gives back a relative path as it is.
        const QFileInfo file(path);
        const qsizetype ending = file.suffix().isEmpty() ? 0 : file.suffix().size() + 1;
        files.push_back({path, root.relativeFilePath(file.absoluteFilePath()).chopped(ending)});
    }
    std::ranges::sort(files, [](const Listed& a, const Listed& b) {
        return a.name == b.name ? a.path < b.path : isNaturallyBefore(a.name, b.name);
    });

    if (builder.source().slicing.mode != SliceMode::Whole) {
        for (const Listed& file : files)
            *attempt(file.path, [&] { addSlicedSheet(builder, file.path, file.name + u'_'); });
        return;
    }
    for (const Listed& file : files)
        builder.reservePixels(areaOf(statedImageSize(file.path)));
    std::atomic<std::int64_t> frameCount = 0;
    parallelFor(files.size(), [&](std::size_t i) {
        builder.report(i, files.size());
        files[i].frames =
            *attempt(files[i].path, [&] { return readListedPicture(builder, files[i].path, files[i].name); });
        checkFrameCount(frameCount += std::ssize(files[i].frames));
    });
    for (Listed& file : files) {
        builder.atlas.files.append(file.path);
        std::ranges::move(file.frames, std::back_inserter(builder.atlas.frames));
    }
}

} // namespace sprout
