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

/// Binds what `within(step)` points to, which may be null.
template <class T>
Binding<T> bindWithin(const ClipSession& session, const auto& within)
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
    const auto edit = [&session, within](Content& content, const std::function<void(T&)>& change) {
        content.editClip(session.ref(), [&](Clip& clip) {
            for (const int index : session.selected()) {
                if (T* value = within(clip.steps[index]))
                    change(*value);
            }
        });
    };
    return {value, edit, [&session] { return session.ref().sprite; }, original};
}

bool hasSelected(const ClipSession& session, const Step& step, PartKind kind)
{
    return session.part() && session.part()->kind == kind && hasPart(step, *session.part());
}

} // namespace

Binding<Step> bindSteps(const ClipSession& session)
{
    return bindWithin<Step>(session, [](auto& step) { return &step; });
}

Binding<HitBox> bindHitBoxes(const ClipSession& session)
{
    return bindWithin<HitBox>(session, [&session](auto& step) {
        return hasSelected(session, step, PartKind::HitBox) ? &step.hitBoxes[session.part()->index] : nullptr;
    });
}

Binding<Box> bindBoxes(const ClipSession& session)
{
    return bindWithin<Box>(session,
                           [&session](auto& step) { return session.part() ? boxOf(step, *session.part()) : nullptr; });
}

Binding<Event> bindEvents(const ClipSession& session)
{
    return bindWithin<Event>(session, [&session](auto& step) -> decltype(step.events.data()) {
        if (!hasSelected(session, step, PartKind::Event))
            return nullptr;
        // Another step's event in the same place is the same event only if it is of the same kind.
        auto& event = step.events[session.part()->index];
        return event.kind == session.currentStep()->events[session.part()->index].kind ? &event : nullptr;
    });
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
