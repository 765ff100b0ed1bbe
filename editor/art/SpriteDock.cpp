#include "editor/art/SpriteDock.h"

#include "editor/art/PaletteEditor.h"
#include "editor/canvas/PairPreview.h"
#include "editor/clips/Shown.h"
#include "editor/dialogs/JobDialog.h"
#include "editor/document/Refresher.h"
#include "editor/document/StatusBar.h"
#include "editor/form/CatalogBar.h"
#include "editor/form/FieldForm.h"
#include "editor/importing/Importing.h"
#include "editor/theme/Bars.h"
#include "editor/theme/Controls.h"
#include "gamecore/formats/read/FileList.h"
#include "gamecore/project/Links.h"
#include "gamecore/project/guess/FighterGuess.h"

#include <QBoxLayout>
#include <QDir>
#include <QListWidget>

namespace sprout {
namespace {

Selected selectedSprite(const Workbench& bench)
{
    return {[bench](const Selection::Items&) { return shownRef(bench).sprite; },
            [bench](Selection& selection, Id id) { selection.selectClip(firstClipOf(bench.document.content(), id)); }};
}

/// Without opening the file, as this is asked after every edit.
bool isMadeOfPictures(const Source& source)
{
    const QString path = source.paths.value(0) + source.part;
    return !path.isEmpty() && !QDir::match(documentPatterns(), QFileInfo(path).fileName());
}

/// The body of a fighter follows its sprite's scale.
Binding<Sprite> bindSprite(const Workbench& bench)
{
    Binding<Sprite> binding = bindEntry(&Content::sprites, [bench] { return shownRef(bench).sprite; });
    binding.edit = [bench](Content& content, const std::function<void(Sprite&)>& change) {
        const Id id = shownRef(bench).sprite;
        double factor = 1;
        content.sprites.edit(id, [&](Sprite& sprite) {
            const double before = sprite.scale;
            change(sprite);
            factor = sprite.scale / before;
        });
        scaleBodies(content, id, factor);
    };
    return binding;
}

QString describeSource(const Sprite& sprite)
{
    if (hasBuiltInArt(sprite))
        return SpriteDock::tr("Built in");
    const QString first = QFileInfo(sprite.source.paths.value(0)).fileName();
    const qsizetype others = sprite.source.paths.size() - 1;
    return others > 0 ? SpriteDock::tr("%1 and %2 more").arg(first, QString::number(others)) : first;
}

QLayout* makeButtonRow(const QList<QAction*>& actions)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    for (QAction* action : actions)
        row->addWidget(makeWideButton(action));
    return row;
}

} // namespace

