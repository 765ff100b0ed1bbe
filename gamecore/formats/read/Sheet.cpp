#include "gamecore/formats/read/Sheet.h"

#include "gamecore/base/Tr.h"
#include "gamecore/formats/Names.h"
#include "gamecore/formats/Parallel.h"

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
    // The two were moved together, and so away from the whole path that was written.
    if (QString path =
            QDir::isAbsolutePath(stated) ? findByTail(foldersAround(dataFile), stated.left(4096)) : QString();
        !path.isEmpty())
        return path;
    fail(tr("its image \"%1\" was not found").arg(stated.isEmpty() ? stemOf(dataFile) + ".png" : stated));
}

QSize uprightSize(const Region& region)
{
    return isSideways(region.rotation) ? region.rect.size().transposed() : region.rect.size();
}

/// Where the upright region lies on the stated canvas.
QRect placeOnCanvas(const Cut& cut)
{
    QRect placed(cut.offset, uprightSize(cut.region));
    if (cut.region.flips & Qt::Horizontal)
        placed.moveRight(cut.canvasSize().width() - 1 - cut.offset.x());
    if (cut.region.flips & Qt::Vertical)
        placed.moveBottom(cut.canvasSize().height() - 1 - cut.offset.y());
    return placed;
}

/// The stated canvas, grown to hold the region.
QRect grownCanvas(const Cut& cut)
{
    const QRect stated({}, cut.canvasSize());
    return cut.region.rect.isEmpty() ? stated : stated | placeOnCanvas(cut);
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

QImage uprightPixels(const Atlas& atlas, const Cut& cut)
{
    const Region& region = cut.region;
    if (region.rect.isEmpty())
        return {};
    const QImage& page = atlas.pages[std::size_t(region.page)];
    QImage pixels = !cut.mesh.empty()                   ? copyTriangles(page, region.rect, cut.mesh)
                    : page.rect().contains(region.rect) ? sharedPart(page, region.rect)
                                                        : page.copy(region.rect);
    if (region.rotation != Rotation::None) {
        const int degrees = !isSideways(region.rotation) ? 180 : region.rotation == Rotation::Clockwise ? -90 : 90;
        pixels = pixels.transformed(QTransform().rotate(degrees));
    }
    return region.flips ? mirrored(pixels, region.flips) : pixels;
}

/// For each cut, the first one that gives the same picture.
std::vector<std::size_t> findOriginals(const std::vector<Cut>& cuts)
{
    std::map<std::pair<std::array<int, 11>, std::vector<Triangle>>, std::size_t> firstOf;
    std::vector<std::size_t> originals;
    for (const Cut& cut : cuts) {
        const QRect& rect = cut.region.rect;
        const std::array key{cut.region.page,
                             int(cut.region.rotation),
                             int(cut.region.flips.toInt()),
                             rect.x(),
                             rect.y(),
                             rect.width(),
                             rect.height(),
                             cut.offset.x(),
                             cut.offset.y(),
                             cut.canvas.width(),
                             cut.canvas.height()};
        originals.push_back(firstOf.try_emplace({key, cut.mesh}, originals.size()).first->second);
    }
    return originals;
}

} // namespace

QSize Cut::canvasSize() const
{
    return (canvas.isEmpty() ? uprightSize(region) : canvas).expandedTo({1, 1});
}

void Cut::setAnchor(Vector2 share)
{
    // Rounding takes away the error of the share's few decimals.
    const QSize size = canvasSize();
    pivot = Vector2{std::round(share.x * size.width() * 100), std::round(share.y * size.height() * 100)} / 100;
}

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

double looseNumber(const JsonNode& node, double min, double max)
{
    bool isNumber = false;
    const double number = node.json().is_string() ? node.toString().toDouble(&isNumber) : 0;
    const Json parsed = number;
    return (isNumber && std::isfinite(number) ? JsonNode(parsed, node.place()) : node).toNumber(min, max);
}

std::vector<double> numbersFromText(QStringView text, const QString& key, const QString& place)
{
    const auto isGap = [](QChar letter) { return letter.isSpace() || QStringView(u"{},").contains(letter); };
    std::vector<double> numbers;
    for (auto end = text.begin();;) {
        const auto start = std::find_if_not(end, text.end(), isGap);
        end = std::find_if(start, text.end(), isGap);
        if (start == end)
            return numbers;
        numbers.push_back(numberFromText({start, end}, -farthestPlace, key, place));
    }
}

std::vector<Triangle> makeMesh(const std::vector<double>& corners, const std::vector<double>& indices,
                               const QString& place)
{
    if (corners.size() % 2 != 0 || indices.size() % 3 != 0)
        fail(tr("its polygon needs two numbers for each vertex and three for each triangle"), place);
    std::vector<Triangle> mesh(indices.size() / 3);
    for (std::size_t i = 0; i < indices.size(); ++i) {
        if (indices[i] < 0 || indices[i] * 2 >= double(corners.size()))
            fail(tr("its polygon has no vertex %1").arg(indices[i]), place);
        std::copy_n(&corners[2 * std::size_t(indices[i])], 2, &mesh[i / 3][i % 3 * 2]);
    }
    return mesh;
}

std::vector<QDir> foldersAround(const QString& path)
{
    QDir folder = QFileInfo(path).absoluteDir();
    std::vector<QDir> folders{folder};
    while (!folder.isRoot() && folder.cdUp())
        folders.push_back(folder);
    return folders;
}

QString findByTail(const std::vector<QDir>& folders, QString tail)
{
    for (; !tail.isEmpty(); tail = tail.section(u'/', 1)) {
        for (const QDir& folder : folders) {
            if (QFileInfo(folder, tail).isFile())
                return QDir::cleanPath(folder.filePath(tail));
        }
    }
    return {};
}

int addNamedPage(AtlasBuilder& builder, const QString& dataFile, const QString& stated, QSize statedSize, Alpha alpha)
{
    const QString path = findPageFile(dataFile, stated, builder.atlas.files.endsWith(dataFile));
    const int page = builder.addPage(path, alpha);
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
        checkImageSize(grownCanvas(cuts[i]).size().expandedTo(cuts[i].region.rect.size()));
        // Triangles take no memory, but may all cover the whole region, so a crowd of them counts too.
        constexpr int usualTriangles = 256;
        if (originals[i] == i)
            builder.reservePixels(areaOf(cuts[i].region.rect.size()) * (1 + std::ssize(cuts[i].mesh) / usualTriangles));
    }

    frames.resize(start + cuts.size());
    parallelFor(cuts.size(), [&](std::size_t i) {
        builder.report(i, cuts.size());
        if (const Cut& cut = cuts[i]; originals[i] == i) {
            const QRect canvas = grownCanvas(cut);
            frames[start + i] = makeFrame({}, uprightPixels(builder.atlas, cut),
                                          placeOnCanvas(cut).topLeft() - canvas.topLeft(), canvas.size());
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
        frame.region->isPolygon = !cut.mesh.empty();
        if (frame.size != cut.canvasSize()) {
            // A frame whose canvas has grown keeps standing where it would on the stated one.
            frame.pivot = Frame{.size = cut.canvasSize(), .pivot = cut.pivot}.pivotOrDefault() -
                          Box::of(grownCanvas(cut)).topLeft();
            builder.warnOfFrame(
                int(start + i),
                tr("contradictory sizes: %1 at %2, %3 does not fit its source size of %4, which was enlarged")
                    .arg(sizeText(uprightSize(cut.region)))
                    .arg(cut.offset.x())
                    .arg(cut.offset.y())
                    .arg(sizeText(cut.canvasSize())));
        }
    }
}

} // namespace sprout
