#include "editor/problems/ProblemsDock.h"

#include "editor/art/ArtWatcher.h"
#include "editor/document/Refresher.h"
#include "editor/theme/Bars.h"
#include "editor/theme/Controls.h"
#include "gamecore/base/Assign.h"
#include "gamecore/project/Review.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QListWidget>

namespace sprout {

ProblemsDock::ProblemsDock(const Workbench& bench, const ArtWatcher& watcher)
    : QDockWidget(tr("Problems")), m_bench(bench), m_watcher(watcher), m_list(new QListWidget), m_summary(makeCaption())
{
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setSpacing(2);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setLayoutMode(QListView::Batched);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    // Rows are wrapped for the width beside it, so it must not come and go.
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto visit = [this](const QListWidgetItem* item) { goTo(m_problems[m_list->row(item)]); };
    connect(m_list, &QListWidget::itemClicked, this, visit);
    connect(m_list, &QListWidget::itemActivated, this, visit);

    auto* page = new QWidget;
    QBoxLayout* column = makePageColumn(page);
    column->addWidget(m_summary);
    column->addWidget(m_list);
    setWidget(page);

    m_pause.setSingleShot(true);
    m_pause.callOnTimeout(this, &ProblemsDock::check);
    // Its tab shows the count, so it goes on checking behind another dock.
    const auto checkSoon = [this] {
        if (isVisible() && m_isStale)
            m_pause.start(m_summary->text().isEmpty() ? 0ms : 150ms);
    };
    const auto invalidate = [this, checkSoon] {
        m_isStale = true;
        checkSoon();
    };
    followVisibility(this, [checkSoon](bool) { checkSoon(); });
    connect(&bench.document, &Document::changed, this, invalidate);
    connect(&watcher, &ArtWatcher::failuresChanged, this, invalidate);
}

void ProblemsDock::check()
{
    m_isStale = false;
    m_job.start([content = m_bench.document.snapshot(),
                 builtIn = m_bench.document.builtIn()](Progress&) { return review(*content, builtIn); },
                [this](const Result<Problems>& reviewed) {
                    Problems found = reviewed ? *reviewed : Problems{reviewed.problem()};
                    for (const Problem& problem : m_watcher.failures()) {
                        if (std::ranges::count(found, problem) == 0)
                            found.insert(found.begin(), problem);
                    }
                    display(std::move(found));
                });
}

void ProblemsDock::display(Problems problems)
{
    constexpr std::size_t mostRows = 500;
    const auto warnings = std::ranges::stable_partition(
        problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
    const QString counts = tr("Errors: %1    Warnings: %2").arg(problems.size() - warnings.size()).arg(warnings.size());
    m_summary->setText(problems.empty()             ? tr("No problems")
                       : problems.size() > mostRows ? tr("%1    The first %2 are listed").arg(counts).arg(mostRows)
                                                    : counts);
    setWindowTitle(problems.empty() ? tr("Problems") : tr("Problems (%1)").arg(problems.size()));
    problems.resize(std::min(problems.size(), mostRows));
    if (!assignIfChanged(m_problems, problems))
        return;

    m_list->clear();
    const QIcon error = icon(Icon::Error, colours::error);
    const QIcon warning = icon(Icon::Warning, colours::warning);
    for (const Problem& problem : problems) {
        const Sprite* sprite = m_bench.document.content().sprites.find(problem.sprite);
        const bool isItsSource = sprite && problem.file == sprite->source.paths.value(0);
        QStringList where{sprite ? sprite->name : QString(),
                          isItsSource ? QString() : QFileInfo(problem.file).fileName(), problem.place};
        where.removeAll(QString());
        auto* item = new QListWidgetItem(problem.severity == Severity::Error ? error : warning,
                                         (where.join(u", ") + u'\n' + problem.cause).trimmed(), m_list);
        item->setToolTip(plainToolTip(problem.message()));
    }
}

void ProblemsDock::goTo(const Problem& problem)
{
    const Sprite* sprite = m_bench.document.content().sprites.find(problem.sprite);
    if (!sprite)
        return;
    const auto showsIt = [&](const Clip& clip) {
        return std::ranges::count(clip.steps, problem.frame, &Step::frame) > 0;
    };
    const auto showing = std::ranges::find_if(sprite->clips, showsIt);
    const Clip* clip = problem.clip                     ? sprite->findClip(problem.clip)
                       : showing != sprite->clips.end() ? &*showing
                                                        : nullptr;

    std::vector<int> steps;
    std::vector<int> frames;
    if (problem.frame >= 0 && problem.frame < std::ssize(sprite->atlas->frames))
        frames = {problem.frame};
    if (clip && showsIt(*clip))
        steps = {std::ranges::find(clip->steps, problem.frame, &Step::frame)->id};
    m_bench.selection.selectClipAndFrames({sprite->id, clip ? clip->id : Id()}, steps, frames);
    emit visited();
}

} // namespace sprout
