#include "gamecore/project/guess/PackParts.h"

#include "gamecore/formats/Names.h"
#include "gamecore/formats/read/FileList.h"
#include "gamecore/formats/slicing/NameHints.h"
#include "gamecore/project/guess/UseGuess.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>
#include <map>
#include <set>

namespace sprout {
namespace {

using PartKind = PackPart::Kind;

/// Past this many in one folder, loose pictures are not parts one by one.
constexpr std::size_t mostLooseParts = 60;

QString folderPartOf(const QString& path)
{
    return path.first(path.lastIndexOf(u'/') + 1);
}

QString sharedStartOf(const QStringList& paths)
{
    const auto [first, last] = std::ranges::minmax(paths);
    return first.first(std::ranges::mismatch(first, last).in1 - first.begin());
}

QString withoutSeparatorsAtEnd(QString text)
{
    static const QRegularExpression last("[ _.-]+$");
    return text.remove(last);
}

/// What the frames of one animation have in common.
QString withoutFrameNumber(QString name)
{
    static const QRegularExpression number(R"([ _.(-]*\d+\)?$)");
    return name.remove(number);
}

/// Whether a folder of this name holds several things, and not the moves of one.
bool namesCollection(const QString& name)
{
    static const QStringList words =
        QStringLiteral(
            "enemies monsters creatures characters heroes players bosses mobs animals npc npcs items objects "
            "props pickups collectibles traps effects fx backgrounds environment tiles misc other")
            .split(u' ');
    return std::ranges::any_of(wordsOf(name), [](const QString& word) { return words.contains(word); });
}

bool namesPropOrScenery(const QString& name)
{
    return namesProp(name) || namesScenery(name);
}

/// Finds characters by whatever comes before words like "idle" and "run" in their paths.
class CharacterFinder {
public:
    explicit CharacterFinder(const QStringList& paths) : m_paths(paths)
    {
        for (const QString& path : paths) {
            m_stems.insert(withoutImageSuffix(path));
            readStates(path);
        }
    }

    std::vector<PackPart> run()
    {
        std::erase_if(m_usesAfter, [this](const auto& start) { return !suffice(start.first, start.second); });
        // A picture goes to the longest start that it has, so the "Flying" of "Flying Eye/Idle" makes no character.
        std::map<QString, QStringList> owned;
        for (const QString& path : m_paths) {
            const QString stem = withoutImageSuffix(path);
            const auto owner = std::find_if(m_usesAfter.rbegin(), m_usesAfter.rend(), [&](const auto& start) {
                return path.startsWith(start.first) || (start.first.startsWith(stem) && isPoseOf(stem, start.first));
            });
            if (owner != m_usesAfter.rend() && !isStray(path, owner->first))
                owned[owner->first].append(path);
        }
        std::vector<PackPart> parts;
        for (const auto& [start, paths] : owned) {
            std::set<Use> uses;
            for (const QString& path : paths) {
                if (m_lastUseOf.contains(path))
                    uses.insert(m_lastUseOf[path]);
            }
            if (suffice(start, uses) && areLargelyMoves(start, paths))
                parts.push_back({hasPose(start) ? withoutSeparatorsAtEnd(start) : start, paths, PartKind::Character,
                                 int(uses.size())});
        }
        return parts;
    }

private:
    void readStates(const QString& path)
    {
        static const QRegularExpression word(QStringLiteral(R"(\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll}))"));
        bool followsUse = false;
        for (const QRegularExpressionMatch& found : word.globalMatch(path)) {
            if (!m_useOfWord.contains(found.captured()))
                m_useOfWord.insert(found.captured(), useNamedBy(found.captured()));
            const std::optional<Use> use = m_useOfWord.value(found.captured());
            const QString start = path.first(found.capturedStart());
            // The "crouch" of "crouch_idle" and "crouch_walk" is nobody's name.
            if (use && (!followsUse || start.endsWith(u'/')))
                m_usesAfter[start].insert(m_lastUseOf[path] = *use);
            followsUse = use.has_value();
        }
    }

