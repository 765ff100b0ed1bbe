#include "editor/importing/Importing.h"

#include "editor/Dialogs.h"
#include "editor/importing/FighterDialog.h"
#include "editor/importing/SliceDialog.h"
#include "editor/theme/Theme.h"
#include "gamecore/audio/SoundFile.h"
#include "gamecore/base/Tr.h"
#include "gamecore/project/Intake.h"
#include "gamecore/project/guess/PackGuess.h"

#include <QFileDialog>
#include <QSettings>

namespace sprout {
namespace {

constexpr auto artPlaceSetting = "import/folder";

QString artPlace()
{
    return QSettings().value(artPlaceSetting, QDir::homePath()).toString();
}

QStringList rememberingPlace(QStringList paths)
{
    paths.removeAll(QString());
    if (!paths.isEmpty())
        QSettings().setValue(artPlaceSetting, QFileInfo(paths[0]).path());
    return paths;
}

/// Nothing if `read` fails or is cancelled.
template <class Read>
auto readWithProgress(QWidget& window, const QString& path, const Read& read)
{
    const QString name = QFileInfo(path).fileName();
    std::invoke_result_t<Read, Progress&> outcome;
    const bool isDone =
        waitFor(window, tr("Reading %1…").arg(name), true, [&](Progress& progress) { outcome = read(progress); });
    if (isDone && !outcome)
        tell(window, tr("%1 cannot be imported.").arg(name), outcome.problem());
    return isDone && outcome ? std::optional(*std::move(outcome)) : std::nullopt;
}

std::optional<Import> readNewSprite(QWidget& window, const Workbench& bench, const SliceChoice& choice)
{
    std::optional<Import> import = readArt(window, choice.source);
    if (!import)
        return std::nullopt;
    if (!choice.clips.empty())
        import->sprite.clips.clear();
    for (const Tag& clip : choice.clips)
        addClipOfFrames(import->sprite, clip.name, clip.frames);
    bench.document.reloadArt(choice.source, import->sprite.atlas);
    return import;
}

const Sprite* findSpriteOf(const Content& content, const Source& source)
{
    const auto sprites = content.sprites.all();
    const auto found = std::ranges::find_if(sprites, [&](const Sprite& each) {
        return each.source.paths == source.paths && each.source.part == source.part;
    });
    return found == sprites.end() ? nullptr : &*found;
}

/// An export's folder has its frames and tuning as they were.
bool isExportFolder(const QString& path)
{
    return !QDir(path).entryList({"*.tuning"}, QDir::Files).isEmpty();
}

void selectSprite(const Workbench& bench, Id id)
{
    if (const Sprite* sprite = bench.document.content().sprites.find(id))
        bench.selection.selectClip({id, guessStates(*sprite)[std::size_t(State::Idle)]});
}

QString revisit(QWidget& window, const Workbench& bench, const Sprite& known)
{
    const QString news = tr("%1 is in the project already, and follows its files by itself").arg(known.name);
    const Id id = known.id;
    const bool isFighter = looksLikeFighter(known);
    selectSprite(bench, id);
    if (isFighter)
        offerToPlay(window, bench, id);
    return news;
}

QString newsOf(const std::vector<Import>& sprites, const std::vector<Sound>& sounds)
{
    QStringList news;
    for (const Import& import : sprites) {
        const QString counts = tr("%1 (frames: %2, clips: %3)")
                                   .arg(import.sprite.name, QString::number(import.sprite.atlas->frames.size()),
                                        QString::number(import.sprite.clips.size()));
        news.append(import.sprite.atlas->problems.empty() ? counts
                                                          : tr("%1, with warnings in the Problems dock").arg(counts));
    }
    for (const Sound& sound : sounds)
        news.append(tr("the sound %1").arg(sound.name));
    return tr("Imported %1").arg(news.join(u"; "));
}

} // namespace

QStringList chooseArt(QWidget& window, const QString& title, bool withSounds)
{
    applyTheme();
    const QString filter = withSounds ? tr("Art and sounds (%1);;All files (*)") : tr("Art (%1);;All files (*)");
    const QStringList patterns = importPatterns() + (withSounds ? soundPatterns() : QStringList());
    return rememberingPlace(QFileDialog::getOpenFileNames(&window, title, artPlace(), filter.arg(patterns.join(u' ')),
                                                          nullptr, QFileDialog::HideNameFilterDetails));
}

QStringList chooseArtFolder(QWidget& window)
{
    applyTheme();
    return rememberingPlace({QFileDialog::getExistingDirectory(&window, tr("Import a Folder of Images"), artPlace())});
}

std::vector<Source> findSources(QWidget& window, const QStringList& paths)
{
    const auto find = [&](Progress&) { return Result(sourcesOf(paths)); };
    return readWithProgress(window, paths.value(0), find).value_or(std::vector<Source>());
}

std::optional<SliceChoice> chooseSlicing(QWidget& window, const Workbench& bench, const Source& source, SliceTask task)
{
    const QString path = source.paths.value(0);
    if (task != SliceTask::Reslice && isExportFolder(path))
        return SliceChoice{source};
    const bool guesses = task == SliceTask::Import || (task == SliceTask::Replace && !isPlainImage(path)) ||
                         source.slicing.mode == SliceMode::AutoGrid;
    std::vector<PackOffer> offers{{.source = source}};
    const ContentPtr content = bench.document.snapshot();
    std::optional<SliceDraft> draft = readWithProgress(window, path, [&](Progress& progress) {
        return attempt(path, [&] {
            if (task != SliceTask::Reslice)
                offers = offersIn(source, &progress);
            // Dropping a pack again brings its next character.
            std::ranges::stable_partition(
                offers, [&](const PackOffer& offer) { return !findSpriteOf(*content, offer.source); });
            return *SliceDraft::open(offers[0].source, guesses, progress);
        });
    });
    if (!draft)
        return std::nullopt;
    const bool isAsked = draft->loneSheet() || (task == SliceTask::Reslice && !draft->pictures.empty());
    if (offers.size() == 1 && !draft->altersPictures() && !isAsked)
        return SliceChoice{draft->source};
    SliceDialog dialog(bench, offers, *std::move(draft), task, guesses, &window);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.choice()) : std::nullopt;
}

