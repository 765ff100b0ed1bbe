#pragma once

#include "editor/animation/model/Part.h"
#include "editor/animation/model/TimeUnit.h"
#include "editor/clips/StepEdits.h"
#include "editor/document/Workbench.h"

namespace sprout {

/// The clip that the Animation dock is working on: the Selection looked up in the Document. Whatever is deleted, what
/// it gives exists, and a clip with steps always has one selected. Its pointers hold until its next signal.
class ClipSession : public QObject {
    Q_OBJECT

public:
    explicit ClipSession(Workbench bench);

    /// While it is not active it keeps what it last saw and sends no signals.
    void setActive(bool active);

    const Workbench& bench() const { return m_bench; }
    const Content& content() const { return *m_content; }
    ClipRef ref() const { return m_ref; }
    const Sprite* sprite() const { return m_sprite; }
    const Clip* clip() const { return m_clip; }
    int stepCount() const { return m_clip ? int(m_clip->steps.size()) : 0; }

    const StepIndices& selected() const { return m_selected; }
    bool isSelected(int index) const { return std::ranges::binary_search(m_selected, index); }
    /// The index of the selected step that is shown, or -1 if there are no steps.
    int current() const { return m_current; }
    const Step* currentStep() const { return m_current < 0 ? nullptr : &m_clip->steps[m_current]; }
    /// The selected box or event, which the current step has.
    std::optional<Part> part() const { return m_part; }

    /// The selected steps as the document has them, which is not as they are shown while A plays.
    std::vector<Step> stepsToEdit() const;
    /// The clip as the document's baseline has it, if it does.
    const Clip* baselineClip() const;
    /// Whether the clip differs from baselineClip(), and the frames that it showed are still where they were.
    bool canResetClip() const;
    /// What a step is marked against: itself in baselineClip(), or else as its source frame asks.
    Step baselineOf(const Step& step) const;

    TimeUnit unit() const { return m_unit; }
    void setUnit(TimeUnit unit);

    void selectClip(ClipRef clip);
    /// `current` must be one of `indices`.
    void selectSteps(const StepIndices& indices, int current, std::optional<Part> part = {});
    void selectStep(int index) { selectSteps({index}, index); }
    void selectPart(std::optional<Part> part) { selectSteps(m_selected, m_current, part); }
    /// Selects a part that the step has; a hitbox or a branch on every step that it runs through.
    void selectPartOf(int index, Part part);

    void editClip(const QString& text, const std::function<void(Clip&)>& change, int gesture = Document::noGesture);
    /// Changes each selected step.
    void editSteps(const QString& text, const std::function<void(Step&)>& change, int gesture = Document::noGesture);
    /// Selects the steps that `change` returns.
    void rearrange(const QString& text, const std::function<StepIndices(Clip&)>& change);
    /// Adds a box or an event to each selected step, and selects it.
    void addToSelected(const QString& text, const PartValue& value);

signals:
    /// The content changed, or another clip is shown. Sent first, so that nobody acts on the clip before.
    void clipChanged(bool isAnotherClip);
    /// Something other than the dock chose a clip or steps.
    void steered();
    /// Anything at all changed. Sent last.
    void changed();

private:
    void refresh(bool isOwnChoice);
    void findSteps(bool isAnotherClip);
    void choose(ClipRef clip, std::vector<int> stepIds);

    Workbench m_bench;
    ContentPtr m_content;
    ClipRef m_ref;
    const Sprite* m_sprite = nullptr;
    const Clip* m_clip = nullptr;
    StepIndices m_selected;
    int m_current = -1;
    std::optional<Part> m_part;
    TimeUnit m_unit = TimeUnit::Ticks;

    ClipRef m_asked; ///< What the Selection last named, whether or not it exists.
    std::vector<int> m_askedSteps;
    bool m_active = false;
    bool m_choosing = false;
};

} // namespace sprout