    /// As "snail" is of "snail_".
    static bool isPoseOf(const QString& stem, const QString& start) { return stem == withoutSeparatorsAtEnd(start); }
    bool hasPose(const QString& start) const { return m_stems.contains(withoutSeparatorsAtEnd(start)); }

    /// A pose stands for idling, but "wall" and "wall_jump" are too little.
    bool suffice(const QString& start, const std::set<Use>& uses) const
    {
        return uses.size() > 1 ? hasPose(start) || uses.contains(Use::Idle) || uses.contains(Use::Run)
                               : hasPose(start) && uses.contains(Use::Run);
    }

    /// A coin, a backdrop or a folder of enemies that only shares a character's folder.
    bool isStray(const QString& path, const QString& start) const
    {
        if (start != folderPartOf(start) || m_lastUseOf.contains(path))
            return false;
        const QString rest = path.mid(start.size());
        return namesPropOrScenery(rest) || namesCollection(folderPartOf(rest));
    }

    /// "Flying Eye" and "Fire Skull" do not make one character of all the monsters beside them.
    bool areLargelyMoves(const QString& start, const QStringList& paths) const
    {
        QSet<QString> branches;
        for (const QString& path : paths) {
            const QString rest = path.mid(start.size());
            if (rest.contains(u'/') || m_lastUseOf.contains(path))
                branches.insert(withoutFrameNumber(withoutImageSuffix(rest).section(u'/', 0, 0)));
        }
        const auto isMove = [](const QString& branch) { return useNamedBy(branch).has_value(); };
        return 5 * std::ranges::count_if(branches, isMove) >= 2 * branches.size();
    }

    const QStringList& m_paths;
    QSet<QString> m_stems;
    QHash<QString, std::optional<Use>> m_useOfWord;
    QHash<QString, Use> m_lastUseOf;
    std::map<QString, std::set<Use>> m_usesAfter;
};

/// Sorts the pictures whose names tell of no character's moves: by their folders, or else by their names.
class LooseSorter {
public:
    LooseSorter(QString root, const QString& packName, const std::vector<PackPart>& characters)
        : m_root(std::move(root)), m_isCollection(namesCollection(m_root.isEmpty() ? packName : nameOfPart(m_root)))
    {
        for (const PackPart& character : characters) {
            for (QString folder = folderPartOf(character.start); !folder.isEmpty();
                 folder = folderPartOf(folder.chopped(1)))
                m_aroundCharacters.insert(folder);
        }
    }

    std::vector<PackPart> run(const QStringList& paths)
    {
        std::map<QString, QStringList> folders;
        for (const QString& path : paths)
            folders[folderPartOf(path)].append(path);
        for (const auto& [folder, files] : folders)
            sortFolder(folder, files);
        std::vector<PackPart> parts;
        parts.reserve(m_parts.size());
        for (const auto& [start, part] : m_parts)
            parts.push_back(part);
        return parts;
    }

private:
    void sortFolder(const QString& folder, const QStringList& files)
    {
        QString own; // The folder of the one thing that the files show.
        bool isCharacter = false;
        bool isInCollection = m_isCollection;
        QString walked = m_root;
        QString previous;
        for (const QString& step : folder.mid(m_root.size()).split(u'/', Qt::SkipEmptyParts)) {
            walked += step + u'/';
            if (namesCollection(step) || m_aroundCharacters.contains(walked)) {
                own.clear();
                isCharacter = false;
                isInCollection = namesCollection(step);
            } else if (!namesKindOfFiles(step)) {
                if (own.isEmpty())
                    own = walked;
            } else if (!own.isEmpty() && !namesKindOfFiles(previous) && !withoutFrameNumber(step).isEmpty()) {
                // As in "Ghost/Sprites".
                own = walked;
                isCharacter = true;
            }
            previous = step;
        }
        if (own.isEmpty())
            sortFiles(folder, files, isInCollection);
        else
            add(own, files, isCharacter || isInCollection);
    }

