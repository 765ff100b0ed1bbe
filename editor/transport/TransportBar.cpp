#include "editor/transport/TransportBar.h"

#include "editor/exporting/FilmExport.h"
#include "editor/theme/Controls.h"
#include "gamecore/base/Assign.h"

#include <QApplication>
#include <QComboBox>
#include <QGridLayout>
#include <QMenu>

namespace sprout {
namespace {

/// With less room than this beside the buttons, the scrubber gets a row of its own.
constexpr int narrowestScrubber = 320;

QBoxLayout* addGroup(QGridLayout& grid, int column)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(1);
    grid.addLayout(row, 1, column);
    return row;
}

} // namespace

TransportBar::TransportBar(SessionFinder session, ContentSource& source, Display& display, const Workbench& bench)
    : m_session(std::move(session)), m_display(display), m_bench(bench), m_follower(bench.selection),
      m_menu(new QMenu(tr("&Take"), this)), m_grid(new QGridLayout(this)), m_scrubber(new Scrubber(m_session)),
      m_time(makeCaption())
{
    m_grid->setContentsMargins(4, 1, 4, 1);
    m_grid->setSpacing(0);
    m_grid->setColumnStretch(1, 1);
    m_grid->addWidget(m_scrubber, 1, 1);
    addPlayControls(*addGroup(*m_grid, 0));
    QBoxLayout* tools = addGroup(*m_grid, 2);
    for (const auto add :
         {&TransportBar::addTakeControls, &TransportBar::addComparisonControls, &TransportBar::addViewControls}) {
        tools->addSpacing(6);
        m_menu->addSeparator();
        (this->*add)(*tools);
    }
    m_bareWidth = m_grid->minimumSize().width() - m_scrubber->minimumSizeHint().width();
    setMinimumWidth(m_bareWidth);

    connect(&bench.selection, &Selection::comparedChanged, this,
            [this, &source] { source.compareWith(m_bench.selection.compared()); });
    connect(&bench.document, &Document::changed, this, [this] { playPinned(false); }); // An edit is made to be seen.
    connect(&bench.document, &Document::rewritingHistory, this,
            [this](const Document::Rewrite& rewrite) { m_pinned = m_pinned ? rewrite(m_pinned) : nullptr; });
    connect(&bench.document, &Document::opened, this, [this] {
        m_pinned.reset();
        playPinned(false);
    });
    refresh();
}

void TransportBar::addPlayControls(QBoxLayout& row)
{
    addButton(row, sessionAction(Icon::StepBack, tr("Step Back"), Qt::Key_F6, &Session::stepBack));
    m_play = addButton(row, sessionAction(Icon::Play, tr("Pause or Play"), Qt::Key_F5,
                                          [](Session& session) { session.setPaused(!session.isPaused()); }));
    addButton(row, sessionAction(Icon::StepForward, tr("Step Forward"), Qt::Key_F7, &Session::stepForward));

    auto* speeds = new QComboBox;
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 1.5, 2.0})
        speeds->addItem(tr("%1×").arg(speed), speed);
    speeds->setToolTip(tr("Speed"));
    speeds->setFocusPolicy(Qt::NoFocus);
    connect(speeds, &QComboBox::activated, this, [this, speeds] {
        if (Session* session = m_session())
            session->setSpeed(speeds->currentData().toDouble());
    });
    connect(this, &TransportBar::refreshing, speeds, [this, speeds] {
        speeds->setEnabled(m_session() != nullptr);
        speeds->setCurrentIndex(speeds->findData(m_session() ? m_session()->speed() : 1.0));
    });
    row.addWidget(speeds);
    // With a fixed size, new text does not lay the window out again.
    m_time->setFixedSize(fontMetrics().size(0, tr("Take %1/%2").arg(8888).arg(888)));
    m_time->setAlignment(Qt::AlignCenter);
    row.addWidget(m_time);
}

