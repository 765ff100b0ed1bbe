#pragma once

#include "gamecore/replay/Moment.h"

#include <deque>

namespace sprout {

/// One tick as it was played: enough to draw it again and to go on from it.
struct Record {
    Moment moment;
    LevelPtr level;
    ContentPtr content;
    Inputs inputs; ///< Those that led to it, the CPUs' too.
    Cues cues;
    bool isCut = false; ///< It does not follow from the record before, as after a reset.
};

/// The first record of a match or a run. The fighters and the stage must be in `content`.
Record startOf(const MatchSetup& setup, const ContentPtr& content);
Record startOfRun(Id fighter, const LevelPtr& floor, const ContentPtr& content);
/// `record` with other content. Its level follows the stage, and fighters keep their damage when full health changes.
Record retuned(Record record, const ContentPtr& content);
/// The record that follows `from`. The CPUs choose their own buttons.
Record played(const Record& from, const Inputs& humans, const ContentPtr& content);
/// Likewise, with `inputs` for people and CPUs alike.
Record replayed(const Record& from, const Inputs& inputs, const ContentPtr& content);

inline constexpr int longestMatchTicks = 10 * 60 * ticksPerSecond;
/// Plays a match between CPUs, unseen, until it is over or has lasted longestMatchTicks, and returns its last world.
World playOut(const MatchSetup& setup, const ContentPtr& content);

/// A run of records. A position counts ticks from the first record there ever was, and keeps its meaning as the oldest
/// are dropped.
class History {
public:
    static constexpr std::size_t capacity = 125 * ticksPerSecond;

    explicit History(Record first, int position = 0) : m_first(position) { m_records.push_back(std::move(first)); }

    int first() const { return m_first; }
    int last() const { return m_first + int(m_records.size()) - 1; }
    const Record& at(int position) const { return m_records[std::size_t(position - m_first)]; }
    const std::deque<Record>& records() const { return m_records; }

    void append(Record record)
    {
        m_records.push_back(std::move(record));
        if (m_records.size() > capacity) {
            m_records.pop_front();
            ++m_first;
        }
    }
    void dropAfter(int position) { m_records.erase(m_records.begin() + (position - m_first + 1), m_records.end()); }
    void retuneLast(const ContentPtr& content) { m_records.back() = retuned(m_records.back(), content); }
    void retuneAll(const ContentPtr& content)
    {
        for (Record& record : m_records)
            record = retuned(std::move(record), content);
    }

private:
    std::deque<Record> m_records;
    int m_first;
};

} // namespace sprout
