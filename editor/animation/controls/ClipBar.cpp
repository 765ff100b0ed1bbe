#include "editor/animation/controls/ClipBar.h"

#include "editor/animation/model/ClipUses.h"
#include "editor/clips/ClipEdits.h"
#include "editor/dialogs/Dialogs.h"
#include "editor/exporting/FilmExport.h"
#include "editor/form/ClipPicker.h"
#include "editor/form/Picker.h"
#include "editor/theme/Bars.h"

#include <QMenu>

namespace sprout {

ClipBar::ClipBar(ClipSession& session, QWidget* scope)
    : m_session(session), m_sprites(new Picker),
      m_clips(new ClipPicker(session.bench().document, [&session] { return session.ref().sprite; })),
      m_menu(new QMenu(this))
{
    m_sprites->setObjectName("sprites");
    m_sprites->setToolTip(tr("Sprite"));
    m_clips->setObjectName("clips");
    m_clips->setToolTip(tr("Clip"));
    fillMenu(scope);

    QBoxLayout* bar = makeBar();
    bar->setSpacing(3);
    bar->addWidget(m_sprites, 4);
    bar->addWidget(m_clips, 5);
    bar->addWidget(makeMenuButton(Icon::More, tr("Clip menu"), m_menu));
    setLayout(bar);

    connect(m_sprites, &Picker::activated, this, [this] {
        // The same move of another fighter is what one most often wants to compare.
        m_session.selectClip({m_sprites->currentId(), m_session.ref().clip});
    });
    connect(m_clips, &Picker::activated, this,
            [this] { m_session.selectClip({m_session.ref().sprite, m_clips->currentId()}); });
    connect(&session, &ClipSession::clipChanged, this, &ClipBar::refresh);
}

void ClipBar::fillMenu(QWidget* scope)
{
    m_new = makeAction(scope, Icon::Add, tr("New Clip…"), {}, [this] { askForNewClip(); });
    m_reset = makeAction(scope, Icon::Reset, tr("Reset Clip"), {}, [this] {
        m_session.editClip(tr("Reset Clip"), [this](Clip& clip) { clip = *m_session.baselineClip(); });
    });
    m_needClip = {makeAction(scope, Icon::Duplicate, tr("Duplicate Clip"), {}, [this] { duplicateClip(); }),
                  makeAction(scope, Icon::Rename, tr("Rename Clip…"), {}, [this] { askToRename(); }),
                  makeAction(scope, Icon::Export, tr("Export Clip…"), {},
                             [this] { askToExportClip(*window(), *m_session.sprite(), *m_session.clip()); }),
                  makeAction(scope, Icon::Delete, tr("Delete Clip"), {}, [this] { askToDelete(); })};
    m_menu->addAction(makeAction(scope, {}, tr("Previous Clip"), Qt::Key_PageUp, [this] { goToClip(-1); }));
    m_menu->addAction(makeAction(scope, {}, tr("Next Clip"), Qt::Key_PageDown, [this] { goToClip(1); }));
    m_menu->addSeparator();
    m_menu->addAction(m_new);
    m_menu->addActions(m_needClip);
    m_menu->addAction(m_reset);
    m_menu->addSeparator();
    m_makeMove = makeAction(scope, Icon::Fighter, tr("Make a Move"), {},
                            [this] { addMoveOfClip(m_session.bench(), m_session.ref()); });
    m_menu->addAction(m_makeMove);
}

void ClipBar::refresh()
{
    const Sprite* sprite = m_session.sprite();
    m_sprites->setOptions(namedOptions(m_session.content().sprites.all()));
    m_sprites->setValue(m_session.ref().sprite.toString());
    m_clips->setOptions(sprite ? namedOptions(sprite->clips) : PickerOptions());
    m_clips->setValue(m_session.ref().clip.toString());

    m_new->setEnabled(sprite);
    for (QAction* action : m_needClip)
        action->setEnabled(m_session.clip());
    m_makeMove->setEnabled(m_session.clip() &&
                           std::ranges::count(m_session.content().fighters.all(), sprite->id, &Fighter::sprite) > 0);
    m_reset->setEnabled(m_session.canResetClip());
}

void ClipBar::goToClip(int by)
{
    if (!m_session.clip())
        return;
    const std::vector<Clip>& clips = m_session.sprite()->clips;
    const auto index = m_session.clip() - clips.data() + by + std::ssize(clips);
    m_session.selectClip({m_session.ref().sprite, clips[index % std::ssize(clips)].id});
}

void ClipBar::askForNewClip()
{
    askForName(this, tr("New Clip"), freeClipName(*m_session.sprite(), tr("clip")),
               [this, sprite = m_session.ref().sprite](const QString& name) {
                   addClip(m_session.bench(), tr("New Clip"), sprite, {.name = name});
               });
}

void ClipBar::duplicateClip()
{
    Clip copy = *m_session.clip();
    copy.name = tr("%1 copy").arg(copy.name);
    addClip(m_session.bench(), tr("Duplicate Clip"), m_session.ref().sprite, copy);
}

void ClipBar::askToRename()
{
    askForName(this, tr("Rename Clip"), m_session.clip()->name, [this, clip = m_session.ref()](const QString& name) {
        m_session.bench().document.edit(tr("Rename Clip"), [&](Content& content) { renameClip(content, clip, name); });
    });
}

void ClipBar::askToDelete()
{
    const ClipRef clip = m_session.ref();
    const QStringList uses = usesOf(m_session.content(), clip);
    const QString question =
        tr("\"%1\" is used by:\n\n%2\n\nWithout it a state plays the most similar clip, branches to it go, "
           "a move needs another, and the rest show nothing.")
            .arg(m_session.clip()->name, someOf(uses));
    const Then remove = [this, clip] {
        m_session.bench().document.edit(tr("Delete Clip"), [&](Content& content) { removeClip(content, clip); });
    };
    uses.isEmpty() ? remove() : confirm(*this, question, {.discard = tr("Delete")}, remove);
}

} // namespace sprout
