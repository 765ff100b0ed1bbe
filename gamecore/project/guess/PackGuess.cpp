#include "gamecore/project/guess/PackGuess.h"

#include "gamecore/formats/Names.h"
#include "gamecore/formats/image/ImageFile.h"
#include "gamecore/formats/read/FileList.h"
#include "gamecore/formats/slicing/Keying.h"
#include "gamecore/formats/slicing/Slicing.h"
#include "gamecore/project/guess/StateGuess.h"

#include <QDir>
#include <QRegularExpression>
#include <map>
#include <set>
#include <span>

namespace sprout {
namespace {

/// Past this many, a pack's loose pictures or documents are not offered one by one.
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
    return hasImageSuffix(path) && stateNamedBy(stemOf(path)) &&
           !QFileInfo::exists(withoutImageSuffix(path) + ".tuning");
}

/// What the paths of one character's pictures start with: whatever comes before words like "idle" and "run".
QStringList characterParts(const QStringList& paths)
{
    static const QRegularExpression word(QStringLiteral(R"(\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll}))"));
    QHash<QString, std::optional<State>> stateOfWord;
    std::map<QString, State> lastStateOf;
    std::map<QString, std::set<State>> statesAfter;
    for (const QString& path : paths) {
        bool followsState = false;
        for (const QRegularExpressionMatch& found : word.globalMatch(path)) {
            if (!stateOfWord.contains(found.captured()))
                stateOfWord.insert(found.captured(), stateNamedBy(found.captured()));
            const std::optional<State> state = stateOfWord.value(found.captured());
            // The "crouch" of "crouch_idle" and "crouch_walk" is nobody's name.
            if (state && !followsState)
                statesAfter[path.first(found.capturedStart())].insert(lastStateOf[path] = *state);
            followsState = state.has_value();
        }
    }
    const auto isCharacter = [](const std::set<State>& states) {
        return states.size() > 1 && (states.contains(State::Idle) || states.contains(State::Run));
    };
    std::erase_if(statesAfter, [&](const auto& start) { return !isCharacter(start.second); });
    // A picture belongs to the longest start that it has, so the "Flying" of "Flying Eye/Idle" makes no character.
    std::map<QString, std::set<State>> owned;
    for (const auto& [path, state] : lastStateOf) {
        const auto owner = std::find_if(statesAfter.rbegin(), statesAfter.rend(),
                                        [&whole = path](const auto& start) { return whole.startsWith(start.first); });
        if (owner != statesAfter.rend())
            owned[owner->first].insert(state);
    }
    QStringList parts;
    for (const auto& [part, states] : owned) {
        if (isCharacter(states))
            parts.append(part);
    }
    std::ranges::sort(parts, isNaturallyBefore);
    std::ranges::stable_sort(parts, std::greater(), [&](const QString& part) { return owned[part].size(); });
    return parts;
}

class OfferFinder {
public:
    OfferFinder(Source source, FileList list) : m_source(std::move(source)), m_list(std::move(list))
    {
        for (const ListedPicture& picture : m_list.pictures) {
            if (!isPreview(picture.name))
                m_paths.append(m_list.pathInPack(picture.path));
        }
    }

