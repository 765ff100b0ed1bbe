#include "gamecore/repaint/FrameMatch.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>
#include <map>
#include <ranges>
#include <span>

namespace sprout {
namespace {

using Indices = std::vector<int>;

/// Frames or tags of the old art and of the new that have something in common.
struct Candidates {
    Indices before;
    Indices after;
};

/// A frame's name, parted at its last number.
struct NumberedName {
    QString stem;
    qlonglong number = -1;

    explicit NumberedName(const QString& name) : stem(name)
    {
        static const QRegularExpression lastNumber(QStringLiteral(R"((\d+)\D*$)"));
        if (const QRegularExpressionMatch found = lastNumber.match(name); found.hasMatch()) {
            stem.truncate(found.capturedStart());
            number = found.captured(1).toLongLong();
        }
    }
};

/// For each frame, the name of its first tag that `other` has too.
QStringList sharedTagOfEachFrame(const Atlas& atlas, const Atlas& other)
{
    QSet<QString> shared;
    for (const Tag& tag : other.tags)
        shared.insert(tag.name);
    QStringList names(std::ssize(atlas.frames));
    for (const Tag& tag : atlas.tags) {
        for (const int frame : tag.frames) {
            if (names[frame].isEmpty() && shared.contains(tag.name))
                names[frame] = tag.name;
        }
    }
    return names;
}

class FrameMatcher {
public:
    FrameMatcher(const Atlas& before, const Atlas& after)
        : m_before(before), m_after(after), m_count(sourceFrameCount(before)), m_matches(before.frames.size()),
          m_taken(after.frames.size())
    {}

    std::vector<Match> run()
    {
        if (!matchUnchanged()) {
            matchByPixels();
            matchByName();
            matchByPlace();
        }
        return m_matches;
    }

private:
    bool isOpen(int frame) const { return m_matches[frame].index == Match::gone; }
    bool isFree(int frame) const { return frame >= 0 && frame < std::ssize(m_taken) && !m_taken[frame]; }
    void pair(int before, int after, bool isGuess = false)
    {
        m_matches[before] = {after, isGuess};
        m_taken[after] = true;
    }
    void pairInOrder(const Candidates& frames)
    {
        for (std::size_t i = 0; i < std::min(frames.before.size(), frames.after.size()); ++i)
            pair(frames.before[i], frames.after[i], frames.before.size() != frames.after.size());
    }

    /// Those of `frames` that are not matched yet, grouped by `key(atlas, index)`.
    template <class Key>
    auto grouped(const Candidates& frames, const Key& key) const
    {
        QHash<decltype(key(m_before, 0)), Candidates> groups;
        for (const int frame : frames.before) {
            if (isOpen(frame))
                groups[key(m_before, frame)].before.push_back(frame);
        }
        for (const int frame : frames.after) {
            if (isFree(frame))
                groups[key(m_after, frame)].after.push_back(frame);
        }
        return groups;
    }
    static quint64 hashOf(const Atlas& atlas, int frame) { return atlas.frames[frame].hash; }
    static QString nameOf(const Atlas& atlas, int frame) { return atlas.frames[frame].name; }
    Candidates everything() const
    {
        Candidates all{Indices(m_matches.size()), Indices(m_taken.size())};
        std::iota(all.before.begin(), all.before.end(), 0);
        std::iota(all.after.begin(), all.after.end(), 0);
        return all;
    }

    bool matchUnchanged()
    {
        const auto isSame = [](const Frame& a, const Frame& b) { return a.hash == b.hash && a.name == b.name; };
        if (!std::ranges::equal(std::span(m_before.frames).first(m_count), m_after.frames, isSame))
            return false;
        for (int frame = 0; frame < m_count; ++frame)
            pair(frame, frame);
        return true;
    }

    /// Twins are told apart by name if they all kept theirs, and otherwise by order.
    void matchByPixels()
    {
        for (const Candidates& twins : grouped(everything(), hashOf)) {
            if (twins.before.size() != twins.after.size())
                continue;
            const auto namesakes = grouped(twins, nameOf);
            if (std::ranges::all_of(namesakes, [](const Candidates& c) { return c.before.size() == c.after.size(); }))
                std::ranges::for_each(namesakes, [this](const Candidates& frames) { pairInOrder(frames); });
            else
                pairInOrder(twins);
        }
    }

    void matchByName()
    {
        // A frame that was lost has no place to go by, so any name is better than none.
        const int firstTrusted = namesOnlyCount(m_before) && namesOnlyCount(m_after) ? m_count : 0;
        QSet<QString> renumbered;
        for (int frame = 0; frame < m_count; ++frame) {
            if (!isOpen(frame) && nameOf(m_before, frame) != nameOf(m_after, m_matches[frame].index))
                renumbered.insert(NumberedName(nameOf(m_before, frame)).stem);
        }
        for (const Candidates& frames : grouped(everything(), nameOf)) {
            if (frames.before.empty() || frames.before[0] < firstTrusted || frames.after.size() != 1)
                continue;
            const QString stem = NumberedName(nameOf(m_after, frames.after[0])).stem;
            const bool isAlone = frames.before.size() == 1 || frames.before[1] >= m_count;
            if (isAlone && !stem.isEmpty() && !renumbered.contains(stem))
                pair(frames.before[0], frames.after[0]);
        }
    }

