#pragma once

#include "editor/atlas/SheetLayout.h"
#include "editor/document/Workbench.h"

namespace sprout {

/// The sprite that the Atlas dock shows and which of its frames are selected, as of the last refresh().
class AtlasSession : public QObject {
    Q_OBJECT

public:
    explicit AtlasSession(Workbench bench) : m_bench(bench) {}

    /// Catches up with the document and the selection.
    void refresh();

    const Workbench& bench() const { return m_bench; }
    const Content& content() const { return *m_content; }
    /// Null if there are no sprites.
    const Sprite* sprite() const { return m_sprite; }
    /// The clip that the Animation dock shows; null if there is none.
    const Clip* clip() const { return m_clip; }
    const SheetLayout& sheet() const { return m_sheet; }

    /// Frames that exist, in the order in which they were selected.
    const std::vector<int>& selected() const { return m_selected; }
    bool isSelected(int frame) const { return m_isSelected[frame]; }
    bool isInClip(int frame) const { return m_isInClip[frame]; }
    /// The current step of clip(), if it has steps.
    const Step* currentStep() const { return m_step; }

    /// Also shows `sprite`, if it is another.
    void selectFrames(Id sprite, std::vector<int> frames);
    void toggleFrame(int frame);
    /// Selects the next clip that shows the frame, at that step.
    void goToUse(int frame);

signals:
    void artChanged(bool isAnotherSprite);
    void contentChanged();
    /// The content, the clip or the selected frames changed: more than the current step.
    void marksChanged();
    /// The frame most worth seeing is another: the last one selected, or that of a step that has become current.
    void attentionMoved(int frame);
    /// Anything at all changed. Sent last.
    void changed();

private:
    Workbench m_bench;
    ContentPtr m_content = std::make_shared<Content>();
    const Sprite* m_sprite = nullptr;
    const Clip* m_clip = nullptr;
    const Step* m_step = nullptr;
    SheetLayout m_sheet;
    std::vector<int> m_selected;
    std::vector<bool> m_isSelected;
    std::vector<bool> m_isInClip;
};

/// The names of the sprite's clips that show the frame.
QStringList clipsShowing(const Sprite& sprite, int frame);
/// "1 frame", "2 frames".
QString countOfFrames(std::size_t count);

} // namespace sprout
