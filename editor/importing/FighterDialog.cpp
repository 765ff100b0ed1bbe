#include "editor/importing/FighterDialog.h"

#include "editor/canvas/PairPreview.h"
#include "editor/dialogs/Dialogs.h"
#include "editor/theme/Controls.h"
#include "gamecore/content/FieldBuilder.h"
#include "gamecore/project/guess/MoveGuess.h"

#include <QLabel>
#include <QPushButton>
#include <QTabBar>

namespace sprout {
namespace {

/// The rest keep their guess, and are set in the Fighter dock.
constexpr std::array mainUses{Use::Idle,    Use::Run,   Use::Jump, Use::Attack,
                              Use::Special, Use::Dodge, Use::Hurt, Use::Die};

Fields<Casting> castingFields()
{
    constexpr FieldBuilder<Casting> field;
    Fields<Casting> fields{field(&Casting::name, {"name", tr("Name")}),
                           field(&Casting::scale, fieldOf<Sprite>("scale")),
                           field(&Casting::drawnFacingLeft, fieldOf<Sprite>("facesLeft"))};
    for (const Use use : mainUses) {
        FieldInfo info{.key = choiceOf(use).key, .label = choiceOf(use).label, .kind = FieldKind::OwnClip};
        info.help = tr("Without a clip of its own, it borrows from another.");
        info.group = use == mainUses.front() ? tr("Clips") : QString();
        fields.push_back(field([use](auto& casting) -> auto& { return casting.clips[std::size_t(use)]; }, info));
    }
    return fields;
}

} // namespace

FighterDialog::FighterDialog(const Workbench& bench, Sprite sprite, QWidget* parent)
    : QDialog(parent), m_sprite(std::move(sprite)), m_preview(new PairPreview)
{
    setWindowTitle(tr("Play It"));
    auto* uses = new QTabBar;
    uses->setDrawBase(false);
    uses->setFocusPolicy(Qt::NoFocus);
    for (const Use use : mainUses)
        uses->addTab(choiceOf(use).label);
    connect(uses, &QTabBar::currentChanged, this, [this](int tab) { preview(mainUses[tab]); });

    m_form = new ValueForm<Casting>(
        bench, castingFields(), guessCasting(m_sprite),
        [=, this](QLatin1String key) {
            for (int tab = 0; tab < uses->count(); ++tab) {
                if (key == QLatin1String(choiceOf(mainUses[tab]).key))
                    uses->setCurrentIndex(tab);
            }
            preview(m_shown);
        },
        m_sprite.id);
    m_form->setFixedWidth(290);
    m_preview->setMinimumSize(600, 360);

    auto* buttons = new DialogButtons(*this, tr("Play It"), tr("Not Now"));
    buttons->acceptButton()->setIcon(icon(Icon::Play));

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(12);
    grid->addWidget(uses, 0, 0);
    grid->addWidget(m_preview, 1, 0);
    grid->addWidget(m_form, 0, 1, 2, 1);
    grid->addWidget(
        makeCaption(
            tr("The two should face each other: if not, switch “Art faces left”. All of this can be changed later.")),
        2, 0);
    grid->addWidget(buttons, 2, 1);
    grid->setColumnStretch(0, 1);
    buttons->acceptButton()->setFocus();
    preview(m_shown);
}

Casting FighterDialog::casting() const
{
    Casting casting = m_form->value();
    if (casting.name.trimmed().isEmpty())
        casting.name = m_sprite.name;
    return casting;
}

void FighterDialog::preview(Use use)
{
    m_shown = use;
    Content trial;
    const Fighter& fighter = *trial.fighters.find(addFighter(trial, m_sprite, casting()));
    const Sprite& sprite = *trial.sprites.find(m_sprite.id);
    const Id own = castOf(fighter)[std::size_t(use)];
    const Id cast = own || use != Use::Die ? own : fighter.clipOf(State::Hurt);
    if (const Clip* clip = sprite.findClip(cast ? cast : fighter.clipOf(State::Idle))) {
        const bool isChosen = clip->id == casting().clips[std::size_t(use)];
        m_preview->play(sprite, clip->id, fighter.clipOf(State::Idle),
                        isChosen                      ? clip->name
                        : m_sprite.findClip(clip->id) ? tr("Borrows %1").arg(clip->name)
                                                      : tr("Made from the frames of another clip"));
    }
}

} // namespace sprout
