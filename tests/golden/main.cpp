// Plays the recorded games in a folder, and fails unless each comes out as it is stored there.
//
// Usage: sproutbrawl-golden FOLDER [--update]
// --update stores the present results. It keeps the recorded buttons; delete a file to have them recorded anew.

#include "gamecore/sim/Advance.h"
#include "gamecore/sim/cpu/Cpu.h"
#include "gamecore/sim/modes/Floors.h"
#include "gamecore/sim/modes/MatchRules.h"
#include "gamecore/sim/world/WorldBytes.h"
#include "tests/gamecore/burrow/Digger.h"
#include "tests/golden/GoldenContent.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QFile>
#include <map>

namespace sprout {
namespace {

/// One game's buttons, and a digest of all that could be seen and heard in it.
class Tape {
public:
    /// A line of `text` that begins with a player's number lists "buttons:ticks", with a bit for each button held.
    explicit Tape(const QByteArray& text)
    {
        for (const QByteArray& line : text.split('\n')) {
            const QByteArrayList words = line.split(' ');
            for (const QByteArray& run : words.mid(1)) {
                if (const QByteArrayList parts = run.split(':'); parts.size() == 2)
                    std::fill_n(std::back_inserter(m_held[words[0].toUInt()]), parts[1].toInt(), parts[0].toInt());
            }
        }
        m_isRecording = m_held.empty();
    }

    /// Plays a tick with the recorded buttons or, if there are none yet, records those that `choose(player)` gives.
    void play(World& world, const Level& level, const Content& content, const auto& choose)
    {
        for (std::size_t player = 0; player < world.players(); ++player) {
            std::vector<int>& held = m_held[player];
            if (m_isRecording)
                held.push_back(bitsOf(choose(player).held));
            m_inputs[player] = m_inputs[player].then(buttonsOf(m_ticks < held.size() ? held[m_ticks] : 0));
        }
        watch(world, advance(world, m_inputs, level, content));
    }

    void watch(const World& world, const Cues& cues)
    {
        QByteArray bytes;
        QDataStream seen(&bytes, QIODevice::WriteOnly);
        seen << world.phase;
        for (const Actor& actor : world.actors)
            seen << actor.body.position.x << actor.body.position.y << int(actor.body.facing)
                 << actor.action.clip.toString() << qint64(actor.action.clipTime.count()) << actor.health
                 << actor.energy;
        for (const SoundCue& cue : cues.sounds)
            seen << cue.sound.toString();
        for (const EffectCue& cue : cues.effects)
            seen << cue.clip.toString() << cue.place.x << cue.place.y;
        m_trace.addData(bytes);
        ++m_ticks;
    }

    /// The trace changes only if the play does. The hash also changes when the world gains or loses a member.
    QByteArray textEndingIn(const World& world) const
    {
        QByteArray text = "ticks " + QByteArray::number(qulonglong(m_ticks)) + "\ntrace " + m_trace.result().toHex() +
                          "\nhash " + QByteArray::number(qulonglong(hashOf(world)), 16) + '\n';
        for (const auto& [player, held] : m_held) {
            text += QByteArray::number(qulonglong(player));
            for (auto run = held.begin(), end = run; run != held.end(); run = end) {
                end = std::find_if(run, held.end(), [run](int bits) { return bits != *run; });
                text += ' ' + QByteArray::number(*run) + ':' + QByteArray::number(int(end - run));
            }
            text += '\n';
        }
        return text;
    }

private:
    static int bitsOf(Buttons buttons)
    {
        int bits = 0;
        for (std::size_t button = 0; button < buttonCount; ++button)
            bits |= int(buttons.has(Button(button))) << button;
        return bits;
    }
    static Buttons buttonsOf(int bits)
    {
        Buttons buttons;
        for (std::size_t button = 0; button < buttonCount; ++button)
            buttons.addIf(Button(button), (bits >> button & 1) != 0);
        return buttons;
    }

