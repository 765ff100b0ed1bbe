#include "gamecore/formats/play/PlayData.h"

#include "gamecore/base/Lists.h"
#include "gamecore/content/FieldJson.h"
#include "gamecore/formats/sidefile/SideFile.h"
#include "gamecore/formats/write/ClipFilm.h"
#include "gamecore/formats/write/Naming.h"
#include "gamecore/sprite/Sampler.h"

#include <cmath>
#include <utility>

namespace sprout {
namespace {

Json thousandths(double value)
{
    return jsonNumber(std::round(value * 1000) / 1000);
}

Json stageBoxJson(const Box& box)
{
    return {thousandths(box.x), thousandths(box.y), thousandths(box.width), thousandths(box.height)};
}

class PlayDataWriter {
public:
    PlayDataWriter(const Sprite& sprite, const Content& content, const Belongings& belongings, const PlayFiles& files)
        : m_sprite(sprite), m_content(content), m_belongings(belongings), m_files(files)
    {
        UniqueNames clips;
        const QStringList ownNames = exportedClipNames(sprite);
        for (qsizetype index = 0; const Clip& clip : sprite.clips)
            m_names[{FieldKind::Clip, ClipRef{sprite.id, clip.id}.toString()}] = clips.take(ownNames[index++]);
        for (const ClipRef clip : belongings.clips)
            m_names[{FieldKind::Clip, clip.toString()}] =
                clips.take(spriteOf(clip).name + u'/' + content.findClip(clip)->name);
        nameAll(FieldKind::Shot, belongings.shots);
        nameAll(FieldKind::Sound, belongings.sounds);
        nameAll(FieldKind::Shake, belongings.shakes);
    }

    Json write() const
    {
        // The game enlarges art without smoothing it.
        Json json{{"name", m_sprite.name.toStdString()},
                  {"unitsPerTick", oneTick.count()},
                  {"pixelArt", m_sprite.scale >= 1},
                  {"pages", listOf(m_files.pages, &QString::toStdString)}};
        for (const char* key : {"clips", "shakes", "sounds", "shots"})
            json[key] = Json::object();
        for (const Clip& clip : m_sprite.clips)
            json["clips"][nameOf({m_sprite.id, clip.id})] = clipJson(m_sprite, clip);
        for (const ClipRef clip : m_belongings.clips)
            json["clips"][nameOf(clip)] = clipJson(spriteOf(clip), *m_content.findClip(clip));
        for (const Shake* shake : m_belongings.shakes)
            json["shakes"][nameOf(FieldKind::Shake, shake->id.toString())] = shakeSamples(*shake);
        for (const Sound* sound : m_belongings.sounds) {
            if (m_files.sounds.contains(sound->id))
                (json["sounds"][nameOf(FieldKind::Sound, sound->id.toString())] = valuesOf(*sound))["file"] =
                    m_files.sounds.at(sound->id).toStdString();
        }
        for (const Shot* shot : m_belongings.shots)
            json["shots"][nameOf(FieldKind::Shot, shot->id.toString())] = valuesOf(*shot);
        if (m_belongings.fighter)
            json["fighter"] = fighterJson(*m_belongings.fighter);
        return json;
    }

private:
    template <class T>
    void nameAll(FieldKind kind, const std::vector<const T*>& entries)
    {
        UniqueNames unique;
        for (const T* entry : entries)
            m_names[{kind, entry->id.toString()}] =
                unique.take(entry->name.isEmpty() ? entry->id.toString() : entry->name);
    }

    /// Empty for what is not in the export.
    std::string nameOf(FieldKind kind, const QString& id) const
    {
        const auto found = m_names.find({kind, id});
        return found == m_names.end() ? std::string() : found->second.toStdString();
    }
    std::string nameOf(ClipRef clip) const { return nameOf(FieldKind::Clip, clip.toString()); }
    const Sprite& spriteOf(ClipRef clip) const { return *m_content.sprites.find(clip.sprite); }

    /// The fields, with names in the place of ids. `owner` has the OwnClip fields' clips.
    template <class T>
    Json valuesOf(const T& value, Id owner = {}, bool onlyThoseThatApply = false,
                  const Fields<T>& fields = fieldsOf<T>()) const
    {
        Json json = Json::object();
        for (const Field<T>& field : fields) {
            const QVariant held = field.get(value);
            if (onlyThoseThatApply && !field.applies(value))
                continue;
            if (field.kind == FieldKind::OwnClip)
                json[field.key] = nameOf(FieldKind::Clip, owner.toString() + u'/' + held.toString());
            else if (field.kind != FieldKind::Sprite)
                json[field.key] = field.kind >= FieldKind::Clip ? Json(nameOf(field.kind, held.toString()))
                                                                : fieldToJson(field, held);
        }
        return json;
    }

