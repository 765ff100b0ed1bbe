#include "gamecore/project/guess/UseGuess.h"

#include <QHash>
#include <QImage>
#include <QRegularExpression>
#include <QSet>
#include <ranges>

namespace sprout {
namespace {

struct UseName {
    Use use;
    const char* words; ///< A name must have them all.
};

/// A name belongs to the first row that it fits, and a use takes the name of its earliest row.
const std::vector<std::pair<Use, QStringList>>& useNames()
{
    static const auto names = [] {
        using enum Use;
        const std::initializer_list<UseName> table{
            {DownAirAttack, "down air,stomp,dive,dair"},
            {AirAttack, "air attack,jump attack,jump kick,aerial,air atk,air slash,jump atk,jump shoot,jump shot"},
            {RunAttack, "run attack,dash attack,run shoot,run shot,run slash,run throw,walk attack"},
            {UpAttack, "uppercut,upward attack,rising attack,overhead attack"},
            {DownAttack, "crouch attack,duck attack,low attack,sweep"},
            {Special, "special,sp atk,super,ultimate,skill,spell,spellcast,cast,magic"},
            {Attack, "attack,atk,punch,slash,swing,strike,kick,melee,stab,thrust,backslash,halfslash,combo,bite,shoot,"
                     "shot,throw,fire"},
            {Die, "die,dead,death,dying,ko,defeat,faint,melt,squish,squash"},
            {Hurt, "hurt,hit,damage,pain,ouch,flinch,stun"},
            {Dodge, "dodge,roll,evade,dash,slide,block,guard,defend,shield,duck,crouch"},
            {Win, "win,victory,cheer,celebrate,happy,taunt,dance"},
            {Land, "land"},
            {Fall, "fall"},
            {Jump, "jump,leap,hop"},
            {Run, "run,walk,sprint,move,fly,flight,swim,crawl"},
            {Idle, "idle,stand,rest,wait,breath,still,default"},
        };
        std::vector<std::pair<Use, QStringList>> rows;
        for (const UseName& row : table) {
            for (const QString& words : QString::fromLatin1(row.words).split(u','))
                rows.emplace_back(row.use, words.split(u' '));
        }
        return rows;
    }();
    return names;
}

/// "run" is also "runs" and "running", but not "rune". A few words may have initials stuck to them, as in "smwalk".
bool isFormOf(QString word, const QString& verb)
{
    static const QStringList unmistakable{"walk", "jump", "attack", "melt"};
    if (const qsizetype at = word.indexOf(verb); at > 0 && at <= 2 && unmistakable.contains(verb))
        word.remove(0, at);
    const QString stem = verb.endsWith(u'e') ? verb.chopped(1) : verb;
    return word.startsWith(stem) && (word == verb || word == verb + u's' || word == stem + "ed" ||
                                     word == stem + "ing" || word == verb + verb.back() + "ing");
}

/// What a clip's name says.
struct NameReading {
    Id clip;
    std::optional<Use> use;
    std::size_t row = 0;
    QStringList character; ///< The words before those of the use.
    int turnedAway = 0;    ///< How unfit its direction is for a game seen from the side.
    qsizetype wordCount = 0;
    bool saysIdle = false;
    bool isNumberedRow = false;
};

bool hasAnyOf(const QStringList& words, std::initializer_list<const char*> any)
{
    return std::ranges::any_of(any, [&](const char* sought) {
        return std::ranges::any_of(words, [&](const QString& word) { return isFormOf(word, QLatin1String(sought)); });
    });
}

NameReading readClipName(const QStringList& words, Id clip)
{
    NameReading reading{.clip = clip, .character = words, .wordCount = words.size()};
    const auto has = [&](std::initializer_list<const char*> any) { return hasAnyOf(words, any); };
    reading.saysIdle = has({"idle"});
    reading.isNumberedRow = has({"row"});
    reading.turnedAway = has({"up", "back", "north"}) ? 3 : has({"down", "front", "south"}) ? 2 : int(has({"left"}));
    if (has({"wall", "ledge", "ladder", "climb"}))
        return reading;
    for (const auto& [use, verbs] : useNames()) {
        qsizetype first = words.size();
        const bool fits = std::ranges::all_of(verbs, [&](const QString& verb) {
            const auto found = std::ranges::find_if(words, [&](const QString& word) { return isFormOf(word, verb); });
            first = std::min<qsizetype>(first, found - words.begin());
            return found != words.end();
        });
        if (fits) {
            reading.use = use;
            reading.character = words.first(first);
            break;
        }
        ++reading.row;
    }
    return reading;
}

/// Words that every name has may be the sprite's own, as in "fire imp idle". They are passed over if that tells more
/// uses apart.
std::vector<NameReading> readClipNames(const Sprite& sprite)
{
    std::vector<std::pair<QStringList, Id>> names;
    for (const Clip& clip : sprite.clips) {
        if (!clip.steps.empty())
            names.emplace_back(wordsOf(clip.name), clip.id);
    }
    QStringList shared = names.empty() ? QStringList() : names[0].first;
    for (const auto& name : names)
        shared.removeIf([&](const QString& word) { return !name.first.contains(word); });
    std::array<std::vector<NameReading>, 2> ways;
    for (auto& [words, clip] : names) {
        ways[0].push_back(readClipName(words, clip));
        words.removeIf([&](const QString& word) { return shared.contains(word); });
        ways[1].push_back(readClipName(words, clip));
    }
    return std::ranges::max(ways, {}, [](const std::vector<NameReading>& readings) {
        QSet<int> uses;
        for (const NameReading& reading : readings) {
            if (reading.use)
                uses.insert(int(*reading.use));
        }
        return uses.size();
    });
}

/// The last number of a name, and the rest of it. A bare "attack" comes before "attack2".
std::pair<int, QString> splitNumber(const QString& name)
{
    static const QRegularExpression numbered(QStringLiteral(R"(^(.*?)[ _-]*(\d+)(\D*)$)"));
    const QRegularExpressionMatch match = numbered.match(name.toLower());
    if (!match.hasMatch())
        return {0, name.toLower()};
    return {match.captured(2).toInt(), match.captured(1) + match.captured(3)};
}

/// "attack up" is aimed upwards, unless the sprite is drawn in several directions and so also has an "idle up".
void castUpAttack(CastClips& uses, const std::vector<NameReading>& readings, const Sprite& sprite)
{
    const auto saysUp = [&](const NameReading& reading) {
        return wordsOf(sprite.findClip(reading.clip)->name).contains(u"up");
    };
    const auto turnsUp = [&](const NameReading& reading) {
        return (reading.use == Use::Idle || reading.use == Use::Run) && saysUp(reading);
    };
    Id& upAttack = uses[std::size_t(Use::UpAttack)];
    for (const NameReading& reading : readings) {
        if (!upAttack && reading.use == Use::Attack && reading.clip != uses[std::size_t(Use::Attack)] &&
            saysUp(reading) && std::ranges::none_of(readings, turnsUp))
            upAttack = reading.clip;
    }
}

/// Further attacks that are no part of the chain become the moves that have no clip of their own.
void castSpareAttacks(CastClips& uses, const std::vector<NameReading>& readings, const std::vector<Id>& chain)
{
    const auto first = std::ranges::find(readings, uses[std::size_t(Use::Attack)], &NameReading::clip);
    if (first == readings.end())
        return;
    auto spares = readings | std::views::filter([&](const NameReading& reading) {
                      return reading.use == Use::Attack && reading.turnedAway == first->turnedAway &&
                             !reading.saysIdle && reading.clip != first->clip &&
                             std::ranges::count(chain, reading.clip) == 0;
                  });
    auto spare = spares.begin();
    for (const Use use : {Use::Special, Use::RunAttack, Use::AirAttack, Use::DownAttack}) {
        if (spare != spares.end() && !uses[std::size_t(use)])
            uses[std::size_t(use)] = spare++->clip;
    }
}

/// Whether the outline of one clip's first frame is more like that of the other's in a mirror than as it is.
bool isTurnedRound(const Sprite& sprite, Id one, Id other)
{
    constexpr QSize side(24, 24);
    const auto outlineOf = [&](Id clip) {
        return sprite.frameOf(sprite.findClip(clip)->steps[0])
            .pixels.scaled(side)
            .convertToFormat(QImage::Format_ARGB32);
    };
    const QImage first = outlineOf(one);
    const QImage second = outlineOf(other);
    if (first.isNull() || second.isNull())
        return false;
    int straight = 0;
    int turned = 0;
    for (int y = 0; y < side.height(); ++y) {
        for (int x = 0; x < side.width(); ++x) {
            straight += std::abs(qAlpha(first.pixel(x, y)) - qAlpha(second.pixel(x, y)));
            turned += std::abs(qAlpha(first.pixel(x, y)) - qAlpha(second.pixel(side.width() - 1 - x, y)));
        }
    }
    return 2 * turned < straight;
}

/// The character that has clips for the most uses.
QStringList fullestCharacter(const std::vector<NameReading>& readings)
{
    QHash<QStringList, QSet<int>> uses;
    QStringList best;
    for (const NameReading& reading : readings) {
        if (!reading.use)
            continue;
        uses[reading.character].insert(int(*reading.use));
        if (uses.value(reading.character).size() > uses.value(best).size())
            best = reading.character;
    }
    return best;
}

} // namespace

QStringList wordsOf(const QString& name)
{
    static const QRegularExpression gap(QStringLiteral(R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L}{2})\d+)"));
    QStringList words = name.split(gap, Qt::SkipEmptyParts);
    for (QString& word : words)
        word = word.toLower();
    return words;
}

