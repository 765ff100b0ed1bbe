#include "gamecore/replay/Session.h"

namespace sprout {
namespace {

constexpr int ticksBeforeAttack = 20;
constexpr int ticksAfterHit = 70;

/// The last hit of a game plays slowly.
double paceOf(const World& world)
{
    return world.isGameOver() && world.phaseAge() < 28 ? 0.3 : 1;
}

bool hasOtherArt(const Content& before, const Content& after)
{
    return std::ranges::any_of(after.sprites.all(), [&](const Sprite& sprite) {
        const Sprite* earlier = before.sprites.find(sprite.id);
        return earlier && earlier->atlas->read != sprite.atlas->read;
    });
}

} // namespace

std::vector<Cues> Session::update(const Inputs& humans)
{
    for (std::size_t player = 0; player < maxPlayers; ++player)
        m_humans[player] = {humans[player].held, m_paused || m_take
                                                     ? humans[player].pressed
                                                     : m_humans[player].pressed | humans[player].pressed};
    std::vector<Cues> heard;
    if (m_paused)
        return heard;
    for (m_owed += m_speed * paceOf(shown().moment.world); m_owed >= 1 - 1e-9; m_owed -= 1) {
        playTick();
        heard.push_back(shown().cues);
    }
    return heard;
}

void Session::playTick()
{
    if (m_take) {
        m_position = m_position < m_take->last() ? m_position + 1 : m_take->first();
        return;
    }
    m_history.dropAfter(m_position);
    m_history.append(played(shown(), m_humans, m_content));
    ++m_position;
    for (Input& input : m_humans)
        input.pressed = {};
}

void Session::setContent(ContentPtr content)
{
    if (content == m_content)
        return;
    // Or the past would hold on to the pixels of every version that was painted in the last minutes.
    if (hasOtherArt(*m_content, *content))
        m_history.retuneAll(content);
    m_content = std::move(content);
    if (m_take)
        simulateTake(m_take->first(), m_take->last());
    else if (m_paused && m_position == m_history.last())
        m_history.retuneLast(m_content);
}

void Session::cutTo(const Record& record)
{
    endTake();
    m_history.dropAfter(m_position);
    m_history.append(retuned({record.moment, record.level, record.content, {}, {}, true}, m_content));
    ++m_position;
}

void Session::amend(const std::function<void(Moment&)>& change)
{
    endTake();
    Record changed = shown();
    change(changed.moment);
    cutTo(changed);
}

void Session::seek(int position)
{
    m_paused = true;
    m_position = std::clamp(position, track().first(), track().last());
}

void Session::stepForward()
{
    m_paused = true;
    if (m_position < track().last())
        ++m_position;
    else
        playTick();
}

void Session::stepBack()
{
    seek(m_take && m_position == m_take->first() ? m_take->last() : m_position - 1);
}

void Session::startTake(int in, int out)
{
    in = std::clamp(in, m_history.first(), m_history.last());
    simulateTake(in, std::clamp(out, in + 1, in + int(History::capacity) - 1));
    m_position = in;
    m_isPerformance = false;
}

void Session::perform(const Record& start, std::span<const Inputs> buttons)
{
    const int before = isPerforming() ? std::max(m_take->first() - 1, m_history.first())
                       : m_take       ? m_history.last()
                                      : m_position;
    endTake();
    const Record present = shown();
    m_position = before;
    cutTo(start);
    const int in = m_position;
    for (const Inputs& inputs : buttons)
        m_history.append(replayed(m_history.records().back(), inputs, m_content));
    m_position = m_history.last();
    cutTo(present);
    startTake(in, m_position - 1);
    m_isPerformance = true;
}

std::optional<HitCue> Session::takeLastHit()
{
    const int latest = std::min(m_take ? m_take->last() : m_position, m_history.last());
    for (int position = latest; position >= m_history.first(); --position) {
        const Record& record = m_history.at(position);
        if (record.cues.hits.empty())
            continue;
        const int moveAge = record.moment.world.tick - record.cues.hits.back().moveStart;
        startTake(position - moveAge - ticksBeforeAttack, position + ticksAfterHit);
        return record.cues.hits.back();
    }
    return {};
}

void Session::endTake()
{
    if (m_take)
        m_position = m_history.last();
    m_take.reset();
}

void Session::simulateTake(int in, int out)
{
    const auto anew = [this](const Record& old) { return retuned({old.moment, old.level, old.content}, m_content); };
    History take(anew(m_history.at(in)), in);
    for (int position = in + 1; position <= out; ++position) {
        const Record* old = position <= m_history.last() ? &m_history.at(position) : nullptr;
        take.append(old && old->isCut ? anew(*old)
                                      : replayed(take.records().back(), old ? old->inputs : Inputs(), m_content));
    }
    m_take = std::move(take);
}

} // namespace sprout
