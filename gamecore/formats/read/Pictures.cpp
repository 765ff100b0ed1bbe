#include "gamecore/base/Lists.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/Names.h"
#include "gamecore/formats/Parallel.h"
#include "gamecore/formats/image/ImageFile.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/read/Movie.h"
#include "gamecore/formats/read/Readers.h"
#include "gamecore/formats/read/Sheet.h"
#include "gamecore/formats/slicing/NameHints.h"
#include "gamecore/formats/slicing/SheetClips.h"

namespace sprout {
namespace {

QString misfitText(const Slices& slices, const QImage& sheet)
{
    return tr("a cell of %1 does not fit its %2 pixels").arg(sizeText(slices.grid.cell), sizeText(sheet.size()));
}

/// Cuts up the last page. `name` is that of a picture in a pack, or empty.
void addSlices(AtlasBuilder& builder, const Slices& slices, const QString& name)
{
    checkFrameCount(std::ssize(slices.cells) + int(slices.tooMany));
    if (!slices.leftOver.isNull())
        builder.warn(tr("the grid has %1 px left over on the right and %2 px at the bottom")
                         .arg(slices.leftOver.width())
                         .arg(slices.leftOver.height()),
                     name);
    const QString prefix = name.isEmpty() ? name : name + u'_';
    std::vector<Cut> cuts;
    cuts.reserve(slices.cells.size());
    for (const Cell& cell : slices.cells)
        cuts.push_back({.name = prefix + QString::number(cuts.size()),
                        .region = {int(builder.atlas.pages.size()) - 1, cell.rect}});
    addCuts(builder, cuts);
}

/// Reads the pictures of a pack, and tags each sheet, each animation and each run of loose frames.
class PackReader {
public:
    PackReader(AtlasBuilder& builder, const std::vector<ListedPicture>& files)
        : m_builder(builder), m_files(files), m_frames(files.size()), m_stills(files.size())
    {}

    void run(const QString& spriteName)
    {
        decode();
        std::vector<NamedSheet> sheets;
        std::ranges::copy_if(m_stills, std::back_inserter(sheets),
                             [](const NamedSheet& still) { return !still.image.isNull(); });
        const std::vector<Slices> slices = slicePack(sheets);
        if (!slices.empty() && sheets.size() == m_files.size() && std::ranges::all_of(slices, &Slices::isMisfit))
            throw Problem{.cause = misfitText(slices[0], sheets[0].image), .file = m_files[0].path};
        const std::vector<QStringList> rowNames = knownRowNames(sheets, slices);

        const QStringList names = withoutHints(textsOf(m_files, &ListedPicture::name));
        for (std::size_t i = 0, sheet = 0; i < m_files.size(); ++i) {
            m_builder.atlas.files.append(m_files[i].path);
            if (m_stills[i].image.isNull()) {
                addFrames(std::move(m_frames[i]), names[qsizetype(i)]);
                continue;
            }
            attempt(m_files[i].path, [&] {
                addSheet(sheets[sheet], slices[sheet], names[qsizetype(i)], rowNames[sheet]);
            }).orThrow();
            ++sheet;
        }
        addTags(spriteName);
    }

private:
    /// Gives each file its frames, or the still that is to be sliced.
    void decode()
    {
        const Source& source = m_builder.source();
        for (const ListedPicture& file : m_files)
            m_builder.reservePixels(areaOf(statedImageSize(file.path)));
        std::atomic<std::int64_t> frameCount = 0;
        parallelFor(m_files.size(), [&](std::size_t i) {
            m_builder.report(i, m_files.size());
            const ListedPicture& file = m_files[i];
            attempt(file.path, [&] {
                const QByteArray bytes = readImageBytes(file.path);
                if (isAnimated(bytes)) {
                    m_frames[i] = readMovie(m_builder, bytes).frames;
                    for (Frame& frame : m_frames[i])
                        frame.name.prepend(file.name + u'_');
                    return;
                }
                const QImage image = m_builder.keyed(decodeImage(bytes, file.path));
                if (const Slicing slicing = slicingFor(source, file.name); slicing.mode == SliceMode::Whole)
                    m_frames[i] = {makeFrame(file.name, image)};
                else
                    m_stills[i] = {file.name, image, slicing};
            }).orThrow();
            checkFrameCount(frameCount += std::ssize(m_frames[i]));
        });
    }