std::optional<Use> useNamedBy(const QString& name)
{
    return readClipName(wordsOf(name), {}).use;
}

std::map<Id, Use> namedUses(const Sprite& sprite)
{
    std::map<Id, Use> uses;
    for (const NameReading& reading : readClipNames(sprite)) {
        if (reading.use)
            uses[reading.clip] = *reading.use;
    }
    return uses;
}

std::vector<Id> chainAfterAttack(const Sprite& sprite, const CastClips& cast)
{
    constexpr std::size_t longest = 4;
    const Clip* attack = sprite.findClip(cast[std::size_t(Use::Attack)]);
    if (!attack)
        return {};
    const auto first = splitNumber(attack->name);
    std::map<int, Id> later;
    for (const Clip& clip : sprite.clips) {
        const auto [number, stem] = splitNumber(clip.name);
        if (stem == first.second && number > first.first && !clip.steps.empty() &&
            std::ranges::count(cast, clip.id) == 0)
            later.emplace(number, clip.id);
    }
    std::vector<Id> chain;
    std::ranges::copy(later | std::views::values | std::views::take(longest), std::back_inserter(chain));
    return chain;
}

bool namesScenery(const QString& name)
{
    return hasAnyOf(wordsOf(name), {"background", "backdrop", "bg", "sky", "parallax", "tile", "tileset", "tilemap",
                                    "terrain", "platform"});
}

