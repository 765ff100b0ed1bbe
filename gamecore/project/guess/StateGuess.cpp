#include "gamecore/project/guess/StateGuess.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace sprout {
namespace {

struct StateName {
    State state;
    const char* words; ///< A name must have them all.
};

/// A name belongs to the first row that it fits, and a state takes the name of its earliest row.
const std::vector<std::pair<State, QStringList>>& stateNames()
{
    static const auto names = [] {
        using enum State;
        const std::initializer_list<StateName> table{
            {DownAirAttack, "down air,stomp,dive,dair"},
            {AirAttack, "air attack,jump attack,jump kick,aerial"},
            {RunAttack, "run attack,dash attack,run shoot"},
            {DownAttack, "crouch attack,duck attack,low attack,sweep"},
            {Special, "special,super,ultimate,skill,spell,cast,magic"},
            {Attack, "attack,atk,punch,slash,swing,strike,kick,melee,stab,bite,shoot,throw,fire"},
            {Die, "die,dead,death,dying,ko,defeat,faint"},
            {Hurt, "hurt,hit,damage,pain,ouch,flinch,stun"},
            {Dodge, "dodge,roll,evade,dash,slide,block,guard,duck,crouch"},
            {Win, "win,victory,cheer,celebrate,happy,taunt,dance"},
            {Land, "land"},
            {Fall, "fall"},
            {Jump, "jump,leap,hop"},
            {Run, "run,walk,sprint,move,fly,swim,crawl"},
            {Idle, "idle,stand,rest,wait,breath,still,default"},
        };
        std::vector<std::pair<State, QStringList>> rows;
        for (const StateName& row : table) {
            for (const QString& words : QString::fromLatin1(row.words).split(u','))
                rows.emplace_back(row.state, words.split(u' '));
        }
        return rows;
    }();
    return names;
}

/// "run" is also "runs" and "running", but not "rune".
bool isFormOf(const QString& word, const QString& verb)
{
    const QString stem = verb.endsWith(u'e') ? verb.chopped(1) : verb;
    return word.startsWith(stem) && (word == verb || word == verb + u's' || word == stem + "ed" ||
                                     word == stem + "ing" || word == verb + verb.back() + "ing");
}

/// What a clip's name says.
struct NameReading {
    Id clip;
    std::optional<State> state;
    std::size_t row = 0;
    QStringList character; ///< The words before those of the state.
    int turnedAway = 0;    ///< How unfit its direction is for a game seen from the side.
};

NameReading readClipName(const QString& name, Id clip)
{
    const QStringList words = wordsOf(name);
    NameReading reading{.clip = clip, .character = words};
    const auto has = [&](std::initializer_list<const char*> any) {
        return std::ranges::any_of(any, [&](const char* word) { return words.contains(QLatin1String(word)); });
    };
    reading.turnedAway = has({"up", "back", "north"}) ? 3 : has({"down", "front", "south"}) ? 2 : int(has({"left"}));
    for (const auto& [state, verbs] : stateNames()) {
        qsizetype first = words.size();
        const bool fits = std::ranges::all_of(verbs, [&](const QString& verb) {
            const auto found = std::ranges::find_if(words, [&](const QString& word) { return isFormOf(word, verb); });
            first = std::min<qsizetype>(first, found - words.begin());
            return found != words.end();
        });
        if (fits) {
            reading.state = state;
            reading.character = words.first(first);
            break;
        }
        ++reading.row;
    }
    return reading;
}

/// The character that has clips for the most states.
QStringList fullestCharacter(const std::vector<NameReading>& readings)
{
    QHash<QStringList, QSet<int>> states;
    QStringList best;
    for (const NameReading& reading : readings) {
        if (!reading.state)
            continue;
        states[reading.character].insert(int(*reading.state));
        if (states.value(reading.character).size() > states.value(best).size())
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

StateClips guessStates(const Sprite& sprite)
{
    std::vector<NameReading> readings;
    for (const Clip& clip : sprite.clips) {
        if (!clip.steps.empty())
            readings.push_back(readClipName(clip.name, clip.id));
    }
    const QStringList character = fullestCharacter(readings);
    const auto isOfAnother = [&](const NameReading& reading) {
        // "take hit" and "heavy attack" have words before the state too, but only a named cast has other members.
        return !character.isEmpty() && !reading.character.isEmpty() && reading.character != character &&
               reading.character.first(std::min(character.size(), reading.character.size())) != character;
    };
    std::ranges::stable_sort(readings, {}, [&](const NameReading& reading) {
        return std::tuple(reading.character != character, reading.turnedAway, reading.row);
    });

    StateClips states;
    for (const NameReading& reading : readings) {
        if (reading.state && !isOfAnother(reading) && !states[std::size_t(*reading.state)])
            states[std::size_t(*reading.state)] = reading.clip;
    }
    Id& idle = states[std::size_t(State::Idle)];
    if (!idle)
        idle = states[std::size_t(State::Run)];
    if (!idle && !readings.empty())
        idle = std::ranges::min(readings, {}, [](const NameReading& each) { return each.state.has_value(); }).clip;
    return states;
}

} // namespace sprout