    /// "fly" goes with "fly_dead", and "coin_1" with "coin_2".
    void sortFiles(const QString& folder, const QStringList& files, bool areCharacters)
    {
        static const QRegularExpression separator("[ _.-]");
        const auto nameOf = [&](const QString& path) {
            return withoutFrameNumber(withoutHints(withoutImageSuffix(path.mid(folder.size()))));
        };
        QSet<QString> names;
        for (const QString& path : files)
            names.insert(nameOf(path));
        std::map<QString, QStringList> groups;
        for (const QString& path : files) {
            const QString name = nameOf(path);
            qsizetype end = name.indexOf(separator, 1);
            while (end > 0 && !names.contains(name.first(end)))
                end = name.indexOf(separator, end + 1);
            groups[name.left(end)].append(path);
        }
        if (groups.size() > mostLooseParts)
            return add(folder, files, false);
        for (const auto& [name, paths] : groups) {
            const QString start = sharedStartOf(paths);
            add(paths.size() == 1 ? start : start.left(folder.size() + name.size()), paths, areCharacters);
        }
    }

    void add(const QString& start, const QStringList& paths, bool isCharacter)
    {
        PackPart& part = m_parts[start];
        part.start = start;
        part.paths += paths;
        part.kind = namesPropOrScenery(start.mid(m_root.size())) ? PartKind::Prop
                    : isCharacter                                ? PartKind::Character
                                                                 : PartKind::Unknown;
    }

    QString m_root;
    bool m_isCollection;
    QSet<QString> m_aroundCharacters;
    std::map<QString, PackPart> m_parts;
};

/// Namesakes add the steps of their paths that they do not all have: "Knight (Red)". The likeliest needs none.
void labelParts(std::vector<PackPart>& parts, const QString& packName)
{
    std::map<QString, std::vector<PackPart*>> namesakes;
    for (PackPart& part : parts) {
        const QString name = nameOfPart(part.start);
        part.label = name.isEmpty() ? packName : name;
        namesakes[part.label.toLower()].push_back(&part);
    }
    for (const auto& entry : namesakes) {
        const std::vector<PackPart*>& alike = entry.second;
        for (PackPart* part : alike) {
            const auto isAsLikely = [&](const PackPart* other) { return other != part && other->kind <= part->kind; };
            if (std::ranges::none_of(alike, isAsLikely))
                continue;
            QStringList steps = part->start.split(u'/', Qt::SkipEmptyParts);
            steps.removeIf([&](const QString& step) {
                return std::ranges::all_of(
                    alike, [&](const PackPart* each) { return each->start.split(u'/').contains(step); });
            });
            if (!steps.isEmpty())
                part->label += " (" + withoutSeparatorsAtEnd(steps.join(u'/')) + u')';
        }
    }
}

} // namespace

QString sharedFolderOf(const QStringList& paths)
{
    return paths.isEmpty() ? QString() : folderPartOf(sharedStartOf(paths));
}

std::vector<PackPart> findParts(const QStringList& paths, const QString& packName)
{
    std::vector<PackPart> parts = CharacterFinder(paths).run();
    QSet<QString> taken;
    for (const PackPart& part : parts)
        taken += QSet(part.paths.begin(), part.paths.end());
    QStringList loose = paths;
    loose.removeIf([&](const QString& path) { return taken.contains(path); });
    std::ranges::move(LooseSorter(sharedFolderOf(paths), packName, parts).run(loose), std::back_inserter(parts));
    labelParts(parts, packName);
    const auto nameOf = [](const PackPart& part) { return QString(part.label).remove(u')'); };
    std::ranges::sort(parts, [&](const PackPart& a, const PackPart& b) {
        return a.kind != b.kind ? a.kind < b.kind : isNaturallyBefore(nameOf(a), nameOf(b));
    });
    if (const auto fullest = std::ranges::max_element(parts, {}, &PackPart::moves); fullest != parts.end())
        std::rotate(parts.begin(), fullest, fullest + 1);
    return parts;
}

} // namespace sprout
