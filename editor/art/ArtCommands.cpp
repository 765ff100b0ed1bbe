#include "editor/art/ArtCommands.h"

#include "editor/dialogs/JobDialog.h"
#include "editor/document/StatusBar.h"
#include "editor/files/ProjectFiles.h"
#include "editor/importing/Importing.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/image/ImageFile.h"
#include "gamecore/project/Additions.h"
#include "gamecore/project/Copies.h"
#include "gamecore/project/Links.h"
#include "gamecore/project/guess/Refit.h"
#include "gamecore/repaint/Rematch.h"

#include <QDesktopServices>
#include <QDir>
#include <QUrl>

namespace sprout {
namespace {

/// The one picture that the sprite is drawn on, or else the folder of its pictures.
QString fileToPaint(const Sprite& sprite)
{
    QStringList pictures = sprite.atlas->files;
    pictures.removeIf(std::not_fn(hasImageSuffix));
    if (pictures.isEmpty())
        return sprite.atlas->files.value(0, sprite.source.paths.value(0));
    return pictures.size() == 1 ? pictures[0] : QFileInfo(pictures[0]).path();
}

/// Where its originals are away, that is the project's copy.
Source readableSourceOf(const Sprite& sprite)
{
    Source source = sprite.source;
    source.paths = filesOf(sprite) ? filesOf(sprite)->paths : source.paths;
    return source;
}

} // namespace

void ArtCommands::edit(Id sprite)
{
    const Sprite* found = find(sprite);
    if (!found)
        return;
    const Then again = [this, sprite] { edit(sprite); };
    if (!hasBuiltInArt(*found)) {
        const QString file = fileToPaint(*found);
        QDesktopServices::openUrl(QUrl::fromLocalFile(file));
        announce(m_window, tr("Paint on %1. Each save shows in the game.").arg(QDir::toNativeSeparators(file)));
    } else if (m_bench.document.folder().isEmpty()) {
        confirm(m_window, tr("The art is copied into your project, so the project needs a folder first."),
                {tr("&Save Project…")}, [this, again] { m_files.save(again); });
    } else {
        const auto copy = [original = *found, folder = m_bench.document.folder()](Progress&) {
            FileBatch batch;
            Source source = original.source;
            source.paths = Copier(batch).copy(*filesOf(original), copyFolderFor(folder, original)).paths;
            batch.commit();
            return source;
        };
        JobDialog::run(m_window, {tr("Copying…"), tr("The art cannot be copied.")}, copy,
                       [=, this](const std::optional<Source>& source) {
                           if (source)
                               changeSource(sprite, tr("Copy the Art of %1"), {*source}, again);
                       });
    }
}

void ArtCommands::replace(Id sprite)
{
    const auto replaceWith = [this, sprite,
                              before = find(sprite)->source](const std::optional<std::vector<Source>>& sources) {
        if (!sources || sources->empty())
            return;
        Source source = sources->front();
        // A sheet that replaces a sheet is most likely laid out like it.
        if (source.paths.size() == 1 && isPlainImage(source.paths[0]))
            source.slicing = before.slicing;
        chooseSource(sprite, tr("Replace the Art of %1"), source, SliceTask::Replace);
    };
    chooseArt(m_window, tr("Replace Art"), ArtRequest::Art,
              [=, this](const QStringList& paths) { findSources(m_window, paths, replaceWith); });
}

void ArtCommands::reslice(Id sprite)
{
    chooseSource(sprite, tr("Re-slice %1"), readableSourceOf(*find(sprite)), SliceTask::Reslice);
}

void ArtCommands::showLayer(Id sprite, const QString& layer, bool isShown)
{
    Source source = readableSourceOf(*find(sprite));
    source.hiddenLayers.removeAll(layer);
    if (!isShown)
        source.hiddenLayers.append(layer);
    source.hiddenLayers.sort();
    changeSource(sprite, isShown ? tr("Show a Layer of %1") : tr("Hide a Layer of %1"), {source});
}

void ArtCommands::chooseSource(Id sprite, const QString& text, const Source& source, SliceTask task)
{
    chooseSlicing(m_window, m_bench, source, task, [=, this](const std::optional<SliceChoice>& choice) {
        if (choice)
            changeSource(sprite, text, *choice, {}, task);
    });
}

void ArtCommands::changeSource(Id sprite, const QString& text, const SliceChoice& choice, const Then& then,
                               SliceTask task)
{
    readArt(m_window, choice.source, [=, this](const std::optional<Import>& import) {
        if (!import || !find(sprite))
            return;
        m_bench.document.reloadArt(choice.source, import->sprite.atlas);
        m_bench.document.edit(text.arg(find(sprite)->name), [&](Content& content) {
            if (task == SliceTask::Reslice &&
                (choice.source != readableSourceOf(*find(sprite)) || !choice.clips.empty()))
                return resliceSprite(content, sprite, choice.source, import->sprite.atlas, choice.clips);
            content.sprites.edit(sprite, [&](Sprite& changed) {
                changed = withSource(changed, choice.source, import->sprite.atlas);
                setClipsOfFrames(changed, choice.clips);
            });
        });
        then();
    });
}

} // namespace sprout
