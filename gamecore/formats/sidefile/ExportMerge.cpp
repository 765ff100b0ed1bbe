#include "gamecore/formats/sidefile/ExportMerge.h"

#include "gamecore/base/Lists.h"
#include "gamecore/formats/GifWriter.h"
#include "gamecore/formats/Names.h"
#include "gamecore/formats/write/ClipFilm.h"
#include "gamecore/formats/write/Naming.h"
#include "gamecore/formats/write/Sheets.h"
#include "gamecore/repaint/CarryOver.h"

#include <QHash>
#include <QSet>
#include <map>
#include <set>
#include <span>

namespace sprout {

namespace {

std::vector<Tag> tagsFromNames(const std::vector<Frame>& frames, const QString& spriteName)
{
    std::vector<Tag> tags;
    for (Sequence& sequence : findSequences(frames))
        tags.push_back({sequence.name.isEmpty() ? spriteName : sequence.name, std::move(sequence.frames)});
    return tags;
}

class ExportMerger {
public:
    ExportMerger(Exported exported, const Atlas& found)
        : m_exported(std::move(exported)), m_sprite(m_exported.sprite), m_format(infoOf(m_exported.format)),
          m_listsClips(m_format.clips != ClipListing::None && !found.tags.empty()), m_found(found),
          m_before(*m_sprite.atlas), m_after(found)
    {
        if (!m_listsClips)
            m_found.tags = tagsFromNames(found.frames, m_sprite.name);
        std::erase_if(m_found.tags, [](const Tag& tag) { return tag.frames.empty(); });
    }

    Sprite run()
    {
        foldCopies();
        matchFramesInOrder();
        const std::vector<Listed> listed = mergeTags();
        mergeFrameValues(listed);
        m_sprite.atlas = std::make_shared<Atlas>(std::move(m_before));
        Sprite merged = carryOver(m_sprite, std::make_shared<Atlas>(std::move(m_after)), m_matches);
        for (const Listed& each : listed) {
            if (Clip* clip = merged.findClip(each.clip))
                takeValuesOfUses(*clip, each, *merged.atlas);
        }
        return merged;
    }

private:
    /// A clip, and the tag of `m_found` that states each of its steps.
    struct Listed {
        Id clip;
        const Tag* tag;
        bool hasOtherFrames = false;
    };

    /// A frame that clips show for different times, or out of turn, was written more than once.
    void foldCopies()
    {
        QHash<QString, quint64> foundHashes;
        for (const Frame& frame : m_found.frames)
            foundHashes.insert(frame.name, frame.hash);
        QSet<QString> recordedNames;
        QHash<quint64, int> room;
        for (Frame& frame : m_before.frames) {
            recordedNames.insert(frame.name);
            // Version 1 and GIFs record no pixels, which leaves the names.
            ++room[frame.hash = frame.hash != 0 ? frame.hash : foundHashes.value(frame.name)];
        }
        QHash<std::pair<quint64, QString>, int> firstOf;
        m_after.frames.clear();
        for (const Frame& frame : m_found.frames) {
            const auto earlier = [&](const QString& name) { return firstOf.value({frame.hash, name}, Match::gone); };
            int original = earlier(frame.name);
            if (original == Match::gone && !recordedNames.contains(frame.name))
                original = earlier(frame.name.left(frame.name.lastIndexOf(u'-')));
            if (original == Match::gone && !recordedNames.contains(frame.name) && room.value(frame.hash, 1) <= 0)
                original = earlier({});
            if (original == Match::gone || !m_listsClips) {
                original = firstOf[{frame.hash, frame.name}] = firstOf[{frame.hash, {}}] = int(m_after.frames.size());
                m_after.frames.push_back(frame);
                if (room.contains(frame.hash))
                    --room[frame.hash];
            }
            m_frameOfFound.push_back(original);
        }
    }

    std::vector<Tag> foldedTags() const
    {
        std::vector<Tag> tags = m_found.tags;
        for (Tag& tag : tags)
            std::ranges::transform(tag.frames, tag.frames.begin(), [this](int frame) { return m_frameOfFound[frame]; });
        return tags;
    }

    /// Puts the frames back in their recorded order, with new ones last.
    void matchFramesInOrder()
    {
        m_after.tags = foldedTags();
        m_matches = matchFrames(m_before, m_after);
        std::vector<Frame> folded = std::exchange(m_after.frames, {});
        std::vector<int> places(folded.size(), Match::gone);
        const auto place = [&](int frame) {
            if (places[frame] == Match::gone) {
                places[frame] = int(m_after.frames.size());
                m_after.frames.push_back(std::move(folded[frame]));
            }
            return places[frame];
        };
        for (Match& match : m_matches)
            match.index = match.index == Match::gone ? Match::gone : place(match.index);
        std::ranges::transform(m_frameOfFound, m_frameOfFound.begin(), place);
    }

