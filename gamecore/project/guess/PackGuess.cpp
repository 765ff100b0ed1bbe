#include "gamecore/project/guess/PackGuess.h"

#include "gamecore/formats/Names.h"
#include "gamecore/formats/image/ImageFile.h"
#include "gamecore/formats/read/FileList.h"
#include "gamecore/formats/slicing/Keying.h"
#include "gamecore/formats/slicing/Slicing.h"
#include "gamecore/project/guess/PackParts.h"
#include "gamecore/project/guess/UseGuess.h"

#include <QDir>
#include <QSet>

namespace sprout {
namespace {

/// Past this many, a pack's documents are not offered one by one.
constexpr int mostOfferedAlone = 40;

QStringList dataFileEndings()
{
    QStringList endings = documentPatterns();
    endings.removeIf([](const QString& pattern) { return pattern.startsWith(u"*.ase"); });
    return endings.replaceInStrings(QStringLiteral("*"), QString());
}

bool isDataFile(const QString& path)
{
    return std::ranges::any_of(dataFileEndings(),
                               [&](const QString& ending) { return path.endsWith(ending, Qt::CaseInsensitive); });
}

QString dataFileOrItself(const QString& image)
{
    for (const QString& ending : dataFileEndings()) {
        QString data = withoutImageSuffix(image) + ending;
        if (const Result<Import> import = importSprite({{data}}); import && import->sprite.atlas->files.contains(image))
            return data;
    }
    return image;
}

/// One that an export left with a side file is a sprite by itself.
bool isAnimationOfAPack(const QString& path)
{
    return hasImageSuffix(path) && useNamedBy(stemOf(path)) && !QFileInfo::exists(withoutImageSuffix(path) + ".tuning");
}

class OfferFinder {
public:
    OfferFinder(Source source, FileList list) : m_source(std::move(source)), m_list(std::move(list))
    {
        for (const ListedPicture& picture : m_list.pictures)
            m_paths.append(m_list.pathInPack(picture.path));
    }

    std::vector<PackOffer> run()
    {
        const QSet<QString> described = addDocuments();
        const std::size_t documents = m_offers.size();
        QStringList art;
        for (qsizetype i = 0; i < m_paths.size(); ++i) {
            if (!isPreview(m_list.pictures[i].name))
                art.append(m_paths[i]);
        }
        std::vector<PackPart> parts = findParts(art, m_list.name);
        std::erase_if(parts, [&](const PackPart& part) {
            return part.paths.size() == 1 && described.contains(QDir(m_list.root).filePath(part.paths[0]));
        });
        const bool hasCharacter = !parts.empty() && parts[0].kind == PackPart::Kind::Character;
        const bool areSeveral = !hasCharacter && described.isEmpty() && mayBeSeveralThings(parts);
        // With a coin among them, they are not the sheets of one character.
        const bool isLeading =
            hasCharacter ? !isWholePack(parts[0], art) : areSeveral && parts.back().kind == PackPart::Kind::Prop;
        if (isLeading)
            addParts(parts);
        if (!m_list.pictures.empty() && (m_offers.empty() || described.size() < std::ssize(m_list.pictures)))
            addPart({.paths = art.isEmpty() ? m_paths : art});
        if (areSeveral && !isLeading)
            addParts(parts);
        // A lone sheet beside a document is most likely an export of it.
        if (hasCharacter || std::ssize(m_list.pictures) - described.size() > 1)
            std::rotate(m_offers.begin(), m_offers.begin() + std::ptrdiff_t(documents), m_offers.end());
        return m_offers;
    }

private:
    /// Gives the pictures that they describe.
    QSet<QString> addDocuments()
    {
        QSet<QString> described;
        for (const QString& document : m_list.documents.mid(0, mostOfferedAlone)) {
            if (isDataFile(document)) {
                const Result<Import> import = importSprite({{document}});
                if (!import)
                    continue;
                for (const QString& file : import->sprite.atlas->files) {
                    if (hasImageSuffix(file))
                        described.insert(file);
                }
            }
            addFile(document);
        }
        return described;
    }

    void addFile(const QString& path)
    {
        Source source = m_source;
        if (m_list.zip)
            source.part = m_list.pathInPack(path);
        else
            source.paths = QStringList{path};
        m_offers.push_back({QFileInfo(path).fileName(), source});
    }

    /// It leaves out the other pictures that start like its own.
    void addPart(const PackPart& part)
    {
        const QSet own(part.paths.begin(), part.paths.end());
        Source source = m_source;
        source.part = part.start;
        for (qsizetype i = 0; i < m_paths.size(); ++i) {
            if (m_paths[i].startsWith(part.start) && !own.contains(m_paths[i]))
                source.leftOut.append(m_list.nameInPart(m_list.pictures[i], part.start));
        }
        m_offers.push_back({part.label, source});
    }

    void addParts(const std::vector<PackPart>& parts)
    {
        for (const PackPart& part : parts)
            addPart(part);
    }

    /// In a folder, the names of its pictures would still be the shorter for being counted from its own.
    bool isWholePack(const PackPart& part, const QStringList& art) const
    {
        return part.paths.size() == art.size() && (m_list.zip || !part.start.contains(u'/'));
    }