void TransportBar::addTakeControls(QBoxLayout& row)
{
    const auto add = [&](Icon picture, const QString& text, const QKeySequence& shortcut,
                         void (TransportBar::*act)(Session&), const QString& caption = {}) {
        addButton(row, sessionAction(picture, text, shortcut, std::bind_front(act, this)), caption);
    };
    add(Icon::Loop, tr("Take the Last Hit"), Qt::Key_F8, &TransportBar::takeLastHit, tr("Last hit"));
    add(Icon::MarkIn, tr("Mark In"), Qt::Key_F3, &TransportBar::markIn);
    add(Icon::MarkOut, tr("Mark Out and Loop"), Qt::Key_F4, &TransportBar::markOut);
    const auto leave = [this](Session& session) {
        playPinned(false);
        session.endTake();
        session.setPaused(false);
    };
    const auto film = [this](Session& session) { askToExportTake(*window(), *session.take(), m_display.options()); };
    addButton(row, sessionAction(Icon::Stop, tr("Leave the Take"), Qt::SHIFT | Qt::Key_F8, leave, true), tr("Leave"));
    addButton(row, sessionAction(Icon::Export, tr("Export Take…"), {}, film, true));
}

void TransportBar::addComparisonControls(QBoxLayout& row)
{
    addButton(row, offer(makeAction(this, Icon::Pin, tr("Pin This Tuning as A"), Qt::SHIFT | Qt::Key_F9, [this] {
                  pin();
                  m_display.announce(tr("Pinned as A"));
              })));
    QAction* flip = offer(makeAction(this, Icon::Compare, tr("Flip Between A and B"), Qt::Key_F9,
                                     [this] { compare(!m_bench.selection.compared()); }));
    const auto addSide = [&](const QString& letter, const QString& tip, bool isA) {
        QAction* side = makeAction(this, {}, letter, {}, [this, isA] { compare(isA); });
        side->setCheckable(true);
        side->setToolTip(tip.arg(flip->shortcut().toString(QKeySequence::NativeText)));
        row.addWidget(makeButton(side, Qt::ToolButtonTextOnly));
        return side;
    };
    QAction* showA = addSide(tr("A"), tr("Play the pinned tuning. %1 flips between A and B"), true);
    QAction* showB = addSide(tr("B"), tr("Play your edits. %1 flips between A and B"), false);
    QAction* goBack = makeAction(this, Icon::Reset, tr("Go Back to A"), {}, [this] {
        m_bench.document.edit(tr("Go Back to A"), [this](Content& content) { content = *m_pinned; });
        playPinned(false);
    });
    addButton(row, offer(goBack));
    connect(this, &TransportBar::refreshing, this, [=, this] {
        for (QAction* action : {flip, showA, showB, goBack})
            action->setEnabled(m_pinned != nullptr);
        showA->setChecked(m_bench.selection.compared() != nullptr);
        showB->setChecked(m_pinned && !m_bench.selection.compared());
    });
}

void TransportBar::addViewControls(QBoxLayout& row)
{
    QAction* boxes =
        makeToggle(this, Icon::HitBox, tr("Boxes in the Game"), {}, [this](bool on) { m_display.showsBoxes = on; });
    addButton(row, offer(boxes), tr("Boxes"));
    // The game has a key of its own for them.
    connect(this, &TransportBar::refreshing, boxes, [this, boxes] { boxes->setChecked(m_display.showsBoxes); });
    QAction* trails =
        makeToggle(this, Icon::Trail, tr("Trails in a Take"), {}, [this](bool on) { m_display.showsTrails = on; });
    addButton(row, offer(trails), tr("Trails"))->setChecked(true);
    m_follows = makeToggle(this, Icon::Follow, tr("Follow the Clicked Object in the Timeline"), Qt::CTRL | Qt::Key_L);
    addButton(row, offer(m_follows), tr("Follow"));
}

QAction* TransportBar::addButton(QBoxLayout& row, QAction* action, const QString& caption)
{
    QToolButton* button = makeButton(action);
    if (!caption.isEmpty()) {
        action->setToolTip(action->toolTip()); // Or it would follow the caption.
        action->setIconText(caption);
        m_captions.push_back({button, fontMetrics().horizontalAdvance(caption + QStringLiteral("   ")) + 4});
    }
    row.addWidget(button);
    return action;
}