    Json fighterJson(const Fighter& fighter) const
    {
        Json json = valuesOf(fighter, fighter.sprite);
        for (std::size_t state = 0; state < stateCount; ++state) {
            const Clip* clip = clipFor(fighter, m_sprite, State(state));
            json["states"][stateFields()[state].key] = nameOf({m_sprite.id, clip ? clip->id : Id()});
        }
        Json& moves = json["moves"] = Json::array();
        for (const Move& move : fighter.moves)
            moves.emplace_back(valuesOf(move, fighter.sprite))["name"] = sprout::nameOf(move, &m_sprite).toStdString();
        return json;
    }

    Json clipJson(const Sprite& sprite, const Clip& clip) const
    {
        const Sampler sampler(clip);
        Json json{{"length", sampler.length().count()}, {"loopStart", -1}, {"steps", Json::array()}};
        if (loopsInGame(sprite, clip, m_content))
            json["loopStart"] = std::min(clip.introSteps, int(clip.steps.size()) - 1);
        for (std::int64_t cycle = 0; const Showing& showing : showingsOf(clip)) {
            Json& step = json["steps"].emplace_back(Json{
                {"start", showing.start.count()}, {"rearms", std::exchange(cycle, showing.cycle) != showing.cycle}});
            step.update(stepJson(sprite, clip, clip.steps[std::size_t(showing.step)]));
        }
        return json;
    }

    Json stepJson(const Sprite& sprite, const Clip& clip, const Step& step) const
    {
        const auto onStage = [&](const Box& box) { return stageBoxJson(sprite.fromPivot(step, box, Facing::Right)); };
        Json json{{"duration", step.duration.count()}};
        if (!sprite.frameOf(step).pixels.isNull()) {
            const auto& [page, rect, offset] = m_files.frames.at({sprite.id, step.frame});
            json["picture"] = {{"page", page},
                               {"rect", {rect.x(), rect.y(), rect.width(), rect.height()}},
                               {"box", onStage(Box::of(QRect(offset, rect.size())))},
                               {"flipped", sprite.drawnFacingLeft}};
        }
        json["hurt"] = listOf(step.hurtBoxes, onStage);
        json["hit"] = listOf(step.hitBoxes, [&](const HitBox& hit) {
            Json values = valuesOf(hit);
            values["box"] = onStage(hit.box);
            for (const char* key : {"hitStop", "hitStun"})
                values[key] = fieldOf<HitBox>(key).automatic(hit);
            return values;
        });
        json["points"] = Json::object();
        for (const QString& name : pointNamesOf({&clip, 1})) {
            const Vector2 offset = sprite.offsetOf(clip, step, name).value_or(Vector2());
            json["points"][name.toStdString()] = {thousandths(offset.x), thousandths(offset.y)};
        }
        json["events"] = listOf(step.events, [&](const Event& event) {
            Json values = valuesOf(event, {}, true);
            for (const char* key : {"from", "artX", "artY"})
                values.erase(key);
            if (const Vector2 offset = sprite.offsetOf(clip, step, event); event.hasPlace())
                values.update({{"x", thousandths(offset.x)},
                               {"y", thousandths(offset.y)},
                               {"atTarget", event.from == Anchor::Opponent}});
            return values;
        });
        json["branches"] = listOf(step.branches, [&](const Branch& branch) { return valuesOf(branch, sprite.id); });
        json.update(valuesOf(step));
        for (const char* key : {"ms", "pivotX", "pivotY"})
            json.erase(key);
        return json;
    }

    const Sprite& m_sprite;
    const Content& m_content;
    const Belongings& m_belongings;
    const PlayFiles& m_files;
    std::map<std::pair<FieldKind, QString>, QString> m_names; ///< By kind and id.
};

} // namespace

Json playData(const Sprite& sprite, const Content& content, const Belongings& belongings, const PlayFiles& files)
{
    return PlayDataWriter(sprite, content, belongings, files).write();
}

} // namespace sprout
