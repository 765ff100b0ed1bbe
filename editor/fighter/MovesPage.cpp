#include "editor/fighter/MovesPage.h"

#include "editor/clips/ClipEdits.h"
#include "editor/document/Refresher.h"
#include "editor/fighter/MoveTable.h"
#include "editor/form/ClipPicker.h"
#include "editor/form/FieldForm.h"
#include "editor/theme/Bars.h"
#include "editor/theme/Controls.h"
#include "gamecore/base/Tr.h"
#include "gamecore/project/guess/MoveGuess.h"

#include <QAction>
#include <QBoxLayout>
#include <QSplitter>
#include <QToolButton>

namespace sprout {
namespace {

const Fighter* selectedFighter(const Workbench& bench, const Content& content)
{
    return content.fighters.find(bench.selection.items().fighter);
}

const Move* selectedMove(const Workbench& bench, const Content& content)
{
    const Fighter* fighter = selectedFighter(bench, content);
    return fighter ? fighter->findMove(bench.selection.items().move) : nullptr;
}

Id spriteOfFighter(const Workbench& bench)
{
    const Fighter* fighter = selectedFighter(bench, bench.document.content());
    return fighter ? fighter->sprite : Id();
}

bool playsSelectedClip(const Workbench& bench)
{
    const Content& content = bench.document.content();
    const Move* move = selectedMove(bench, content);
    return move && movePlays(*move, spriteOfFighter(bench), bench.selection.items().clip, content);
}

/// `change` is given the selected fighter and the place of the selected move in its list, if there is such a move.
void editMoves(const Workbench& bench, Content& content,
               const std::function<void(Fighter&, std::vector<Move>::iterator)>& change)
{
    if (selectedMove(bench, content))
        content.fighters.edit(bench.selection.items().fighter, [&](Fighter& fighter) {
            change(fighter, std::ranges::find(fighter.moves, bench.selection.items().move, &Move::id));
        });
}

/// A copy that was made for one move goes by that move's name.
void nameClipAfterMove(Content& content, const Fighter& fighter, const Move& move, const QString& oldName)
{
    const ClipRef ref{fighter.sprite, move.clip};
    const Clip* clip = content.findClip(ref);
    if (clip && clip->tag < 0 && !move.name.isEmpty() && move.name != oldName &&
        (clip->name == oldName || clip->name.contains(tr("%1 copy").arg(QString()))) &&
        std::ranges::count(fighter.moves, move.clip, &Move::clip) == 1)
        renameClip(content, ref, move.name);
}

Binding<Move> bindMove(const Workbench& bench)
{
    return {[bench](const Content& content) { return copyOf(selectedMove(bench, content)); },
            [bench](Content& content, const std::function<void(Move&)>& change) {
                editMoves(bench, content, [&](Fighter& fighter, auto move) {
                    const QString oldName = move->name;
                    change(*move);
                    nameClipAfterMove(content, fighter, *move, oldName);
                });
            },
            [bench] { return spriteOfFighter(bench); }};
}

Picker* makeMoveAdder(const Workbench& bench)
{
    auto* adder = new ClipPicker(bench.document, [bench] { return spriteOfFighter(bench); });
    adder->setObjectName("add-move");
    adder->setPlaceholderText(tr("Add from clip…"));
    adder->setToolTip(tr("Adds a move on a free input. A clip that is already played is copied first."));
    refreshWhileShown(adder, bench, [=] {
        const Sprite* sprite = bench.document.content().sprites.find(spriteOfFighter(bench));
        adder->setOptions(sprite ? namedOptions(sprite->clips) : PickerOptions());
        adder->setCurrentIndex(-1);
    });
    QObject::connect(adder, &Picker::activated, adder, [=] {
        addMoveOfClip(bench, {spriteOfFighter(bench), adder->currentId()});
        adder->setCurrentIndex(-1);
    });
    return adder;
}

void duplicateMove(const Workbench& bench)
{
    Id added;
    bench.document.edit(tr("Duplicate Move"), [&](Content& content) {
        editMoves(bench, content, [&](Fighter& fighter, auto move) {
            added = fighter.moves.insert(move + 1, onFreeInput(*move, fighter))->id;
        });
    });
    bench.selection.selectEntry(&Selection::Items::move, added);
}

void deleteMove(const Workbench& bench)
{
    bench.document.edit(tr("Delete Move"), [&](Content& content) {
        editMoves(bench, content, [](Fighter& fighter, auto move) { fighter.moves.erase(move); });
    });
}

} // namespace

QWidget* makeMovesPage(const Workbench& bench)
{
    auto* page = new QWidget;
    auto* table = new MoveTable(bench);
    QAction* perform = makeAction(page, Icon::Play, tr("Perform"), Qt::CTRL | Qt::Key_P, [bench, table] {
        if (!playsSelectedClip(bench))
            table->selectCurrentMove();
        bench.game.perform(bench.selection.items().fighter, bench.selection.items().move);
    });
    perform->setShortcutContext(Qt::WindowShortcut);
    perform->setToolTip(tr("Loop the move on the dummy, with its chain and its hold (Ctrl+P)"));
    const QList<QAction*> edits{
        makeAction(page, Icon::Add, tr("Duplicate Move"), {}, [bench] { duplicateMove(bench); }),
        makeAction(page, Icon::Remove, tr("Delete Move"), {}, [bench] { deleteMove(bench); })};
    QObject::connect(table, &QTreeWidget::itemActivated, perform, &QAction::trigger);
    refreshWhileShown(page, bench, [=] {
        for (QAction* action : edits + QList{perform})
            action->setEnabled(selectedMove(bench, bench.document.content()) != nullptr);
    });

    QBoxLayout* bar = makeBar();
    bar->setContentsMargins(8, 0, 6, 0);
    bar->addWidget(makeButton(perform, Qt::ToolButtonTextBesideIcon));
    bar->addSpacing(4);
    bar->addWidget(makeMoveAdder(bench));
    addButtons(bar, edits);
    auto* form = new FieldForm<Move>(bench, bindMove(bench));
    form->layout()->setContentsMargins(8, 4, 2, 4);
    auto* body = new QSplitter(Qt::Vertical);
    body->setChildrenCollapsible(false);
    body->addWidget(table);
    body->addWidget(makeScrolling(form));
    body->setStretchFactor(0, 1);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addLayout(bar);
    column->addWidget(body, 1);
    return page;
}

} // namespace sprout
