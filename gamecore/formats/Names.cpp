#include "gamecore/formats/Names.h"

#include "gamecore/base/Lists.h"
#include "gamecore/formats/slicing/NameHints.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>
#include <map>

namespace sprout {
namespace {

bool isAsciiDigit(QChar letter)
{
    return letter >= u'0' && letter <= u'9';
}

bool isSeparator(QChar letter)
{
    return QStringView(u" _-./\\#()[]").contains(letter);
}

QString withoutLastSeparators(QString text)
{
    while (!text.isEmpty() && isSeparator(text.back()))
        text.chop(1);
    return text;
}

/// Takes the digits at the front of `text`, and gives them without leading zeros.
QStringView takeNumber(QStringView& text)
{
    QStringView digits(text.begin(), std::ranges::find_if_not(text, isAsciiDigit));
    text = text.sliced(digits.size());
    while (digits.startsWith(u'0'))
        digits = digits.sliced(1);
    return digits;
}

struct NumberedName {
    QString before;
    QString digits;
    QString after;
};

NumberedName splitAtLastNumber(const QString& name, const QSet<QString>& allNames)
{
    const int density = name.size() > 3 && name[name.size() - 3] == u'@' ? 3 : 0; // As in "@2x".
    const auto end = std::find_if(name.rbegin() + density, name.rend(), isAsciiDigit);
    const auto start = std::find_if_not(end, name.rend(), isAsciiDigit);
    if (start == end)
        return {name};
    NumberedName parts{name.first(name.rend() - start), QString(start.base(), start - end),
                       name.last(end - name.rbegin())};

    // Animate appends four digits to a symbol's name, which may itself end in a number. Such a run starts from
    // nowhere, unlike a long one that has counted its way up.
    constexpr int suffixDigits = 4;
    if (parts.digits.size() > suffixDigits && !parts.digits.startsWith(u'0')) {
        const QString symbolDigits = parts.digits.chopped(suffixDigits);
        const qint64 first = symbolDigits.left(12).toLongLong() * 10000;
        const auto exists = [&](qint64 number) {
            return allNames.contains(parts.before + QString::number(number) + parts.after);
        };
        if ((exists(first) || exists(first + 1)) && !exists(first - 1))
            return {parts.before + symbolDigits, parts.digits.last(suffixDigits), parts.after};
    }
    return parts;
}

/// Tells the numbers of characters, as in "p1_stand", from those of frames, as in "walk1_left".
class CastNumbers {
public:
    explicit CastNumbers(const QStringList& names)
    {
        static const QRegularExpression numberAndWord(R"(^(\D+\d+)[ _./-]*\p{L}+)");
        for (const QString& name : names) {
            if (const QRegularExpressionMatch found = numberAndWord.match(name); found.hasMatch())
                m_followers[found.captured(1)].insert(name.sliced(found.capturedEnd(1)));
        }
    }

    bool holds(const NumberedName& name) const
    {
        static const QRegularExpression variant(
            R"(^[\W_\d]*(left|right|up|down|front|back|side|north|south|east|west|.?$))",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression member(
            R"((^|[\W_])(\p{L}{1,2}|(player|char|character|hero|enemy|npc|monster)[ _-]?)$)",
            QRegularExpression::CaseInsensitiveOption);
        if (name.before.isEmpty() || name.after.contains(variant))
            return false;
        return name.after.contains(u'/') || name.before.contains(member) ||
               m_followers.value(name.before + name.digits).size() > 2;
    }

private:
    QHash<QString, QSet<QString>> m_followers;
};

} // namespace

QString withoutImageSuffix(const QString& name)
{
    static const QStringList suffixes{"png", "apng", "gif",  "webp", "bmp",      "jpg", "jpeg",
                                      "tga", "tif",  "tiff", "ase",  "aseprite", "psd", "svg"};
    const qsizetype dot = name.lastIndexOf(u'.');
    return dot > 0 && suffixes.contains(QStringView(name).sliced(dot + 1), Qt::CaseInsensitive) ? name.first(dot)
                                                                                                : name;
}

QString stemOf(const QString& path)
{
    const QFileInfo file(path);
    const QString stem = file.completeBaseName();
    if (stem.endsWith(u".atlas", Qt::CaseInsensitive))
        return QFileInfo(stem).completeBaseName();
    return stem.isEmpty() ? file.fileName() : withoutImageSuffix(stem);
}

bool isNaturallyBefore(QStringView a, QStringView b)
{
    QStringView restA = a;
    QStringView restB = b;
    while (!restA.isEmpty() && !restB.isEmpty()) {
        if (isAsciiDigit(restA[0]) && isAsciiDigit(restB[0])) {
            const QStringView numberA = takeNumber(restA);
            const QStringView numberB = takeNumber(restB);
            if (numberA != numberB)
                return numberA.size() != numberB.size() ? numberA.size() < numberB.size() : numberA < numberB;
        } else if (restA[0].toLower() != restB[0].toLower()) {
            return restA[0].toLower() < restB[0].toLower();
        } else {
            restA = restA.sliced(1);
            restB = restB.sliced(1);
        }
    }
    return restA.size() != restB.size() ? restA.isEmpty() : a < b;
}

std::vector<Sequence> findSequences(const std::vector<Frame>& frames)
{
    // What a GIF splitter adds to each frame.
    static const QRegularExpression delay(R"(_delay-[\d.]+s$)");
    const QStringList names =
        withoutHints(textsOf(frames, [](const Frame& frame) { return withoutImageSuffix(frame.name).remove(delay); }));
    const CastNumbers cast(names);
    const QSet<QString> allNames(names.begin(), names.end());

    struct Group {
        QString before;
        QString after;
        std::vector<std::pair<std::int64_t, int>> members;
    };
    std::vector<Group> groups;
    std::map<std::pair<QString, QString>, std::size_t> groupOf;
    for (int i = 0; i < names.size(); ++i) {
        NumberedName parts = splitAtLastNumber(names[i], allNames);
        if (cast.holds(parts))
            parts = {names[i]};
        const Group group{withoutLastSeparators(parts.before), withoutLastSeparators(parts.after)};
        const std::size_t index = parts.digits.isEmpty()
                                      ? groups.size()
                                      : groupOf.try_emplace({group.before, group.after}, groups.size()).first->second;
        if (index == groups.size())
            groups.push_back(group);
        groups[index].members.emplace_back(parts.digits.right(18).toLongLong(), i);
    }

    std::vector<Sequence> sequences;
    for (Group& group : groups) {
        // A number in the middle of a name that has no fellows is not a frame's.
        const bool isAlone = group.members.size() == 1 && !group.after.isEmpty();
        Sequence& sequence =
            sequences.emplace_back(Sequence{isAlone ? names[group.members[0].second] : group.before + group.after});
        std::ranges::sort(group.members);
        for (const auto& [number, frame] : group.members) {
            sequence.numbers.push_back(number);
            sequence.frames.push_back(frame);
        }
    }
    return sequences;
}

} // namespace sprout
