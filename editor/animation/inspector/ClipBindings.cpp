#include "editor/animation/inspector/ClipBindings.h"

namespace sprout {
namespace {

const Step* findStep(const Clip* clip, int id)
{
    if (!clip)
        return nullptr;
    const auto found = std::ranges::find(clip->steps, id, &Step::id);
    return found == clip->steps.end() ? nullptr : &*found;
}

/// Brings the rest of a clip in line with a change of a value on one of its steps.
template <class T>
using Settle = std::function<void(Clip& clip, const Step& step, const T& before, T& after)>;

/// Binds what `within(step)` points to, which may be null.
template <class T>
Binding<T> bindWithin(const ClipSession& session, const auto& within, const Settle<T>& settle = {})
{
    const auto value = [&session, within](const Content& content) {
        const Step* step =
            session.currentStep() ? findStep(content.findClip(session.ref()), session.currentStep()->id) : nullptr;
        return step ? copyOf<T>(within(*step)) : std::nullopt;
    };
    const auto original = [&session, within]() -> std::optional<T> {
        if (!session.currentStep())
            return std::nullopt;
        const Step step = session.baselineOf(*session.currentStep());
        return copyOf<T>(within(step));
    };
    const auto edit = [&session, within, settle](Content& content, const std::function<void(T&)>& change) {
        content.editClip(session.ref(), [&](Clip& clip) {
            for (const int index : session.selected()) {
                if (T* value = within(clip.steps[index])) {
                    const T before = *value;
                    change(*value);
                    if (settle)
                        settle(clip, clip.steps[index], before, *value);
                }
            }
        });
    };
    return {value, edit, [&session] { return session.ref().sprite; }, original};
}

bool hasSelected(const ClipSession& session, const Step& step, PartKind kind)
{
    return session.part() && session.part()->kind == kind && hasPart(step, *session.part());
}

/// The selected part, in a list of the step's.
template <class T>
auto selectedIn(const ClipSession& session, PartKind kind, std::vector<T> Step::* parts)
{
    return [&session, kind, parts](auto& step) {
        return hasSelected(session, step, kind) ? &(step.*parts)[session.part()->index] : nullptr;
    };
}

void renamePoint(Clip& clip, const Step& /*step*/, const Point& before, Point& after)
{
    const QString name = std::exchange(after.name, before.name);
    if (name.isEmpty() || pointNamesOf({&clip, 1}).contains(name))
        return;
    const auto rename = [&](auto& parts, auto member) {
        for (auto& part : parts)
            part.*member = part.*member == before.name ? name : part.*member;
    };
    for (Step& step : clip.steps) {
        rename(step.points, &Point::name);
        rename(step.events, &Event::point);
        rename(step.hitBoxes, &HitBox::point);
    }
}

} // namespace

Binding<Step> bindSteps(const ClipSession& session)
{
    return bindWithin<Step>(session, [](auto& step) { return &step; });
}

Binding<HitBox> bindHitBoxes(const ClipSession& session)
{
    return bindWithin<HitBox>(session, selectedIn(session, PartKind::HitBox, &Step::hitBoxes));
}

Binding<Point> bindPoints(const ClipSession& session)
{
    return bindWithin<Point>(session, selectedIn(session, PartKind::Point, &Step::points), renamePoint);
}

Binding<Branch> bindBranches(const ClipSession& session)
{
    return bindWithin<Branch>(session, selectedIn(session, PartKind::Branch, &Step::branches));
}

Binding<Box> bindBoxes(const ClipSession& session)
{
    return bindWithin<Box>(session,
                           [&session](auto& step) { return session.part() ? boxOf(step, *session.part()) : nullptr; });
}

Binding<Event> bindEvents(const ClipSession& session)
{
    const auto keepPlace = [&session](Clip& clip, const Step& step, const Event& before, Event& after) {
        if (after.from == before.from)
            return;
        const Vector2 offset = session.sprite()->offsetOf(clip, step, before);
        after.offset = after.from == Anchor::Art     ? session.sprite()->placeOf(step, offset)
                       : after.from == Anchor::Point ? Vector2()
                                                     : offset;
        if (after.from == Anchor::Point && after.point.isEmpty())
            after.point = pointNamesOf({&clip, 1}).value(0);
    };
    return bindWithin<Event>(
        session,
        [&session](auto& step) -> decltype(step.events.data()) {
            if (!hasSelected(session, step, PartKind::Event))
                return nullptr;
            // Another step's event in the same place is the same event only if it is of the same kind.
            auto& event = step.events[session.part()->index];
            return event.kind == session.currentStep()->events[session.part()->index].kind ? &event : nullptr;
        },
        keepPlace);
}

Binding<Clip> bindClip(const ClipSession& session)
{
    return {[&session](const Content& content) { return copyOf(content.findClip(session.ref())); },
            [&session](Content& content, const std::function<void(Clip&)>& change) {
                content.editClip(session.ref(), change);
            }};
}

Fields<Step> durationFields(TimeUnit unit)
{
    Field<Step> field = fieldOf<Step>("ms");
    if (unit == TimeUnit::Milliseconds)
        return {field};
    const bool inTicks = unit == TimeUnit::Ticks;
    field.key = inTicks ? "ticks" : "fps";
    field.kind = FieldKind::Number;
    field.unit = unitName(unit);
    field.min = inTicks ? 0 : 1;
    field.max = inTicks ? 600 : 240;
    field.get = [unit](const Step& step) { return inUnit(step.duration, unit); };
    field.set = [unit](Step& step, const QVariant& value) { setDuration(step, fromUnit(value.toDouble(), unit)); };
    return {field};
}

} // namespace sprout