    std::vector<int> mapped(const std::vector<int>& recorded) const
    {
        return listOf(recorded, [this](int frame) { return m_matches[frame].index; });
    }

    /// The tags that the export had when it was written, and for each the clips that it stood for.
    std::pair<Atlas, std::vector<std::vector<Clip*>>> writtenTags()
    {
        Atlas written;
        std::vector<std::vector<Clip*>> clips;
        if (!m_listsClips) {
            written.tags = tagsFromNames(m_before.frames, m_sprite.name);
            std::map<std::vector<int>, std::vector<Clip*>> showing;
            for (Clip& clip : m_sprite.clips) {
                std::vector<int> frames = listOf(clip.steps, &Step::frame);
                frames.erase(std::unique(frames.begin(), frames.end()), frames.end());
                showing[clip.tag < 0 ? frames : m_before.tags[clip.tag].frames].push_back(&clip);
            }
            for (const Tag& tag : written.tags)
                clips.push_back(showing[tag.frames]);
            return {written, clips};
        }
        const QStringList names = exportedClipNames(m_sprite);
        for (Clip& clip : m_sprite.clips) {
            Tag tag{names[&clip - m_sprite.clips.data()], listOf(stepsAsListed(clip, m_exported.format), &Step::frame)};
            const auto isOnFirstPage = [&](int frame) {
                return m_exported.pages[frame] == m_exported.pages[tag.frames[0]];
            };
            if (tag.frames.empty() || (m_format.hasFilePerPage && !std::ranges::all_of(tag.frames, isOnFirstPage)))
                continue;
            if (m_format.clips == ClipListing::AsAuthored)
                std::tie(tag.direction, tag.repeat) = std::tie(clip.direction, clip.repeat);
            else if (m_exported.format == ExportFormat::Godot)
                tag.repeat = std::min(clip.repeat, 1);
            written.tags.push_back(std::move(tag));
            clips.push_back({&clip});
        }
        return {written, clips};
    }

    /// Has the clip follow a tag that goes from `was` to `now`.
    void followTag(Clip& clip, const Tag& was, const Tag& now)
    {
        if (m_listsClips && was.frames != listOf(clip.steps, &Step::frame)) {
            Clip played{.id = clip.id, .name = clip.name, .repeat = std::min(clip.repeat, 1), .tag = clip.tag};
            for (const Step* step : stepsAsListed(clip, m_exported.format))
                played.steps.push_back(*step);
            for (int id = 0; Step & step : played.steps)
                step.id = id++;
            clip = std::move(played);
        }
        if (clip.tag < 0) {
            clip.tag = int(m_before.tags.size());
            m_before.tags.push_back({.name = clip.name});
            m_after.tags.push_back({.name = clip.name});
        }
        m_before.tags[clip.tag].frames = was.frames;
        m_after.tags[clip.tag].frames = now.frames;
    }

    std::vector<Listed> mergeTags()
    {
        const Atlas present{.tags = foldedTags()};
        m_after.tags = m_before.tags;
        for (Tag& tag : m_after.tags)
            std::erase(tag.frames = mapped(tag.frames), Match::gone);

        const auto [written, clips] = writtenTags();
        const std::vector<Match> matches = matchTags(written, present, m_matches);
        std::vector<Listed> listed;
        std::set<Id> dropped;
        std::vector<bool> isKnown(present.tags.size());
        for (std::size_t i = 0; i < matches.size(); ++i) {
            if (matches[i].index == Match::gone) {
                if (m_listsClips)
                    dropped.insert(clips[i][0]->id);
                continue;
            }
            isKnown[matches[i].index] = true;
            const Tag& was = written.tags[i];
            const Tag& now = present.tags[matches[i].index];
            const bool hasOtherFrames = mapped(was.frames) != now.frames;
            for (Clip* clip : clips[i]) {
                if (hasOtherFrames)
                    followTag(*clip, was, now);
                if (!m_listsClips)
                    continue;
                clip->name = now.name == was.name ? clip->name : now.name;
                clip->direction = now.direction == was.direction ? clip->direction : now.direction;
                clip->repeat = now.repeat == was.repeat ? clip->repeat : now.repeat;
                // Version 1 of this format gave every use of a frame the values of the first.
                if (m_exported.version > 1 || m_exported.format != ExportFormat::TexturePacker)
                    listed.push_back({clip->id, &m_found.tags[matches[i].index], hasOtherFrames});
            }
        }
        std::erase_if(m_sprite.clips, [&](const Clip& clip) { return dropped.contains(clip.id); });
        std::erase_if(m_after.tags, [](const Tag& tag) { return tag.frames.empty(); });
        for (std::size_t i = 0; i < isKnown.size(); ++i) {
            if (isKnown[i])
                continue;
            m_after.tags.push_back(present.tags[i]);
            if (m_listsClips) {
                Clip& clip = m_sprite.clips.emplace_back(newClipOf(m_found.tags[i]));
                listed.push_back({clip.id, &m_found.tags[i]});
            }
        }
        return listed;
    }

