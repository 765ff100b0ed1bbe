#include "gamecore/sim/world/WorldBytes.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>
#include <QtEndian>
#include <bit>

namespace sprout {
namespace {

/// Lists a struct's members. It does not compile unless the list has as many as the struct, so none can be forgotten.
#define SPROUT_MEMBERS(Type, ...)                                                                                      \
    void pass(Type& whole)                                                                                             \
    {                                                                                                                  \
        auto& [__VA_ARGS__] = whole;                                                                                   \
        passAll(__VA_ARGS__);                                                                                          \
    }

/// Passes values to a stream or from it, by one description for both ways.
class Archive {
public:
    Archive(QByteArray& bytes, QIODevice::OpenMode way) : m_stream(&bytes, way) {}

    bool hasReadAll() const { return m_stream.status() == QDataStream::Ok && m_stream.atEnd(); }

    SPROUT_MEMBERS(World, mode, tick, phase, phaseStart, fightTicks, scores, actors, lastSerial, random)
    SPROUT_MEMBERS(Versus, rules, winner)
    SPROUT_MEMBERS(Rules, lives, clockSeconds, endlessEnergy, countdown)
    SPROUT_MEMBERS(Run, depth, dew, pestsBeaten, isFloorWon, taken, hatched, explored, minds)
    SPROUT_MEMBERS(Mind, pest, home, restTicks, moves)
    SPROUT_MEMBERS(Score, lives, damageDealt, hitsLanded, bestCombo, falls, arrivedAt)
    SPROUT_MEMBERS(Actor, identity, health, energy, body, action, status, control, gone)
    SPROUT_MEMBERS(Identity, serial, kind, type, player, team, palette)
    SPROUT_MEMBERS(Body, position, moved, velocity, facing, platform)
    SPROUT_MEMBERS(Action, state, clip, clipTime, stateAge, move, hits, grab, heldTicks, landedAt, hasHit, wasHit)
    SPROUT_MEMBERS(ActiveMove, id, button, start, branchesTaken, earnsEnergy, damageScale, knockbackScale)
    SPROUT_MEMBERS(Grab, target, box, offset)
    SPROUT_MEMBERS(HitBoxRef, clip, step, index)
    SPROUT_MEMBERS(Status, hitStopTicks, stunTicks, flashTicks, safeTicks, comboHits)
    SPROUT_MEMBERS(Control, bufferTicks, coyoteTicks, dropTicks, dodgeWaitTicks, downHeld, turnTicks, jumpIsUp,
                   airJumpsUsed, moveUses, cuttableJump, airDodgeUsed, glides)
    SPROUT_MEMBERS(HitMemory, entries)
    SPROUT_MEMBERS(ClipRef, sprite, clip)
    SPROUT_MEMBERS(Vector2, x, y)

private:
    void passAll(auto&... values) { (pass(values), ...); }
    /// Passes `value`, and returns what was read in its place, if anything.
    template <class T>
    T passed(T value)
    {
        pass(value);
        return value;
    }

    template <class Number>
        requires std::is_scalar_v<Number>
    void pass(Number& number)
    {
        m_stream.device()->isReadable() ? m_stream >> number : m_stream << number;
    }
    void pass(Duration& time) { time = Duration(passed(qint64(time.count()))); }
    void pass(Random& random) { random = std::bit_cast<Random>(passed(std::bit_cast<quint64>(random))); }
    void pass(Id& id) { id = std::bit_cast<Id>(passed(std::bit_cast<std::array<quint8, Id::capacity>>(id))); }
    void pass(std::ranges::range auto& items)
    {
        if constexpr (requires { items.resize(0); })
            items.resize(passed(quint16(items.size())));
        for (auto& item : items)
            pass(item);
    }
    template <std::size_t Size>
    void pass(std::bitset<Size>& bits)
    {
        for (std::size_t index = 0; index < Size; ++index)
            bits[index] = passed(bits.test(index));
    }
    template <class T>
    void pass(std::optional<T>& value)
    {
        value = passed(value.has_value()) ? std::optional(passed(value.value_or(T()))) : std::nullopt;
    }
    template <class... Kinds>
    void pass(std::variant<Kinds...>& value)
    {
        if (const quint8 index = passed(quint8(value.index())); index != value.index())
            value = std::array<std::variant<Kinds...>, sizeof...(Kinds)>{Kinds()...}[index % sizeof...(Kinds)];
        std::visit([this](auto& held) { this->pass(held); }, value);
    }

    QDataStream m_stream;
};

} // namespace

QByteArray toBytes(World world)
{
    QByteArray bytes;
    Archive(bytes, QIODevice::WriteOnly).pass(world);
    return bytes;
}

std::uint64_t hashOf(const World& world)
{
    return qFromBigEndian<quint64>(QCryptographicHash::hash(toBytes(world), QCryptographicHash::Sha1).constData());
}

std::optional<World> worldFromBytes(QByteArray bytes)
{
    World world;
    Archive archive(bytes, QIODevice::ReadOnly);
    archive.pass(world);
    return archive.hasReadAll() ? std::optional(world) : std::nullopt;
}

} // namespace sprout