    /// Sheets like "knight" and "slime", but not numbered frames side by side, or the moves of one character.
    static bool mayBeSeveralThings(const std::vector<PackPart>& parts)
    {
        QStringList paths;
        for (const PackPart& part : parts)
            paths += part.paths;
        const qsizetype shared = sharedFolderOf(paths).size();
        return parts.size() > 1 && std::ranges::none_of(parts, [&](const PackPart& part) {
                   return useNamedBy(part.label) ||
                          (part.paths.size() > 1 && !part.paths[0].mid(shared).contains(u'/'));
               });
    }

    Source m_source;
    FileList m_list;
    QStringList m_paths; ///< In the pack, of each of its pictures.
    std::vector<PackOffer> m_offers;
};

/// Ripped sheets have their sprites wherever there was room.
bool suitsIslands(const QImage& sheet, const Slicing& grid, const ColourKey& key)
{
    const std::vector<Cell> cells = slice(sheet, grid).cells;
    const std::vector<Cell> islands = findIslands(sheet);
    if (islands.size() < 3 || islands.size() > 2000)
        return false;
    const auto isInside = [](const Cell& island, const Cell& cell) { return cell.rect.contains(island.rect); };
    const auto isCut = [&](const Cell& island) {
        return std::ranges::none_of(cells, [&](const Cell& cell) { return isInside(island, cell); });
    };
    const auto holdsOne = [&](const Cell& cell) {
        return std::ranges::count_if(islands, [&](const Cell& island) { return isInside(island, cell); }) == 1;
    };
    // Between lines or in boxes, no figure touches the next.
    const bool standApart = key.ruledLines || key.colours.size() > 1;
    if (std::ranges::any_of(islands, &Cell::isPortrait) || (standApart && std::ranges::any_of(islands, isCut)))
        return true;
    return 5 * islands.size() >= 4 * cells.size() &&
           10 * std::ranges::count_if(cells, holdsOne) < 6 * std::ssize(cells);
}

} // namespace

std::vector<Source> sourcesOf(const QStringList& paths)
{
    const auto isArt = [](const QString& path) {
        return QFileInfo(path).isDir() || QDir::match(importPatterns(), QFileInfo(path).fileName());
    };
    const bool hasArt = paths.size() > 1 && std::ranges::any_of(paths, isArt);
    const auto isNote = [&](const QString& path) {
        return hasArt && !isArt(path) &&
               QDir::match("*.tuning *.txt *.md *.url *.pdf *.html licen?e*", QFileInfo(path).fileName());
    };
    const bool hasDataFile = std::ranges::any_of(paths, isDataFile);
    std::vector<Source> sources;
    QStringList images;
    for (const QString& given : paths) {
        const QString path = QDir::cleanPath(QFileInfo(given).absoluteFilePath());
        if (isPlainImage(path) || (!hasDataFile && isAnimationOfAPack(path)))
            images.append(path);
        else if (!isNote(path))
            sources.push_back({{path}});
    }
    std::ranges::sort(images, isNaturallyBefore);
    if (!images.isEmpty() && !hasDataFile)
        sources.push_back({images.size() == 1 ? QStringList(dataFileOrItself(images[0])) : images});
    return sources;
}

std::vector<PackOffer> offersIn(const Source& source, Progress* progress)
{
    const std::optional<FileList> list = listFiles(source.paths, progress);
    const std::vector<PackOffer> offers = list ? OfferFinder(source, *list).run() : std::vector<PackOffer>();
    return offers.empty() ? std::vector{PackOffer{.source = source}} : offers;
}

ColourKey guessPackKey(const Source& source, const std::vector<SourcePicture>& pictures)
{
    constexpr std::size_t mostAsked = 7;
    std::vector<ColourKey> keys;
    for (const SourcePicture& picture : pictures) {
        if (keys.size() < mostAsked && !source.leftOut.contains(picture.name))
            keys.push_back(namesScenery(picture.name) ? ColourKey() : guessColourKey(picture.image));
    }
    const auto shared = std::ranges::find_if(
        keys, [&](const ColourKey& key) { return 2 * std::ranges::count(keys, key) > std::ssize(keys); });
    return shared == keys.end() ? ColourKey() : *shared;
}

Source withGuessedSlicing(Source source, const std::vector<SourcePicture>& pictures)
{
    std::vector<NamedSheet> sheets;
    for (const SourcePicture& picture : pictures) {
        if (!picture.isAnimation && !source.leftOut.contains(picture.name))
            sheets.push_back({picture.name, picture.image});
    }
    const auto isRead = [&](const SourcePicture& picture) { return !source.leftOut.contains(picture.name); };
    const bool isLone = std::ranges::count_if(pictures, isRead) == 1;
    const std::vector<Slicing> grids = guessGrids(sheets);
    std::vector<Slicing> cutting;
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        if (grids[i].cell != sheets[i].image.size() || isLone)
            cutting.push_back(grids[i]);
    }
    // Among loose frames, the few sheets are the exceptions.
    const bool areFrames = cutting.empty() || 4 * cutting.size() < sheets.size();
    source.slicing = areFrames ? Slicing() : std::ranges::max(cutting, {}, [&](const Slicing& grid) {
        return std::ranges::count(cutting, grid);
    });
    source.slicingOf.clear();
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        const Slicing own = grids[i].cell == sheets[i].image.size() ? Slicing() : grids[i];
        if (grids[i] != source.slicing && own != source.slicing)
            source.slicingOf.insert(sheets[i].name, own);
    }
    if (isLone && !areFrames && source.colourKey && suitsIslands(sheets[0].image, source.slicing, source.colourKey))
        source.slicing = {SliceMode::Islands};
    return source;
}

} // namespace sprout