    /// The run of unmatched frames that begins at `first`, and the new frames that lie where it lay.
    Candidates gapAt(int first) const
    {
        Candidates gap;
        int end = first;
        for (; end < m_count && isOpen(end); ++end)
            gap.before.push_back(end);
        int start = first == 0 ? 0 : m_matches[first - 1].index + 1;
        if (!isFree(start)) {
            start = end == m_count ? int(m_taken.size()) : m_matches[end].index;
            while (isFree(start - 1))
                --start;
        }
        for (; isFree(start); ++start)
            gap.after.push_back(start);
        return gap;
    }

    void matchByPlace()
    {
        const QStringList tagsBefore = sharedTagOfEachFrame(m_before, m_after);
        const QStringList tagsAfter = sharedTagOfEachFrame(m_after, m_before);
        const auto tagOf = [&](const Atlas& atlas, int frame) {
            return (&atlas == &m_before ? tagsBefore : tagsAfter)[frame];
        };
        for (int first = 0; first < m_count; ++first) {
            if (!isOpen(first))
                continue;
            const Candidates gap = gapAt(first);
            for (const Candidates& frames : grouped(gap, tagOf))
                matchWithinGap(frames);
            first = gap.before.back();
        }
    }

    /// A resized canvas changes every hash. If the drawings of one side are all among the other's by their sizes, they
    /// are taken to be the same drawings.
    void matchOnResizedCanvas(const Candidates& frames)
    {
        if (frames.before.empty() || frames.after.empty() ||
            m_before.frames[frames.before[0]].size == m_after.frames[frames.after[0]].size)
            return;
        const auto groups =
            grouped(frames, [](const Atlas& atlas, int frame) { return atlas.frames[frame].trimmedSize; });
        const auto pairsIn = [](const Candidates& group) { return std::min(group.before.size(), group.after.size()); };
        std::size_t pairs = 0;
        for (const Candidates& group : groups)
            pairs += pairsIn(group);
        if (pairs == pairsIn(frames))
            std::ranges::for_each(groups, [this](const Candidates& group) { pairInOrder(group); });
    }

    void matchWithinGap(const Candidates& frames)
    {
        matchOnResizedCanvas(frames);
        if (frames.before.size() != frames.after.size()) {
            for (const Candidates& twins : grouped(frames, hashOf))
                pairInOrder(twins);
        }
        for (const Candidates& rest : grouped(frames, [](const Atlas&, int) { return 0; }))
            pairInOrder(rest);
    }

    const Atlas& m_before;
    const Atlas& m_after;
    int m_count;
    std::vector<Match> m_matches;
    std::vector<bool> m_taken;
};

} // namespace

bool namesOnlyCount(const Atlas& atlas)
{
    for (int i = 1, count = sourceFrameCount(atlas); i < count; ++i) {
        const NumberedName previous(atlas.frames[i - 1].name);
        const NumberedName name(atlas.frames[i].name);
        if (name.stem != previous.stem || name.number - 1 != previous.number)
            return false;
    }
    return true;
}

std::vector<Match> matchFrames(const Atlas& before, const Atlas& after)
{
    return FrameMatcher(before, after).run();
}

std::vector<Match> matchTags(const Atlas& before, const Atlas& after, const std::vector<Match>& frames)
{
    std::vector<Match> matches(before.tags.size());
    std::vector<bool> taken(after.tags.size());
    QHash<QString, Indices> namesakes;
    for (int tag = int(after.tags.size()) - 1; tag >= 0; --tag)
        namesakes[after.tags[tag].name].push_back(tag);
    for (std::size_t tag = 0; tag < matches.size(); ++tag) {
        if (Indices& left = namesakes[before.tags[tag].name]; !left.empty()) {
            taken[matches[tag].index = left.back()] = true;
            left.pop_back();
        }
    }

    QHash<int, Indices> freeTagsOfFrame;
    for (int tag = 0; tag < std::ssize(after.tags); ++tag) {
        for (const int frame : taken[tag] ? Indices() : after.tags[tag].frames)
            freeTagsOfFrame[frame].push_back(tag);
    }
    constexpr std::size_t mostCandidates = 8;
    for (std::size_t tag = 0; tag < matches.size(); ++tag) {
        std::map<int, int> shared;
        for (const int frame : matches[tag].index == Match::gone ? before.tags[tag].frames : Indices()) {
            for (const int holder : freeTagsOfFrame[frames[frame].index] | std::views::take(mostCandidates)) {
                if (!taken[holder] && !frames[frame].isGuess)
                    ++shared[holder];
            }
        }
        if (!shared.empty())
            taken[matches[tag].index =
                      std::ranges::max_element(shared, {}, &std::pair<const int, int>::second)->first] = true;
    }
    return matches;
}

} // namespace sprout
