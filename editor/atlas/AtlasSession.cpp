#include "editor/atlas/AtlasSession.h"

#include "editor/clips/Shown.h"
#include "gamecore/base/Lists.h"

#include <span>

namespace sprout {
namespace {

const Step* currentStepOf(const Clip& clip, const Selection::Items& items)
{
    if (clip.steps.empty())
        return nullptr;
    const auto found =
        items.steps.empty() ? clip.steps.end() : std::ranges::find(clip.steps, items.steps.back(), &Step::id);
    return found == clip.steps.end() ? &clip.steps.front() : &*found;
}

} // namespace

void AtlasSession::refresh()
{
    const Selection::Items& items = m_bench.selection.items();
    const ContentPtr before = std::exchange(m_content, m_bench.document.snapshot());
    const Sprite* spriteBefore = std::exchange(m_sprite, shownSprite(*m_content, items));
    const Clip* clipBefore = std::exchange(m_clip, m_sprite ? shownClip(*m_sprite, items) : nullptr);
    const int frameBefore = m_step ? m_step->frame : -1;
    m_step = m_clip ? currentStepOf(*m_clip, items) : nullptr;

    const bool isAnotherSprite = !spriteBefore || !m_sprite || spriteBefore->id != m_sprite->id;
    const bool isOtherArt = isAnotherSprite || spriteBefore->atlas != m_sprite->atlas;
    if (isOtherArt)
        m_sheet = m_sprite ? SheetLayout(m_sprite->atlas) : SheetLayout();
    const std::size_t count = m_sheet.atlas().frames.size();

    if (isOtherArt || clipBefore != m_clip) {
        m_isInClip.assign(count, false);
        for (const Step& step : m_clip ? std::span(m_clip->steps) : std::span<const Step>())
            m_isInClip[step.frame] = true;
    }
    std::vector<int> selected = m_sprite && m_sprite->id == items.clip.sprite ? items.frames : std::vector<int>();
    std::erase_if(selected, [count](int frame) { return std::size_t(frame) >= count; });
    const bool isOtherSelection = isOtherArt || selected != m_selected;
    if (isOtherSelection) {
        m_selected = std::move(selected);
        m_isSelected.assign(count, false);
        for (const int frame : m_selected)
            m_isSelected[frame] = true;
    }

    if (isOtherArt)
        emit artChanged(isAnotherSprite);
    if (isOtherArt || before != m_content)
        emit contentChanged();
    if (isOtherSelection || clipBefore != m_clip || before != m_content)
        emit marksChanged();
    if (isOtherSelection && !m_selected.empty())
        emit attentionMoved(m_selected.back());
    else if (m_step && m_selected.empty() && (isAnotherSprite || m_step->frame != frameBefore))
        emit attentionMoved(m_step->frame);
    emit changed();
}

void AtlasSession::selectFrames(Id sprite, std::vector<int> frames)
{
    const Selection::Items& items = m_bench.selection.items();
    if (items.clip.sprite == sprite)
        m_bench.selection.selectClipAndFrames(items.clip, items.steps, std::move(frames));
    else
        m_bench.selection.selectClipAndFrames(firstClipOf(*m_content, sprite), {}, std::move(frames));
}

void AtlasSession::toggleFrame(int frame)
{
    std::vector<int> frames = m_selected;
    if (std::erase(frames, frame) == 0)
        frames.push_back(frame);
    selectFrames(m_sprite->id, std::move(frames));
}

void AtlasSession::goToUse(int frame)
{
    const std::vector<Clip>& clips = m_sprite->clips;
    const bool isThere = m_step && m_step->frame == frame;
    const std::size_t first = m_clip ? std::size_t(m_clip - clips.data()) + (isThere ? 1 : 0) : 0;
    for (std::size_t offset = 0; offset < clips.size(); ++offset) {
        const Clip& clip = clips[(first + offset) % clips.size()];
        if (const auto step = std::ranges::find(clip.steps, frame, &Step::frame); step != clip.steps.end()) {
            m_bench.selection.selectClip({m_sprite->id, clip.id}, {step->id});
            return;
        }
    }
}

QStringList clipsShowing(const Sprite& sprite, int frame)
{
    const auto showsIt = [frame](const Clip& clip) { return std::ranges::count(clip.steps, frame, &Step::frame) > 0; };
    return textsOf(sprite.clips | std::views::filter(showsIt), &Clip::name);
}

QString countOfFrames(std::size_t count)
{
    return count == 1 ? AtlasSession::tr("1 frame") : AtlasSession::tr("%L1 frames").arg(count);
}

} // namespace sprout