void TransportBar::resizeEvent(QResizeEvent* /*event*/)
{
    int needed = m_bareWidth;
    for (const Caption& caption : m_captions) {
        needed += caption.width;
        caption.button->setToolButtonStyle(needed <= width() ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    }
    const bool ownsRow = width() < needed + narrowestScrubber;
    if (ownsRow == bool(m_grid->itemAtPosition(0, 0)))
        return;
    m_grid->removeWidget(m_scrubber);
    if (ownsRow)
        m_grid->addWidget(m_scrubber, 0, 0, 1, 3);
    else
        m_grid->addWidget(m_scrubber, 1, 1);
}

QAction* TransportBar::offer(QAction* action)
{
    action->setShortcutContext(Qt::WindowShortcut);
    m_menu->addAction(action);
    return action;
}

QAction* TransportBar::sessionAction(Icon picture, const QString& text, const QKeySequence& shortcut,
                                     const std::function<void(Session&)>& act, bool needsTake)
{
    QAction* action = makeAction(this, picture, text, shortcut, [this, act] {
        act(*m_session());
        refresh();
    });
    connect(this, &TransportBar::refreshing, action,
            [=, this] { action->setEnabled(m_session() && (!needsTake || m_session()->take())); });
    return offer(action);
}

void TransportBar::setActive(bool active)
{
    setVisible(active);
    m_menu->menuAction()->setEnabled(active);
    if (active) {
        refresh();
        return;
    }
    playPinned(false);
    if (Session* session = m_session()) {
        session->endTake();
        session->seek(session->history().last());
        session->setSpeed(1);
        session->setPaused(false);
    }
}

void TransportBar::follow()
{
    if (isHidden())
        return;
    const Session* session = m_session();
    if (session && session->take() && !m_pinned) // So that there is always a "before" to compare with.
        pin();
    // What a dialog or a menu is about stays selected until it is answered.
    if (m_follows->isChecked() && !QApplication::activeModalWidget() && !QApplication::activePopupWidget())
        m_follower.follow(session);
    m_follower.updateTimes(session);
    emit refreshing();
    // The strip of a live fight barely changes from tick to tick.
    const int grain = session && session->isLive() ? 12 : 1;
    const auto position = session ? std::optional(std::tuple(session->position() / grain,
                                                             session->track().last() / grain, session->isPaused()))
                                  : std::nullopt;
    if (assignIfChanged(m_shownPosition, position))
        refreshPosition();
}

void TransportBar::pick(const Origin& origin)
{
    if (!isHidden())
        m_follower.pick(origin, m_session());
}

void TransportBar::markIn(Session& session)
{
    if (const History* take = session.take())
        session.startTake(session.position(), take->last());
    else
        m_scrubber->markIn = session.position();
}

void TransportBar::markOut(Session& session)
{
    const int here = session.position();
    const int other = session.take() ? session.take()->first() : m_scrubber->markIn.value_or(here - 3 * ticksPerSecond);
    session.startTake(std::min(here, other), std::max(here, other));
    playTake(session);
}

void TransportBar::takeLastHit(Session& session)
{
    if (const std::optional<HitCue> hit = session.takeLastHit()) {
        playTake(session);
        m_bench.selection.selectHitBox(hit->source.clip, hit->source.step, hit->source.index);
    } else {
        m_display.announce(tr("Nothing has been hit yet."));
    }
}

void TransportBar::playTake(Session& session)
{
    session.setPaused(false);
    m_scrubber->markIn.reset();
}

void TransportBar::pin()
{
    m_pinned = m_bench.document.snapshot();
    playPinned(false);
}

void TransportBar::playPinned(bool a)
{
    m_bench.selection.setCompared(a && m_pinned ? m_bench.document.withNewestArt(m_pinned) : nullptr);
    refresh();
}

void TransportBar::compare(bool a)
{
    playPinned(a);
    m_display.announce(m_bench.selection.compared() ? tr("A: the pinned tuning") : tr("B: your edits"));
}

void TransportBar::refresh()
{
    emit refreshing();
    refreshPosition();
}

void TransportBar::refreshPosition()
{
    const Session* session = m_session();
    const History* take = session ? session->take() : nullptr;
    const int behind = session ? session->history().last() - session->position() : 0;
    m_time->setText(!session ? QString()
                    : take ? tr("Take %1/%2").arg(session->position() - take->first()).arg(take->last() - take->first())
                    : behind > 0          ? tr("−%1 s").arg(toSeconds(Ticks(behind)), 0, 'f', 2)
                    : session->isPaused() ? tr("Paused")
                                          : tr("Live"));
    if (const QIcon next = icon(session && !session->isPaused() ? Icon::Pause : Icon::Play);
        next.cacheKey() != m_play->icon().cacheKey())
        m_play->setIcon(next);
    m_scrubber->update();
}

} // namespace sprout
