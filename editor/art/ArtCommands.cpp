#include "editor/art/ArtCommands.h"

#include "editor/Dialogs.h"
#include "editor/StatusBar.h"
#include "editor/files/ProjectFiles.h"
#include "editor/importing/Importing.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/image/ImageFile.h"
#include "gamecore/project/Copies.h"
#include "gamecore/project/Intake.h"
#include "gamecore/project/Links.h"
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

} // namespace

void ArtCommands::edit(Sprite sprite)
{
    if (hasBuiltInArt(sprite)) {
        if (!giveProjectAFolder())
            return;
        const Result<CopyRecord> copy = attempt({}, [&] {
            FileBatch batch;
            CopyRecord made = Copier(batch).copy(*filesOf(sprite), copyFolderFor(m_bench.document.folder(), sprite));
            batch.commit();
            return made;
        });
        if (!copy) {
            tell(m_window, tr("The art cannot be copied."), copy.problem());
            return;
        }
        Source source = sprite.source;
        source.paths = copy->paths;
        if (!changeSource(sprite, tr("Copy the Art of %1"), source))
            return;
        sprite = *m_bench.document.content().sprites.find(sprite.id);
    }
    const QString file = fileToPaint(sprite);
    QDesktopServices::openUrl(QUrl::fromLocalFile(file));
    announce(m_window, tr("Paint on %1. Each save shows in the game.").arg(QDir::toNativeSeparators(file)));
}

bool ArtCommands::giveProjectAFolder()
{
    if (!m_bench.document.folder().isEmpty())
        return true;
    const Answer answer = ask(m_window, tr("The art is copied into your project, so the project needs a folder first."),
                              {.accept = tr("&Save Project…")});
    return answer == Answer::Accept && m_files.save();
}

void ArtCommands::replace(const Sprite& sprite)
{
    const Source before = sprite.source;
    const std::vector<Source> sources = findSources(m_window, chooseArt(m_window, tr("Replace Art")));
    if (sources.empty())
        return;
    Source source = sources.front();
    // A sheet that replaces a sheet is most likely laid out like it.
    if (source.paths.size() == 1 && isPlainImage(source.paths[0]))
        source.slicing = before.slicing;
    if (const std::optional<SliceChoice> choice = chooseSlicing(m_window, m_bench, source, SliceTask::Replace))
        changeSource(sprite, tr("Replace the Art of %1"), choice->source, choice->clips);
}

void ArtCommands::reslice(const Sprite& sprite)
{
    const Source source = sprite.source;
    if (const std::optional<SliceChoice> choice = chooseSlicing(m_window, m_bench, source, SliceTask::Reslice))
        changeSource(sprite, tr("Re-slice %1"), choice->source, choice->clips);
}

void ArtCommands::showLayer(const Sprite& sprite, const QString& layer, bool isShown)
{
    Source source = sprite.source;
    source.hiddenLayers.removeAll(layer);
    if (!isShown)
        source.hiddenLayers.append(layer);
    source.hiddenLayers.sort();
    changeSource(sprite, isShown ? tr("Show a Layer of %1") : tr("Hide a Layer of %1"), source);
}

bool ArtCommands::changeSource(const Sprite& sprite, const QString& text, const Source& source,
                               const std::vector<Tag>& newClips)
{
    const Id id = sprite.id;
    const QString step = text.arg(sprite.name);
    const std::optional<Import> import = readArt(m_window, source);
    if (!import || !m_bench.document.content().sprites.find(id))
        return false;
    m_bench.document.reloadArt(source, import->sprite.atlas);
    m_bench.document.edit(step, [&](Content& content) {
        content.sprites.edit(id, [&](Sprite& changed) {
            changed = withSource(changed, source, import->sprite.atlas);
            for (const Tag& clip : newClips)
                addClipOfFrames(changed, clip.name, clip.frames);
        });
    });
    return true;
}

} // namespace sprout
