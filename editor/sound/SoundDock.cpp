#include "editor/sound/SoundDock.h"

#include "editor/form/CatalogBar.h"
#include "editor/form/FieldForm.h"
#include "editor/form/UsesList.h"
#include "editor/theme/Bars.h"
#include "editor/theme/Controls.h"

#include <QBoxLayout>

namespace sprout {

SoundDock::SoundDock(const Workbench& bench) : QDockWidget(tr("Sound"))
{
    const auto current = [bench] { return bench.selection.items().sound; };
    const auto play = [bench, current] { bench.game.playSound(current()); };
    auto* bar = new CatalogBarOf<Sound>(bench, &Content::sounds, &Selection::Items::sound, tr("Sound"), false);
    connect(bar, &CatalogBar::chosen, this, play);
    auto* uses = new UsesList(bench, [current](const Step& step) {
        const auto playsIt = [&](const Event& event) {
            return event.kind == EventKind::Sound && event.sound == current();
        };
        if (std::ranges::count(step.hitBoxes, current(), &HitBox::sound) > 0)
            return tr("hit");
        return std::ranges::any_of(step.events, playsIt) ? tr("event") : QString();
    });

    auto* page = new QWidget;
    QBoxLayout* column = makePageColumn(page);
    column->addWidget(bar);
    column->addWidget(makeWideButton(makeAction(this, Icon::Play, tr("Play"), {}, play)));
    column->addWidget(new FieldForm<Sound>(bench, bindEntry(&Content::sounds, current)));
    column->addWidget(makeHeading(tr("Used by")));
    column->addWidget(uses, 1);
    column->addWidget(makeCaption(tr("Drop a sound file on the window to add it.")));
    setWidget(makeScrolling(page));
}

} // namespace sprout