std::optional<Import> readArt(QWidget& window, const Source& source)
{
    return readWithProgress(window, source.paths.value(0),
                            [&](Progress& progress) { return importSprite(source, &progress); });
}

QString importFiles(QWidget& window, const Workbench& bench, const QStringList& paths)
{
    QStringList art;
    std::vector<Sound> sounds;
    for (const QString& path : paths) {
        if (!hasSoundSuffix(path))
            art.append(path);
        else if (const auto sound = readWithProgress(window, path, [&](Progress&) { return importSound(path); }))
            sounds.push_back(*sound);
    }
    const std::vector<Source> sources = findSources(window, art);
    const auto findKnown = [&](const Source& source) {
        return sounds.empty() && sources.size() == 1 ? findSpriteOf(bench.document.content(), source) : nullptr;
    };
    std::vector<Import> sprites;
    for (const Source& source : sources) {
        const std::optional<SliceChoice> choice =
            findKnown(source) ? SliceChoice{source} : chooseSlicing(window, bench, source, SliceTask::Import);
        if (!choice)
            continue;
        if (const Sprite* known = findKnown(choice->source))
            return revisit(window, bench, *known);
        if (std::optional<Import> import = readNewSprite(window, bench, *choice))
            sprites.push_back(*std::move(import));
    }
    if (sprites.empty() && sounds.empty())
        return {};

    Id sprite;
    Id lastSound;
    const QString name = sprites.empty() ? sounds[0].name : sprites[0].sprite.name;
    bench.document.edit(tr("Import %1").arg(name), [&](Content& content) {
        for (const Import& import : sprites)
            sprite = addImport(content, import);
        for (Sound sound : sounds) {
            lastSound = sound.id = content.sounds.freeId(sound.name);
            content.sounds.put(sound);
        }
    });
    if (lastSound) {
        bench.selection.selectEntry(&Selection::Items::sound, lastSound);
        bench.game.playSound(lastSound);
    }
    selectSprite(bench, sprite);
    if (sprites.size() == 1 && looksLikeFighter(sprites[0].sprite))
        offerToPlay(window, bench, sprite);
    return newsOf(sprites, sounds);
}

void offerToPlay(QWidget& window, const Workbench& bench, Id sprite)
{
    for (const Fighter& fighter : bench.document.content().fighters.all()) {
        if (fighter.sprite == sprite && fighter.role == Role::Playable) {
            bench.game.playAs(fighter.id);
            return;
        }
    }
    const Sprite* found = bench.document.content().sprites.find(sprite);
    if (!found || found->clips.empty())
        return;
    FighterDialog dialog(bench, *found, &window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Casting casting = dialog.casting();
    Id fighter;
    bench.document.edit(tr("Make %1 a Fighter").arg(casting.name), [&](Content& content) {
        if (const Sprite* present = content.sprites.find(sprite))
            fighter = addFighter(content, *present, casting);
    });
    if (const Fighter* added = bench.document.content().fighters.find(fighter)) {
        bench.selection.selectClip({sprite, added->clipOf(State::Attack)});
        bench.selection.selectEntry(&Selection::Items::fighter, fighter);
        bench.game.playAs(fighter);
    }
}

} // namespace sprout