    /// It has no steps yet, and takes them from the tag that was last added to `m_after`.
    Clip newClipOf(const Tag& tag)
    {
        m_before.tags.push_back({tag.name, {}, tag.direction, tag.repeat});
        return {.id = m_sprite.freeClipId(tag.name),
                .name = tag.name,
                .direction = tag.direction,
                .repeat = tag.repeat,
                .tag = int(m_before.tags.size()) - 1};
    }

    /// Whether a stated value is more than a rounded `value`.
    bool differs(Duration stated, Duration value) const
    {
        return m_format.hasTimes && std::abs(toMs(stated - value)) > 0.5;
    }
    bool differs(const std::optional<Vector2>& stated, Vector2 value) const
    {
        const double rounding = m_exported.format == ExportFormat::AsepriteJson ? 0.5 : 0.01;
        return stated && std::max(std::abs(stated->x - value.x), std::abs(stated->y - value.y)) > rounding;
    }

    /// Gives each frame back its recorded values, but for those that have been edited. Such an edit also reaches the
    /// steps that the export has no other way to speak of.
    void mergeFrameValues(const std::vector<Listed>& listed)
    {
        std::vector<FrameUse> written = firstUsesOf(m_exported.sprite);
        if (m_exported.format == ExportFormat::Gif && !m_exported.sprite.clips.empty()) {
            GifClock clock;
            for (const Step& step : m_exported.sprite.clips[0].steps) {
                if (const Duration delay = clock.delayFor(step.duration); delay > 0s)
                    written[step.frame].duration = written.size() > 1 ? delay : defaultFrameDuration;
            }
        }
        std::vector<std::vector<Step*>> unlisted(written.size());
        for (Clip& clip : m_sprite.clips) {
            for (Step& step : std::ranges::count(listed, clip.id, &Listed::clip) ? std::span<Step>() : clip.steps)
                unlisted[step.frame].push_back(&step);
        }
        for (std::size_t i = 0; i < m_matches.size(); ++i) {
            Frame& record = m_before.frames[i];
            record.name = m_exported.sourceNames[qsizetype(i)];
            if (m_matches[i].index == Match::gone)
                continue;
            Frame& frame = m_after.frames[m_matches[i].index];
            const bool isRetimed = differs(frame.duration, written[i].duration);
            const bool isMoved = differs(frame.pivot, written[i].pivot);
            for (Step* step : unlisted[i]) {
                step->duration = isRetimed ? frame.duration : step->duration;
                step->pivot = isMoved ? *frame.pivot : step->pivot;
            }
            frame.name = record.name;
            frame.duration = record.duration = isRetimed ? frame.duration : record.duration;
            frame.pivot = record.pivot = isMoved ? frame.pivot : record.pivot;
            if (frame.hurtBoxes.empty() && frame.hitBoxes.empty())
                std::tie(frame.hurtBoxes, frame.hitBoxes) = std::tie(record.hurtBoxes, record.hitBoxes);
        }
    }

    void takeValuesOfUses(Clip& clip, const Listed& listed, const Atlas& atlas) const
    {
        QHash<int, QList<const Frame*>> uses;
        for (const int frame : listed.tag->frames)
            uses[m_frameOfFound[frame]].append(&m_found.frames[frame]);
        std::set<int> unlisted;
        for (const Step* shown : stepsAsListed(clip, m_exported.format)) {
            Step& step = clip.steps[std::size_t(shown - clip.steps.data())];
            if (uses[step.frame].isEmpty()) {
                if (listed.hasOtherFrames && !atlas.frames[step.frame].missing)
                    unlisted.insert(step.id);
                continue;
            }
            const Frame& stated = *uses[step.frame].takeFirst();
            step.duration = differs(stated.duration, step.duration) ? stated.duration : step.duration;
            step.pivot = differs(stated.pivot, step.pivot) ? *stated.pivot : step.pivot;
        }
        std::erase_if(clip.steps, [&](const Step& step) { return unlisted.contains(step.id); });
    }

    const Exported m_exported;
    Sprite m_sprite;
    const ExportFormatInfo& m_format;
    bool m_listsClips;
    Atlas m_found;
    Atlas m_before; ///< These two become the change that is carried over.
    Atlas m_after;
    std::vector<int> m_frameOfFound; ///< In `m_after`.
    std::vector<Match> m_matches;
};

} // namespace

Sprite mergeWithExport(Exported exported, const Atlas& found)
{
    return ExportMerger(std::move(exported), found).run();
}

} // namespace sprout
