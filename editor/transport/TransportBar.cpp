#include "editor/transport/TransportBar.h"

#include "editor/exporting/FilmExport.h"
#include "editor/theme/Controls.h"
#include "editor/transport/Scrubber.h"
#include "gamecore/scenes/Game.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QMenu>

namespace sprout {

TransportBar::TransportBar(Game& game, const Workbench& bench)
    : m_game(game), m_comparison(game, bench.document), m_follower(game, bench.selection),
      m_menu(new QMenu(tr("&Take"), this)), m_scrubber(new Scrubber(game)), m_speed(new QComboBox),
      m_time(makeCaption())
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 2, 4, 2);
    row->setSpacing(1);
    const auto add = [&](QAction* action, const QString& caption = {}) {
        action->setIconText(caption);
        row->addWidget(makeButton(action, caption.isEmpty() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon));
        return action;
    };
    const auto divide = [&] {
        row->addSpacing(8);
        m_menu->addSeparator();
    };

    add(sessionAction(Icon::StepBack, tr("Step Back"), Qt::Key_F6, &Session::stepBack));
    m_play = add(sessionAction(Icon::Play, tr("Pause or Play"), Qt::Key_F5,
                               [](Session& session) { session.setPaused(!session.isPaused()); }));
    add(sessionAction(Icon::StepForward, tr("Step Forward"), Qt::Key_F7, &Session::stepForward));

    for (const double speed : {0.1, 0.25, 0.5, 1.0, 1.5, 2.0})
        m_speed->addItem(tr("%1×").arg(speed), speed);
    m_speed->setToolTip(tr("Speed"));
    m_speed->setFocusPolicy(Qt::NoFocus);
    connect(m_speed, &QComboBox::activated, this, [this] {
        if (Session* session = m_game.session())
            session->setSpeed(m_speed->currentData().toDouble());
    });
    row->addWidget(m_speed);
    row->addWidget(m_scrubber, 1);
    m_time->setFixedWidth(fontMetrics().horizontalAdvance(tr("Take %1/%2").arg(8888).arg(888)));
    m_time->setAlignment(Qt::AlignCenter);
    row->addWidget(m_time);
    m_menu->addSeparator();

    add(sessionAction(Icon::Loop, tr("Take the Last Hit"), Qt::Key_F8,
                      [this](Session& session) { takeLastHit(session); }),
        tr("Last hit"));
    add(sessionAction(Icon::MarkIn, tr("Mark In"), Qt::Key_F3, [this](Session& session) { markIn(session); }));
    add(sessionAction(Icon::MarkOut, tr("Mark Out and Loop"), Qt::Key_F4,
                      [this](Session& session) { markOut(session); }));
    m_endTake = add(sessionAction(Icon::Stop, tr("Leave the Take"), Qt::SHIFT | Qt::Key_F8, [](Session& session) {
        session.endTake();
        session.setPaused(false);
    }));
    m_export = add(sessionAction(Icon::Export, tr("Export Take…"), {}, [this](Session& session) {
        askToExportTake(*window(), *session.take(), m_game.view());
    }));
    divide();

    add(offer(makeAction(this, Icon::Pin, tr("Pin This Tuning as A"), Qt::SHIFT | Qt::Key_F9,
                         [this] { m_comparison.pin(); })));
    m_showA = add(offer(makeAction(this, Icon::Compare, tr("Flip Between A and B"), Qt::Key_F9,
                                   [this] {
                                       m_comparison.show(!m_comparison.showsA());
                                       m_game.announce(m_comparison.showsA() ? tr("A: the pinned tuning")
                                                                             : tr("B: your edits"));
                                   })),
                  tr("B"));
    m_showA->setCheckable(true);
    m_goBack = add(offer(makeAction(this, Icon::Reset, tr("Go Back to A"), {}, [this] { m_comparison.goBack(); })));
    divide();

    add(offer(makeToggle(this, Icon::Trail, tr("Trails in a Take"), {}, [this](bool on) {
        m_game.showTrails(on);
    })))->setChecked(true);
    m_follows = add(
        offer(makeToggle(this, Icon::Follow, tr("Follow the Clicked Object in the Timeline"), Qt::CTRL | Qt::Key_L)),
        tr("Follow"));

    connect(&m_comparison, &Comparison::changed, this, &TransportBar::refresh);
    refresh();
}

