#include "gamecore/project/guess/StateGuess.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>
#include <ranges>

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
            {AirAttack, "air attack,jump attack,jump kick,aerial,air atk,air slash,jump atk,jump shoot,jump shot"},
            {RunAttack, "run attack,dash attack,run shoot,run shot,run slash,run throw,walk attack"},
            {DownAttack, "crouch attack,duck attack,low attack,sweep"},
            {Special, "special,sp atk,super,ultimate,skill,spell,spellcast,cast,magic"},
            {Attack, "attack,atk,punch,slash,swing,strike,kick,melee,stab,thrust,backslash,halfslash,combo,bite,shoot,"
                     "shot,throw,fire"},
            {Die, "die,dead,death,dying,ko,defeat,faint"},
            {Hurt, "hurt,hit,damage,pain,ouch,flinch,stun"},
            {Dodge, "dodge,roll,evade,dash,slide,block,guard,defend,shield,duck,crouch"},
            {Win, "win,victory,cheer,celebrate,happy,taunt,dance"},
            {Land, "land"},
            {Fall, "fall"},
            {Jump, "jump,leap,hop"},
            {Run, "run,walk,sprint,move,fly,flight,swim,crawl"},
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

/// Words that every name has may be the sprite's own, as in "fire imp idle". They are passed over if that tells more
/// states apart.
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
        QSet<int> states;
        for (const NameReading& reading : readings) {
            if (reading.state)
                states.insert(int(*reading.state));
        }
        return states.size();
    });
}

/// A second and a third attack become the moves that have no clip of their own.
void castSpareAttacks(StateClips& states, const std::vector<NameReading>& readings)
{
    const auto first = std::ranges::find(readings, states[std::size_t(State::Attack)], &NameReading::clip);
    if (first == readings.end())
        return;
    auto spares = readings | std::views::filter([&](const NameReading& reading) {
                      return reading.state == State::Attack && reading.turnedAway == first->turnedAway &&
                             !reading.saysIdle && reading.clip != first->clip;
                  });
    auto spare = spares.begin();
    for (const State state : {State::Special, State::RunAttack, State::AirAttack, State::DownAttack}) {
        if (spare != spares.end() && !states[std::size_t(state)])
            states[std::size_t(state)] = spare++->clip;
    }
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

std::optional<State> stateNamedBy(const QString& name)
{
    return readClipName(wordsOf(name), {}).state;
}

std::map<Id, State> namedStates(const Sprite& sprite)
{
    std::map<Id, State> states;
    for (const NameReading& reading : readClipNames(sprite)) {
        if (reading.state)
            states[reading.clip] = *reading.state;
    }
    return states;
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

StateClips guessStates(const Sprite& sprite)
{
    std::vector<NameReading> readings = readClipNames(sprite);
    const QStringList character = fullestCharacter(readings);
    const auto isOfAnother = [&](const NameReading& reading) {
        // "take hit" and "heavy attack" have words before the state too, but only a named cast has other members.
        return !character.isEmpty() && !reading.character.isEmpty() && reading.character != character &&
               reading.character.first(std::min(character.size(), reading.character.size())) != character;
    };
    std::erase_if(readings, isOfAnother);
    std::ranges::stable_sort(readings, {}, [&](const NameReading& reading) {
        return std::tuple(reading.character != character, reading.turnedAway, reading.row, reading.wordCount);
    });

    StateClips states;
    for (const NameReading& reading : readings) {
        if (reading.state && !states[std::size_t(*reading.state)])
            states[std::size_t(*reading.state)] = reading.clip;
    }
    castSpareAttacks(states, readings);
    Id& idle = states[std::size_t(State::Idle)];
    const auto unfitnessToIdle = [](const NameReading& each) {
        return std::pair(!each.saysIdle, each.state != State::Idle);
    };
    if (const auto best = std::ranges::min_element(readings, {}, unfitnessToIdle);
        best != readings.end() && best->saysIdle)
        idle = best->clip;
    // "mouse" beside "mouse_walk" is the mouse doing nothing.
    const auto isBareName = [&](const NameReading& each) { return !each.state && each.character == character; };
    if (const auto bare = std::ranges::find_if(readings, isBareName); !idle && bare != readings.end())
        idle = bare->clip;
    if (!idle)
        idle = states[std::size_t(State::Run)];
    // The rows of a sheet that nobody has named most often start with standing and running.
    if (!idle && readings.size() > 1 && std::ranges::all_of(readings, &NameReading::isNumberedRow))
        states[std::size_t(State::Run)] = readings[1].clip;
    if (!idle && !readings.empty())
        idle = std::ranges::min(readings, {}, [](const NameReading& each) { return each.state.has_value(); }).clip;
    return states;
}

} // namespace sprout