SpriteDock::SpriteDock(const Workbench& bench, ProjectFiles& files)
    : QDockWidget(tr("Sprite")), m_bench(bench), m_commands(*this, bench, files), m_preview(new PairPreview),
      m_source(makeCaption()), m_layersHeading(makeHeading(tr("Layers"))), m_layers(new QListWidget)
{
    const auto action = [this](Icon picture, const QString& text, const QString& help,
                               const std::function<void(Id)>& command) {
        m_actions.append(makeAction(this, picture, text, {}, [this, command] { command(selected()->id); }));
        m_actions.back()->setToolTip(help);
        return m_actions.back();
    };
    QAction* playIt =
        action(Icon::Fighter, tr("Play It"), tr("Run around as this sprite, making a fighter of it if there is none."),
               [this](Id sprite) { offerToPlay(*window(), m_bench, sprite); });
    m_makeShot = action(Icon::Shot, tr("Make a Shot"), tr("Add a shot that flies as the selected clip."),
                        [this](Id) { makeShot(); });
    QAction* edit = action(Icon::Rename, tr("Edit Art"), tr("Open the art in your paint program."),
                           [this](Id sprite) { m_commands.edit(sprite); });
    QAction* replace = action(Icon::Image, tr("Replace…"), tr("Use other art, and keep the tuning."),
                              [this](Id sprite) { m_commands.replace(sprite); });
    m_reslice = action(Icon::Grid, tr("Re-slice…"), tr("Cut a plain sheet or a pack differently, and keep the clips."),
                       [this](Id sprite) { m_commands.reslice(sprite); });

    m_preview->setFixedHeight(132);
    m_source->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(m_layers, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        m_commands.showLayer(selected()->id, item->text(), item->checkState() == Qt::Checked);
        whenIdle(*this, [this] { refresh(); }); // The art may not have been read.
    });

    auto* page = new QWidget;
    QBoxLayout* column = makePageColumn(page);
    column->addWidget(new CatalogBarOf<Sprite>(bench, &Content::sprites, selectedSprite(bench), tr("Sprite"), false));
    column->addWidget(m_preview);
    column->addLayout(makeButtonRow({playIt, m_makeShot}));
    column->addWidget(new FieldForm<Sprite>(bench, bindSprite(bench)));
    column->addWidget(makeHeading(tr("Art")));
    column->addWidget(m_source);
    column->addLayout(makeButtonRow({edit, replace, m_reslice}));
    column->addWidget(m_layersHeading);
    column->addWidget(m_layers);
    column->addWidget(makeHeading(tr("Second palette")));
    column->addWidget(new PaletteEditor(bench));
    column->addStretch();
    setWidget(makeScrolling(page));
    refreshWhileShown(page, bench, [this] { refresh(); });
}

const Sprite* SpriteDock::selected() const
{
    return shownSprite(m_bench.document.content(), m_bench.selection.items());
}

void SpriteDock::refresh()
{
    const Sprite none;
    const Sprite& sprite = selected() ? *selected() : none;
    const Id clip = shownRef(m_bench).clip;
    for (QAction* action : std::as_const(m_actions))
        action->setEnabled(bool(sprite.id));
    m_makeShot->setEnabled(bool(clip));
    m_reslice->setEnabled(isMadeOfPictures(sprite.source));
    m_preview->display(sprite, clip);
    m_source->setText(describeSource(sprite));
    m_source->setToolTip(hasBuiltInArt(sprite) ? QString()
                                               : plainToolTip(QDir::toNativeSeparators(sprite.source.paths.value(0))));
    refreshLayers(sprite);
}

void SpriteDock::refreshLayers(const Sprite& sprite)
{
    constexpr int mostRows = 6;
    const QStringList& layers = sprite.atlas->layers;
    const QSignalBlocker quiet(m_layers);
    while (m_layers->count() > layers.size())
        delete m_layers->takeItem(0);
    for (int row = 0; row < layers.size(); ++row) {
        QListWidgetItem* item = row < m_layers->count() ? m_layers->item(row) : new QListWidgetItem(m_layers);
        // The top layer comes first, as in a paint program.
        item->setText(layers[layers.size() - 1 - row]);
        item->setCheckState(sprite.source.hiddenLayers.contains(item->text()) ? Qt::Unchecked : Qt::Checked);
    }
    m_layersHeading->setVisible(!layers.isEmpty());
    m_layers->setVisible(!layers.isEmpty());
    if (!layers.isEmpty())
        m_layers->setFixedHeight(std::min(m_layers->count(), mostRows) * m_layers->sizeHintForRow(0) + 6);
}

void SpriteDock::makeShot()
{
    Id shot;
    m_bench.document.edit(tr("Make a Shot"), [&](Content& content) { shot = addShot(content, shownRef(m_bench)); });
    m_bench.selection.selectClip(m_bench.document.content().shots.find(shot)->clip);
    m_bench.selection.selectEntry(&Selection::Items::shot, shot);
    announce(*this, tr("Added the shot “%1”. A Shot event on any frame fires it.")
                        .arg(m_bench.document.content().shots.find(shot)->name));
}

} // namespace sprout