    int frameCount() const { return int(m_builder.atlas.frames.size()); }

    /// A loose frame, or those of an animation.
    void addFrames(std::vector<Frame> frames, const QString& clipName)
    {
        std::vector<int>& indices = frames.size() == 1 ? m_loose : m_tags.emplace_back(Tag{clipName}).frames;
        for (Frame& frame : frames) {
            indices.push_back(frameCount());
            m_builder.atlas.frames.push_back(std::move(frame));
        }
        checkFrameCount(frameCount());
    }

    void addSheet(const NamedSheet& sheet, const Slices& slices, const QString& clipName, const QStringList& rowNames)
    {
        if (slices.isMisfit)
            m_builder.warn(tr("%1, so it is kept whole").arg(misfitText(slices, sheet.image)), sheet.name);
        if (slices.isWhole(sheet.image))
            return addFrames({makeFrame(sheet.name, sheet.image)}, clipName);
        for (Tag& tag : tagsOfSheet(clipName, slices.cells, rowNames)) {
            for (int& frame : tag.frames)
                frame += frameCount();
            m_tags.push_back(std::move(tag));
        }
        m_builder.atlas.pages.push_back(sheet.image);
        addSlices(m_builder, slices, sheet.name);
    }

    void addTags(const QString& spriteName)
    {
        const auto loose = listOf(m_loose, [this](int frame) { return Frame{m_builder.atlas.frames[frame].name}; });
        for (Sequence& sequence : findSequences(loose)) {
            for (int& frame : sequence.frames)
                frame = m_loose[frame];
            m_tags.push_back({sequence.name.isEmpty() ? spriteName : sequence.name, std::move(sequence.frames)});
        }
        std::ranges::sort(m_tags, {}, [](const Tag& tag) { return std::ranges::min(tag.frames); });
        for (Tag& tag : m_tags)
            m_builder.addTag(std::move(tag));
        m_builder.atlas.hasGuessedTags = true;
    }

    AtlasBuilder& m_builder;
    const std::vector<ListedPicture>& m_files;
    std::vector<std::vector<Frame>> m_frames;
    std::vector<NamedSheet> m_stills;
    std::vector<int> m_loose;
    std::vector<Tag> m_tags;
};

} // namespace

void readPicture(AtlasBuilder& builder, const QString& path)
{
    const QString name = stemOf(path);
    if (const QByteArray bytes = readImageBytes(path); isAnimated(bytes)) {
        Movie movie = readMovie(builder, bytes);
        builder.atlas.files.append(path);
        builder.atlas.frames = std::move(movie.frames);
        builder.addWholeTag(name, movie.plays);
        return;
    }
    const int page = builder.addPage(path);
    const QImage& sheet = builder.atlas.pages.back();
    if (const Slicing& slicing = builder.source().slicing; slicing.mode == SliceMode::Whole) {
        builder.atlas.frames.emplace_back(makeFrame(name, sheet)).region = Region{page, sheet.rect()};
    } else {
        const Slices slices = slicePack({{name, sheet, slicing}}).front();
        if (slices.isMisfit)
            fail(misfitText(slices, sheet));
        addSlices(builder, slices, {});
    }
    builder.addWholeTag(withoutHints(name));
    builder.atlas.hasGuessedTags = true;
}

void readPictureList(AtlasBuilder& builder, const FileList& list)
{
    std::vector<ListedPicture> pictures = list.pictures;
    const QStringList& names = builder.source().leftOut;
    const QSet<QString> leftOut(names.begin(), names.end());
    std::erase_if(pictures, [&](const ListedPicture& picture) { return leftOut.contains(picture.name); });
    checkFrameCount(std::ssize(pictures));
    PackReader(builder, pictures).run(list.name);
}

} // namespace sprout