QAction* TransportBar::offer(QAction* action)
{
    action->setShortcutContext(Qt::WindowShortcut);
    m_menu->addAction(action);
    return action;
}

QAction* TransportBar::sessionAction(Icon picture, const QString& text, const QKeySequence& shortcut,
                                     const std::function<void(Session&)>& act)
{
    return m_sessionActions.emplace_back(offer(makeAction(this, picture, text, shortcut, [this, act] {
        if (Session* session = m_game.session())
            act(*session);
        refresh();
    })));
}

void TransportBar::setActive(bool active)
{
    setVisible(active);
    m_menu->menuAction()->setEnabled(active);
    if (active)
        return;
    m_comparison.show(false);
    if (Session* session = m_game.session()) {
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
    if (m_follows->isChecked())
        m_follower.follow();
    const Session* session = m_game.session();
    // The strip of a live fight barely changes from tick to tick.
    if (session && session->isLive() && m_showsPause && session->position() % 12 != 0)
        return;
    const std::tuple now(session ? &session->shown() : nullptr, session && session->isPaused(),
                         m_game.snapshot().get());
    if (std::exchange(m_refreshedFor, now) != now)
        refresh();
}

void TransportBar::pick(const Origin& origin)
{
    if (!isHidden())
        m_follower.pick(origin);
}

void TransportBar::markIn(Session& session)
{
    if (const History* take = session.take())
        session.startTake(session.position(), take->last());
    else
        m_scrubber->setMarkIn(session.position());
}

void TransportBar::markOut(Session& session)
{
    const int here = session.position();
    const int other =
        session.take() ? session.take()->first() : m_scrubber->markIn().value_or(here - 3 * ticksPerSecond);
    session.startTake(std::min(here, other), std::max(here, other));
    session.setPaused(false);
    m_scrubber->setMarkIn({});
}

void TransportBar::takeLastHit(Session& session)
{
    if (const std::optional<HitCue> hit = session.takeLastHit()) {
        session.setPaused(false);
        m_follower.show(*hit);
    } else {
        m_game.announce(tr("Nothing has been hit yet."));
    }
}

void TransportBar::refresh()
{
    const Session* session = m_game.session();
    const History* take = session ? session->take() : nullptr;
    for (QAction* action : std::as_const(m_sessionActions))
        action->setEnabled(action == m_endTake || action == m_export ? take != nullptr : session != nullptr);
    if (const bool isPlaying = session && !session->isPaused(); std::exchange(m_showsPause, isPlaying) != isPlaying)
        m_play->setIcon(icon(isPlaying ? Icon::Pause : Icon::Play));
    m_speed->setEnabled(session != nullptr);
    m_speed->setCurrentIndex(m_speed->findData(session ? session->speed() : 1.0));

    m_showA->setEnabled(m_comparison.isPinned());
    m_showA->setChecked(m_comparison.showsA());
    m_showA->setIconText(m_comparison.showsA() ? tr("A") : tr("B"));
    m_goBack->setEnabled(m_comparison.isPinned());

    const int behind = session ? session->history().last() - session->position() : 0;
    m_time->setText(!session ? QString()
                    : take ? tr("Take %1/%2").arg(session->position() - take->first()).arg(take->last() - take->first())
                    : behind > 0          ? tr("−%1 s").arg(toSeconds(Ticks(behind)), 0, 'f', 2)
                    : session->isPaused() ? tr("Paused")
                                          : tr("Live"));
    m_scrubber->update();
}

} // namespace sprout