    std::map<std::size_t, std::vector<int>> m_held; ///< For each player and tick.
    bool m_isRecording = false;
    std::size_t m_ticks = 0;
    Inputs m_inputs;
    QCryptographicHash m_trace{QCryptographicHash::Sha1};
};

constexpr Duration longestGame = 4min;

/// Between hard CPUs. Unless it `isRecorded` they think afresh on every run, and so are held to the result as well.
World playMatch(Tape& tape, const Seats& seats, const Rules& rules, bool isRecorded = true)
{
    const Content content = goldenContent();
    const LevelPtr level = makeLevel(*content.stages.find("rafts"));
    World world = beginMatch(seats, rules, *level, content, 1);
    std::vector<Cpu> cpus;
    while (cpus.size() < seats.size())
        cpus.emplace_back(Controller::Hard, Random(cpus.size()));
    const auto think = [&](std::size_t player) { return cpus[player].think(world, player, *level, content); };
    while ((world.phase != Phase::Over || world.phaseAge() < ticksPerSecond) && Ticks(world.tick) < longestGame) {
        if (isRecorded)
            tape.play(world, *level, content, think);
        else
            tape.watch(world, advance(world, {think(0), think(1)}, *level, content));
    }
    return world;
}

World playRun(Tape& tape)
{
    constexpr std::uint64_t seed = 1;
    const Content content = goldenContent();
    LevelPtr floor = makeFloor(seed, 1);
    World world = beginRun("digger", *floor, content);
    for (;;) {
        std::optional<Digger> digger;
        const auto dig = [&](std::size_t /*player*/) {
            if (!digger)
                digger.emplace(*floor->cave, *content.fighters.find("digger"), content);
            return digger->play(world);
        };
        while (world.phase != Phase::Over && Ticks(world.tick) < longestGame)
            tape.play(world, *floor, content, dig);
        if (!world.run().goesOn())
            return world;
        floor = makeFloor(seed, floor->cave->depth + 1);
        world = arriveOn(*floor, world);
    }
}

bool check(const QString& path, bool updates, const std::function<World(Tape&)>& game)
{
    QFile file(path);
    const QByteArray stored = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    file.close();
    Tape tape(stored);
    const World end = game(tape);
    const QByteArray text = tape.textEndingIn(end);
    if (end.phase != Phase::Over)
        qWarning("%s: the game did not end", qPrintable(path));
    else if (updates)
        return file.open(QIODevice::WriteOnly) && file.write(text) == text.size();
    else if (text != stored)
        qWarning("%s now gives:\n%s", qPrintable(path), text.split('\n').first(3).join('\n').constData());
    return end.phase == Phase::Over && text == stored;
}

} // namespace
} // namespace sprout

int main(int argc, char** argv)
{
    using namespace sprout;
    if (argc < 2)
        qFatal("Usage: sproutbrawl-golden FOLDER [--update]");
    const std::map<QString, std::function<World(Tape&)>> games{
        {"duel", [](Tape& tape) { return playMatch(tape, {{"boxer"}, {"gunner"}}, {}); }},
        {"mirror-on-the-clock",
         [](Tape& tape) {
             return playMatch(tape, {{"gunner"}, {"gunner"}}, {.lives = 5, .clockSeconds = 60, .endlessEnergy = true});
         }},
        {"live-cpus", [](Tape& tape) { return playMatch(tape, {{"gunner"}, {"boxer"}}, {}, false); }},
        {"two-teams",
         [](Tape& tape) {
             return playMatch(tape,
                              {{.fighter = "boxer", .team = 0},
                               {.fighter = "gunner", .team = 1},
                               {.fighter = "gunner", .team = 0},
                               {.fighter = "boxer", .team = 1}},
                              {.lives = 2});
         }},
        {"burrow", playRun},
    };
    bool isSame = true;
    for (const auto& [name, game] : games)
        isSame &= check(QString::fromLocal8Bit(argv[1]) + '/' + name + ".txt", argv[2] == QByteArray("--update"), game);
    return isSame ? 0 : 1;
}
