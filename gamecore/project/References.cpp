#include "gamecore/project/References.h"

#include "gamecore/audio/Song.h"
#include "gamecore/base/Tr.h"
#include "gamecore/content/Field.h"
#include "gamecore/content/ListField.h"

namespace sprout {
namespace {

/// Follows every field that names something, so a new field is checked without a word here.
class ReferenceChecker {
public:
    explicit ReferenceChecker(const Content& content) : m_content(content) {}

    Problems problems;

    /// `where` makes the problem's place, only once there is one. `owner` has the clips that OwnClip fields name.
    template <class T, class Where>
    void check(const T& value, const Where& where, const Sprite* owner = nullptr,
               const Fields<T>& fields = fieldsOf<T>())
    {
        for (const Field<T>& field : fields) {
            for (const QVariant& item : field.list ? field.get(value).toList() : QVariantList())
                check(item, where, owner, field.list->fields);
            if (field.kind < FieldKind::Clip || field.list || !field.applies(value))
                continue;
            const QString name = field.get(value).toString();
            if (const QString kind = name.isEmpty() ? QString() : missingKind(field.kind, name, owner); !kind.isEmpty())
                problems.emplace_back(where()).cause = tr("names the missing %1 \"%2\"").arg(kind, name);
        }
    }

    /// For what is of no use without the thing that it names.
    template <class Where>
    void require(bool isNamed, const Where& where, const QString& cause, Severity severity = Severity::Error)
    {
        if (!isNamed) {
            Problem& problem = problems.emplace_back(where());
            problem.cause = cause;
            problem.severity = severity;
        }
    }

    void checkClips(const Sprite& sprite)
    {
        for (const Clip& clip : sprite.clips) {
            for (const Step& step : clip.steps) {
                const auto where = [&] {
                    return Problem{
                        .place = tr("%1, clip %2, frame %3").arg(sprite.name, clip.name, sprite.frameOf(step).name),
                        .sprite = sprite.id,
                        .clip = clip.id,
                        .frame = step.frame};
                };
                check(step, where, &sprite);
                const auto requirePoint = [&](const QString& name) {
                    require(sprite.offsetOf(clip, step, name).has_value(), where,
                            name.isEmpty() ? tr("has an event at a point, but names none")
                                           : tr("names the missing point \"%1\"").arg(name));
                };
                for (const HitBox& hit : step.hitBoxes) {
                    check(hit, where);
                    if (hit.grabs && !hit.point.isEmpty())
                        requirePoint(hit.point);
                }
                for (const Event& event : step.events) {
                    check(event, where);
                    if (event.hasPlace() && event.from == Anchor::Point)
                        requirePoint(event.point);
                }
                for (const Branch& branch : step.branches) {
                    // One that runs through several frames is named at its first.
                    if (&step == clip.steps.data() || std::ranges::count((&step - 1)->branches, branch) == 0)
                        checkBranch(branch, sprite, clip, where);
                }
            }
        }
    }

    void checkMoves(const Fighter& fighter, const Sprite* sprite)
    {
        for (const Move& move : fighter.moves) {
            const auto where = [&] {
                return Problem{.place = tr("fighter %1, move %2").arg(fighter.name, nameOf(move, sprite)),
                               .sprite = fighter.sprite};
            };
            require(bool(move.clip), where, tr("has no clip"));
            check(move, where, sprite);
            if (const Move* rival = rivalOf(move, fighter.moves))
                require(false, where, tr("has the same input as %1, so it is never played").arg(nameOf(*rival, sprite)),
                        Severity::Warning);
        }
    }

private:
    template <class Where>
    void checkBranch(const Branch& branch, const Sprite& sprite, const Clip& clip, const Where& where)
    {
        check(branch, where, &sprite);
        require(!branch.goesToClip() || branch.clip, where, tr("has a branch that names no clip"));
        const std::vector<const Clip*> reached = sprite.clipsFrom(branch.clip, &Branch::isAutomatic);
        if (branch.isAutomatic() && std::ranges::count(reached, &clip) > 0)
            require(false, where,
                    tr("has a branch to \"%1\" that loops back with no press; the game leaves it after %2 turns")
                        .arg(reached[0]->name, QString::number(mostAutomaticBranches)),
                    Severity::Warning);
    }

    /// The word for what `name` should have named, or nothing if it is there.
    QString missingKind(FieldKind kind, const QString& name, const Sprite* owner) const
    {
        const Id id = Id::parse(name).value_or(Id());
        switch (kind) {
        case FieldKind::Clip:
            return m_content.findClip(ClipRef::parse(name).value_or(ClipRef())) ? QString() : tr("clip");
        case FieldKind::OwnClip: return !owner || owner->findClip(id) ? QString() : tr("clip");
        case FieldKind::Sprite: return m_content.sprites.find(id) ? QString() : tr("sprite");
        case FieldKind::Shot: return m_content.shots.find(id) ? QString() : tr("shot");
        case FieldKind::Shake: return m_content.shakes.find(id) ? QString() : tr("shake");
        case FieldKind::Sound: return m_content.sounds.find(id) ? QString() : tr("sound");
        case FieldKind::Music: return std::ranges::count(songIds(), id) > 0 ? QString() : tr("song");
        default: return {};
        }
    }

    const Content& m_content;
};

} // namespace

const Move* rivalOf(const Move& move, std::span<const Move> moves)
{
    const Move* rival =
        std::find_if(moves.data(), &move, [&](const Move& earlier) { return earlier.clashesWith(move); });
    return rival == &move ? nullptr : rival;
}

Problems checkReferences(const Content& content)
{
    ReferenceChecker checker(content);
    for (const Sprite& sprite : content.sprites.all())
        checker.checkClips(sprite);
    for (const Fighter& fighter : content.fighters.all()) {
        const auto where = [&] {
            return Problem{.place = tr("fighter %1").arg(fighter.name), .sprite = fighter.sprite};
        };
        const Sprite* sprite = content.sprites.find(fighter.sprite);
        checker.require(bool(fighter.sprite), where, tr("has no sprite"));
        checker.require(!sprite || !sprite->clips.empty(), where, tr("has a sprite with no clips"));
        checker.check(fighter, where, sprite);
        checker.check(fighter, where, sprite, stateFields());
        checker.checkMoves(fighter, sprite);
    }
    for (const Shot& shot : content.shots.all()) {
        const auto where = [&] { return Problem{.place = tr("shot %1").arg(shot.name)}; };
        checker.require(bool(shot.clip), where, tr("has no clip"), Severity::Warning);
        checker.check(shot, where);
    }
    for (const Stage& stage : content.stages.all()) {
        const auto where = [&] { return Problem{.place = tr("stage %1").arg(stage.name)}; };
        checker.check(stage, where);
        for (const Platform& platform : stage.platforms)
            checker.check(platform, where);
        for (int number = 1; const Layer& layer : stage.layers)
            checker.require(bool(layer.art), where, tr("layer %1 has no art").arg(number++), Severity::Warning);
    }
    return std::move(checker.problems);
}

} // namespace sprout
