#include "editor/fighter/MoveTable.h"

#include "editor/document/Refresher.h"
#include "editor/theme/Colours.h"
#include "gamecore/base/Assign.h"
#include "gamecore/base/Tr.h"
#include "gamecore/content/Field.h"
#include "gamecore/moves/MoveData.h"
#include "gamecore/project/References.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <span>

namespace sprout {
namespace {

constexpr int inputRole = Qt::UserRole;

/// Shows a move's input under its name.
class MoveNameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem upper = option;
        upper.displayAlignment = Qt::AlignLeft | Qt::AlignTop;
        QStyledItemDelegate::paint(painter, upper, index);
        const QRect room = option.rect.adjusted(3, 0, 0, -2);
        painter->setPen(colours::dimText);
        painter->drawText(
            room, Qt::AlignBottom,
            option.fontMetrics.elidedText(index.data(inputRole).toString(), Qt::ElideRight, room.width()));
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {80, 2 * option.fontMetrics.height() + 4};
    }
};

QString fullInputOf(const Move& move, const Fighter& fighter)
{
    QStringList words{inputName(move.button, move.aim)};
    if (move.place != Place::Ground)
        words.prepend(fieldOf<Move>("place").choices[std::size_t(move.place)].label);
    if (move.energy > 0)
        words << tr("costs %1").arg(move.energy);
    if (rivalOf(move, fighter.moves))
        words.prepend(tr("Input taken"));
    return words.join(u", ");
}

} // namespace

bool movePlays(const Move& move, Id sprite, ClipRef clip, const Content& content)
{
    const Sprite* owner = sprite == clip.sprite ? content.sprites.find(sprite) : nullptr;
    return owner && std::ranges::count(owner->clipsFrom(move.clip, &Branch::goesToClip), clip.clip, &Clip::id) > 0;
}

MoveTable::MoveTable(const Workbench& bench) : m_bench(bench)
{
    setAccessibleName(tr("Moves"));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFocusPolicy(Qt::TabFocus);
    setItemDelegateForColumn(Name, new MoveNameDelegate(this));
    setHeaderLabels({tr("Move"), tr("St"), tr("Ac"), tr("Re"), tr("Dm"), tr("Hit")});
    const QStringList tips{{},
                           tr("Start-up: ticks before the first hitbox, shot or counter"),
                           tr("Active: ticks from there to the end of the last"),
                           tr("Recovery: the remaining ticks of a miss"),
                           tr("Damage of a tap, without holding or going on"),
                           tr("On hit: how many ticks sooner than a fresh target of weight 1 the fighter can act")};
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(20);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    for (int column = Startup; column <= OnHit; ++column) {
        headerItem()->setToolTip(column, tips[column]);
        headerItem()->setTextAlignment(column, Qt::AlignCenter);
        header()->resizeSection(
            column,
            fontMetrics().horizontalAdvance(column == OnHit ? QStringLiteral("+88 ") : QStringLiteral("888")) + 10);
    }
    connect(this, &QTreeWidget::currentItemChanged, this, &MoveTable::selectCurrentMove);
    connect(this, &QTreeWidget::itemClicked, this, &MoveTable::selectCurrentMove);
    connect(&m_measuring, &QTimer::timeout, this, &MoveTable::measureNextRow);
    refreshWhileShown(this, bench, [this] { refresh(); });
}

void MoveTable::selectCurrentMove()
{
    const auto row = std::size_t(currentIndex().row());
    if (!fighter() || row >= fighter()->moves.size())
        return;
    const Move& move = fighter()->moves[row];
    // Both at once, or the clip that is still selected would take the move back.
    Selection::Items items = m_bench.selection.items();
    items.move = move.id;
    if (const ClipRef clip{fighter()->sprite, move.clip};
        m_bench.played().findClip(clip) && assignIfChanged(items.clip, clip)) {
        items.steps.clear();
        items.frames.clear();
    }
    m_followed = items.clip;
    m_bench.selection.select(items);
}

const Fighter* MoveTable::fighter() const
{
    return m_bench.played().fighters.find(m_bench.selection.items().fighter);
}

void MoveTable::refresh()
{
    followSelectedClip();
    const QSignalBlocker quiet(this);
    const std::span<const Move> moves = fighter() ? fighter()->moves : std::span<const Move>();
    while (topLevelItemCount() > std::ssize(moves))
        delete takeTopLevelItem(topLevelItemCount() - 1);
    for (int row = 0; const Move& move : moves) {
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        item->setText(Name, nameOf(move, m_bench.played().sprites.find(fighter()->sprite)));
        item->setData(Name, inputRole, fullInputOf(move, *fighter()));
        item->setForeground(Name, rivalOf(move, moves) ? colours::warning : colours::text);
        if (move.id == m_bench.selection.items().move && item != currentItem())
            setCurrentItem(item);
        ++row;
    }
    if (assignIfChanged(m_measured,
                        {m_bench.selection.compared() ? m_bench.selection.compared() : m_bench.document.snapshot(),
                         m_bench.selection.items().fighter})) {
        m_nextRow = std::max(currentIndex().row(), 0);
        m_rowsLeft = topLevelItemCount();
    }
    m_measuring.start(2);
}

void MoveTable::followSelectedClip()
{
    const Selection::Items items = m_bench.selection.items();
    const auto plays = [&](const Move& move) {
        return movePlays(move, fighter()->sprite, items.clip, m_bench.played());
    };
    const bool isAnotherClip = assignIfChanged(m_followed, items.clip);
    if (!fighter() || fighter()->moves.empty())
        return;
    const Move* selected = fighter()->findMove(items.move);
    if (selected && (!isAnotherClip || plays(*selected)))
        return;
    const auto playing = std::ranges::find_if(fighter()->moves, plays);
    if (playing != fighter()->moves.end() || !selected)
        m_bench.selection.selectEntry(&Selection::Items::move,
                                      playing != fighter()->moves.end() ? playing->id : fighter()->moves[0].id);
}

void MoveTable::measureNextRow()
{
    if (m_rowsLeft == 0) {
        m_measuring.stop();
        return;
    }
    --m_rowsLeft;
    const int row = m_nextRow++ % topLevelItemCount();
    const Fighter& measured = *m_measured.first->fighters.find(m_measured.second);
    const MoveData data = measure(measured, measured.moves[std::size_t(row)], *m_measured.first);
    QTreeWidgetItem* item = topLevelItem(row);
    const QString none = QStringLiteral("–");
    const auto numberIf = [&](bool isKnown, int number) { return isKnown ? QString::number(number) : none; };
    item->setText(Startup, numberIf(data.active > 0, data.startup));
    item->setText(Active, numberIf(data.active > 0, data.active));
    item->setText(Recovery, QString::number(data.recovery));
    item->setText(Damage, numberIf(data.damage > 0, data.damage));
    item->setText(OnHit, data.onHit ? QString::asprintf("%+d", *data.onHit) : none);
    item->setForeground(OnHit, !data.onHit ? colours::text : *data.onHit < 0 ? colours::error : colours::accent);
    for (int column = Startup; column <= OnHit; ++column)
        item->setTextAlignment(column, Qt::AlignCenter);
}

} // namespace sprout
