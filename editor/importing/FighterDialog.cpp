#include "editor/importing/FighterDialog.h"

#include "editor/canvas/PairPreview.h"
#include "editor/dialogs/Dialogs.h"
#include "editor/theme/Controls.h"
#include "gamecore/content/FieldBuilder.h"

#include <QLabel>
#include <QPushButton>
#include <QTabBar>

namespace sprout {
namespace {

/// The rest keep their guess, and are set in the Fighter dock.
constexpr std::array mainStates{State::Idle,    State::Run,   State::Jump, State::Attack,
                                State::Special, State::Dodge, State::Hurt, State::Die};

const FieldInfo& infoOf(State state)
{
    return stateFields()[std::size_t(state)];
}

Fields<Casting> castingFields()
{
    constexpr FieldBuilder<Casting> field;
    Fields<Casting> fields{field(&Casting::name, {"name", tr("Name")}),
                           field(&Casting::scale, fieldOf<Sprite>("scale")),
                           field(&Casting::drawnFacingLeft, fieldOf<Sprite>("facesLeft"))};
    for (const State state : mainStates) {
        FieldInfo info = infoOf(state);
        info.help = tr("Without a clip of its own, it borrows from another state.");
        info.group = state == mainStates.front() ? tr("Clips") : QString();
        fields.push_back(field([state](auto& casting) -> auto& { return casting.clips[std::size_t(state)]; }, info));
    }
    return fields;
}

} // namespace

FighterDialog::FighterDialog(const Workbench& bench, Sprite sprite, QWidget* parent)
    : QDialog(parent), m_sprite(std::move(sprite)), m_preview(new PairPreview)
{
    setWindowTitle(tr("Play It"));
    auto* states = new QTabBar;
    states->setDrawBase(false);
    states->setFocusPolicy(Qt::NoFocus);
    for (const State state : mainStates)
        states->addTab(infoOf(state).label);
    connect(states, &QTabBar::currentChanged, this, [this](int tab) { preview(mainStates[tab]); });

    m_form = new ValueForm<Casting>(
        bench, castingFields(), guessCasting(m_sprite),
        [=, this](QLatin1String key) {
            for (int tab = 0; tab < states->count(); ++tab) {
                if (key == QLatin1String(infoOf(mainStates[tab]).key))
                    states->setCurrentIndex(tab);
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
    grid->addWidget(states, 0, 0);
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

void FighterDialog::preview(State state)
{
    m_shown = state;
    Content trial;
    const Fighter& fighter = *trial.fighters.find(addFighter(trial, m_sprite, casting()));
    const Sprite& sprite = *trial.sprites.find(m_sprite.id);
    if (const Clip* clip = clipFor(fighter, sprite, state)) {
        const bool isChosen = clip->id == casting().clips[std::size_t(state)];
        m_preview->play(sprite, clip->id, fighter.clipOf(State::Idle),
                        isChosen                      ? clip->name
                        : m_sprite.findClip(clip->id) ? tr("Borrows %1").arg(clip->name)
                                                      : tr("Made from the frames of another clip"));
    }
}

} // namespace sprout