bool namesProp(const QString& name)
{
    return hasAnyOf(wordsOf(name), {"coin",  "gem",      "fruit",  "item",   "pickup",     "icon",    "chest",
                                    "torch", "fx",       "vfx",    "effect", "explosion",  "smoke",   "dust",
                                    "spark", "particle", "impact", "bullet", "projectile", "fireball"});
}

CastClips guessUses(const Sprite& sprite)
{
    std::vector<NameReading> readings = readClipNames(sprite);
    const QStringList character = fullestCharacter(readings);
    const auto isOfAnother = [&](const NameReading& reading) {
        // "take hit" and "heavy attack" have words before the use too, but only a named cast has other members.
        return !character.isEmpty() && !reading.character.isEmpty() && reading.character != character &&
               reading.character.first(std::min(character.size(), reading.character.size())) != character;
    };
    std::erase_if(readings, isOfAnother);
    std::ranges::stable_sort(readings, {}, [&](const NameReading& reading) {
        return std::tuple(reading.character != character, reading.turnedAway, reading.row, reading.wordCount,
                          reading.use == Use::Attack ? splitNumber(sprite.findClip(reading.clip)->name).first : 0);
    });

    CastClips uses;
    for (const NameReading& reading : readings) {
        if (reading.use && !uses[std::size_t(*reading.use)])
            uses[std::size_t(*reading.use)] = reading.clip;
    }
    castUpAttack(uses, readings, sprite);
    castSpareAttacks(uses, readings, chainAfterAttack(sprite, uses));
    Id& idle = uses[std::size_t(Use::Idle)];
    const auto unfitnessToIdle = [](const NameReading& each) {
        return std::pair(!each.saysIdle, each.use != Use::Idle);
    };
    if (const auto best = std::ranges::min_element(readings, {}, unfitnessToIdle);
        best != readings.end() && best->saysIdle)
        idle = best->clip;
    // "mouse" beside "mouse_walk" is the mouse doing nothing.
    const auto isBareName = [&](const NameReading& each) { return !each.use && each.character == character; };
    const auto isOwnName = [&, own = wordsOf(sprite.name)](const NameReading& each) {
        return !each.use && each.character.size() == 1 && own.contains(each.character[0]);
    };
    if (const auto bare = std::ranges::find_if(readings, isBareName); !idle && bare != readings.end())
        idle = bare->clip;
    if (!idle)
        idle = uses[std::size_t(Use::Run)];
    if (const auto own = std::ranges::find_if(readings, isOwnName); !idle && own != readings.end())
        idle = own->clip;
    // The rows of a sheet that nobody has named most often start with standing and running.
    if (!idle && readings.size() > 1 && std::ranges::all_of(readings, &NameReading::isNumberedRow) &&
        !isTurnedRound(sprite, readings[0].clip, readings[1].clip))
        uses[std::size_t(Use::Run)] = readings[1].clip;
    if (!idle && !readings.empty())
        idle = std::ranges::min(readings, {}, [](const NameReading& each) { return each.use.has_value(); }).clip;
    return uses;
}

} // namespace sprout