    std::vector<PackOffer> run()
    {
        const QStringList parts = characterParts(m_paths);
        const QSet<QString> described = addDocuments();
        // A lone sheet beside a document is most likely an export of it.
        const bool documentsLead = parts.isEmpty() && std::ssize(m_list.pictures) - described.size() <= 1;
        const std::size_t documents = m_offers.size();
        if (parts.size() > 1)
            addCharacters(parts);
        else if (!parts.isEmpty())
            addLoneCharacter(parts[0].first(parts[0].lastIndexOf(u'/') + 1));
        if (!m_list.pictures.empty() && (m_offers.empty() || described.size() < std::ssize(m_list.pictures)))
            addPart({}, {});
        if (parts.isEmpty() && described.isEmpty())
            addEachPicture();
        if (!documentsLead)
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

    /// Without previews, and without the pictures of other parts that start like it. Gives the name of its sprite.
    QString addPart(const QString& part, const QStringList& others)
    {
        const FileList own = m_list.partOf(part);
        Source source = m_source;
        source.part = part;
        for (const ListedPicture& picture : own.pictures) {
            const QString path = m_list.pathInPack(picture.path);
            const auto takes = [&](const QString& other) {
                return other.size() > part.size() && path.startsWith(other);
            };
            if ((isPreview(picture.name) && !m_paths.isEmpty()) || std::ranges::any_of(others, takes))
                source.leftOut.append(picture.name);
        }
        m_offers.push_back({.source = source});
        return own.name;
    }

    /// They are labelled by name, or by path if two have the same.
    void addCharacters(const QStringList& parts)
    {
        static const QRegularExpression lastSeparators("[ _./-]+$");
        QStringList names;
        for (const QString& part : parts)
            names.append(addPart(part, parts));
        const bool areDistinct = QSet(names.begin(), names.end()).size() == names.size();
        const std::span added = std::span(m_offers).last(std::size_t(parts.size()));
        for (qsizetype i = 0; i < parts.size(); ++i) {
            const QString path = parts[i].mid(sharedFolderLength()).remove(lastSeparators);
            added[std::size_t(i)].label = areDistinct || path.isEmpty() ? names[i] : path;
        }
    }

    /// It is offered apart only from pictures that lie outside its folder.
    void addLoneCharacter(const QString& folder)
    {
        if (folder.size() > (m_list.zip ? sharedFolderLength() : 0))
            addCharacters({folder});
    }

    /// Sheets like "knight" and "slime", unless they are numbered frames or the moves of one character.
    void addEachPicture()
    {
        std::vector<Frame> named;
        for (const QString& path : m_paths)
            named.push_back({.name = path});
        if (named.size() < 2 || named.size() > mostOfferedAlone || findSequences(named).size() < named.size() ||
            std::ranges::any_of(m_paths, [](const QString& path) { return stateNamedBy(stemOf(path)).has_value(); }))
            return;
        for (const QString& path : m_paths)
            addFile(QDir(m_list.root).absoluteFilePath(path));
    }

    /// Of the folder that all paths start with, and its slash.
    qsizetype sharedFolderLength() const
    {
        const auto [first, last] = std::ranges::minmax(m_paths);
        const QString shared = first.first(std::ranges::mismatch(first, last).in1 - first.begin());
        return shared.lastIndexOf(u'/') + 1;
    }

    Source m_source;
    FileList m_list;
    QStringList m_paths; ///< In the pack, of the pictures that are not previews.
    std::vector<PackOffer> m_offers;
};

/// Ripped sheets have their sprites wherever there was room.
bool suitsIslands(const QImage& sheet, const Slicing& grid)
{
    const std::vector<Cell> cells = slice(sheet, grid).cells;
    const std::vector<Cell> islands = findIslands(sheet);
    if (islands.size() < 3 || islands.size() > 2000 || 5 * islands.size() < 4 * cells.size())
        return false;
    const auto holdsOne = [&](const Cell& cell) {
        const auto isInside = [&](const Cell& island) { return cell.rect.contains(island.rect); };
        return std::ranges::count_if(islands, isInside) == 1;
    };
    return 10 * std::ranges::count_if(cells, holdsOne) < 6 * std::ssize(cells);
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
    const std::vector<Slicing> grids = guessGrids(sheets);
    std::vector<Slicing> cutting;
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        if (grids[i].cell != sheets[i].image.size() || pictures.size() == 1)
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
    if (pictures.size() == 1 && !areFrames && source.colourKey && suitsIslands(sheets[0].image, source.slicing))
        source.slicing = {SliceMode::Islands};
    return source;
}

} // namespace sprout
