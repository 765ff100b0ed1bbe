#include "editor/form/UsesList.h"

#include "editor/document/Refresher.h"
#include "editor/theme/Icons.h"
#include "gamecore/base/Assign.h"

#include <QPainter>

namespace sprout {

UsesList::UsesList(const Workbench& bench, Test test) : m_test(std::move(test))
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(56);
    const auto goTo = [this, bench](const QListWidgetItem* item) {
        const Use use = m_uses[std::size_t(row(item))];
        bench.selection.selectClip(use.clip, use.steps);
    };
    connect(this, &QListWidget::itemClicked, this, goTo);
    connect(this, &QListWidget::itemActivated, this, goTo);
    refreshWhileShown(this, bench, [this, bench] { refresh(bench.document.content()); });
}

void UsesList::refresh(const Content& content)
{
    std::vector<Use> uses;
    for (const Sprite& sprite : content.sprites.all()) {
        for (const Clip& clip : sprite.clips) {
            for (std::size_t end = 0; end < clip.steps.size();) {
                const std::size_t first = end;
                const QString how = m_test(clip.steps[end++]);
                if (how.isEmpty())
                    continue;
                std::vector<int> steps{clip.steps[first].id};
                while (end < clip.steps.size() && m_test(clip.steps[end]) == how)
                    steps.push_back(clip.steps[end++].id);
                const QString frames =
                    steps.size() == 1 ? tr("frame %1").arg(end) : tr("frames %1–%2").arg(first + 1).arg(end);
                uses.push_back(
                    {{sprite.id, clip.id}, steps, tr("%1 / %2, %3 (%4)").arg(sprite.name, clip.name, frames, how)});
            }
        }
    }
    if (!assignIfChanged(m_uses, uses))
        return;
    clear();
    for (const Use& use : m_uses)
        new QListWidgetItem(icon(Icon::Clip, colours::dimText), use.text, this);
}

QSize UsesList::sizeHint() const
{
    return minimumSize();
}

void UsesList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (m_uses.empty()) {
        QPainter painter(viewport());
        painter.setPen(colours::disabledText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No frame uses it"));
    }
}

} // namespace sprout
