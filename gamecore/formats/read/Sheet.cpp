#include "gamecore/formats/read/Sheet.h"

#include "gamecore/base/Tr.h"
#include "gamecore/formats/Names.h"
#include "gamecore/formats/Parallel.h"
#include "gamecore/formats/image/Pixels.h"

#include <QDir>
#include <QTransform>
#include <map>

namespace sprout {
namespace {

QString findPageFile(const QString& dataFile, QString stated, bool isFirstPage)
{
    const QDir folder = QFileInfo(dataFile).dir();
    stated.replace(u'\\', u'/');
    const QString baseName = stated.section(u'/', -1);
    QStringList candidates{stated, baseName};
    // For a later page this would find the first one's picture again.
    if (isFirstPage) {
        for (const QString& suffix : {QFileInfo(baseName).suffix(), QStringLiteral("png"), QStringLiteral("webp")})
            candidates.append(stemOf(dataFile) + u'.' + suffix);
    }
    for (const QString& candidate : candidates) {
        if (QString path = QDir::cleanPath(folder.filePath(candidate)); QFileInfo(path).isFile())
            return path;
    }
    // Files made on Windows often disagree about letter case.
    for (const QString& name : folder.entryList(QDir::Files)) {
        if (name.compare(baseName, Qt::CaseInsensitive) == 0)
            return folder.filePath(name);
    }
    fail(tr("its image \"%1\" was not found").arg(stated.isEmpty() ? stemOf(dataFile) + ".png" : stated));
}

QSize uprightSize(const Region& region)
{
    return isSideways(region.rotation) ? region.rect.size().transposed() : region.rect.size();
}

QSize canvasOf(const Cut& cut)
{
    return (cut.canvas.isEmpty() ? uprightSize(cut.region) : cut.canvas).expandedTo({1, 1});
}

/// It keeps the page alive instead of copying from it.
QImage sharedPart(const QImage& page, const QRect& rect)
{
    return {reinterpret_cast<const uchar*>(pixelRow(page, rect.y()) + rect.x()),
            rect.width(),
            rect.height(),
            page.bytesPerLine(),
            page.format(),
            [](void* owner) { delete static_cast<QImage*>(owner); },
            new QImage(page)};
}

QImage uprightPixels(const QImage& page, const Region& region)
{
    const QRect& rect = region.rect;
    if (rect.isEmpty())
        return {};
    QImage pixels = page.rect().contains(rect) ? sharedPart(page, rect) : page.copy(rect);
    if (region.rotation == Rotation::None)
        return pixels;
    const int degrees = !isSideways(region.rotation) ? 180 : region.rotation == Rotation::Clockwise ? -90 : 90;
    return pixels.transformed(QTransform().rotate(degrees));
}

/// For each cut, the first one that gives the same picture.
std::vector<std::size_t> findOriginals(const std::vector<Cut>& cuts)
{
    std::map<std::array<int, 10>, std::size_t> firstOf;
    std::vector<std::size_t> originals;
    for (const Cut& cut : cuts) {
        const QRect& rect = cut.region.rect;
        const std::array key{
            cut.region.page, int(cut.region.rotation), rect.x(),       rect.y(),           rect.width(),
            rect.height(),   cut.offset.x(),           cut.offset.y(), cut.canvas.width(), cut.canvas.height()};
        originals.push_back(firstOf.try_emplace(key, originals.size()).first->second);
    }
    return originals;
}

} // namespace

double numberFromText(QStringView text, int min, const QString& key, const QString& place)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (!isNumber || !(number >= min && number <= farthestPlace))
        fail(tr("expected a number from %1 to %2 for \"%3\", found \"%4\"")
                 .arg(min)
                 .arg(farthestPlace)
                 .arg(key, text.left(40)),
             place);
    return number;
}

int addNamedPage(AtlasBuilder& builder, const QString& dataFile, const QString& stated, QSize statedSize)
{
    const QString path = findPageFile(dataFile, stated, builder.atlas.files.endsWith(dataFile));
    const int page = builder.addPage(path);
    if (const QSize size = builder.atlas.pages.back().size(); !statedSize.isEmpty() && statedSize != size)
        builder.warn(tr("the size of %1 is stated as %2, but it is %3")
                         .arg(QFileInfo(path).fileName(), sizeText(statedSize), sizeText(size)));
    return page;
}

void addCuts(AtlasBuilder& builder, const std::vector<Cut>& cuts)
{
    std::vector<Frame>& frames = builder.atlas.frames;
    const std::size_t start = frames.size();
    checkFrameCount(std::int64_t(start + cuts.size()));
    const std::vector<std::size_t> originals = findOriginals(cuts);
    for (std::size_t i = 0; i < cuts.size(); ++i) {
        checkImageSize(cuts[i].region.rect.size().expandedTo(cuts[i].canvas));
        if (originals[i] == i)
            builder.reservePixels(areaOf(cuts[i].region.rect.size()));
    }

    frames.resize(start + cuts.size());
    parallelFor(cuts.size(), [&](std::size_t i) {
        builder.report(i, cuts.size());
        if (const Cut& cut = cuts[i]; originals[i] == i) {
            const QImage& page = builder.atlas.pages[std::size_t(cut.region.page)];
            frames[start + i] = makeFrame({}, uprightPixels(page, cut.region), cut.offset, canvasOf(cut));
        }
    });

    for (std::size_t i = 0; i < cuts.size(); ++i) {
        const Cut& cut = cuts[i];
        Frame& frame = frames[start + i];
        frame = frames[start + originals[i]];
        frame.name = cut.name;
        frame.duration = cut.duration;
        frame.pivot = cut.pivot;
        frame.region = cut.region;
        const QRect placed(cut.offset, uprightSize(cut.region));
        if (!placed.isEmpty() && !QRect({}, frame.size).contains(placed))
            builder.warnOfFrame(int(start + i),
                                tr("contradictory sizes: %1 at %2, %3 does not fit its source size of %4")
                                    .arg(sizeText(placed.size()))
                                    .arg(placed.x())
                                    .arg(placed.y())
                                    .arg(sizeText(frame.size)));
    }
}

} // namespace sprout
