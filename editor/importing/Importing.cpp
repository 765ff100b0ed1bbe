#include "editor/importing/Importing.h"

#include "editor/dialogs/JobDialog.h"
#include "editor/document/StatusBar.h"
#include "editor/importing/FighterDialog.h"
#include "editor/importing/SliceDialog.h"
#include "gamecore/audio/SoundFile.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/sidefile/ExportRecord.h"
#include "gamecore/project/Additions.h"
#include "gamecore/project/guess/MoveGuess.h"
#include "gamecore/project/guess/PackGuess.h"

#include <QSettings>

namespace sprout {
namespace {

constexpr auto artPlaceSetting = "import/folder";

JobNotes readingNotes(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    return {tr("Reading %1…").arg(name), tr("%1 cannot be imported.").arg(name)};
}

/// What one import has gathered so far.
struct Gathered {
    std::vector<Import> sprites;
    std::vector<Sound> sounds;
};

const Sprite* findSpriteOf(const Content& content, const Source& source)
{
    const auto sprites = content.sprites.all();
    const auto found = std::ranges::find_if(sprites, [&](const Sprite& each) {
        return each.source.paths == source.paths && each.source.part == source.part;
    });
    return found == sprites.end() ? nullptr : &*found;
}

void selectSprite(const Workbench& bench, Id id)
{
    if (const Sprite* sprite = bench.document.content().sprites.find(id))
        bench.selection.selectClip({id, guessUses(*sprite)[std::size_t(Use::Idle)]});
}

void revisit(QWidget& window, const Workbench& bench, const Sprite& known)
{
    announce(window, tr("%1 is in the project already, and follows its files by itself").arg(known.name));
    const Id id = known.id;
    const bool isFighter = looksLikeFighter(known);
    selectSprite(bench, id);
    if (isFighter)
        offerToPlay(window, bench, id);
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

/// Art that is in the project already is passed over, or with `isAlone` turned to.
void gatherSprite(QWidget& window, const Workbench& bench, const Source& source, bool isAlone,
                  const std::shared_ptr<Gathered>& gathered, const Then& next)
{
    const auto read = [=, &window](const std::optional<SliceChoice>& choice) {
        if (!choice)
            return next();
        if (const Sprite* known = findSpriteOf(bench.document.content(), choice->source))
            return isAlone ? revisit(window, bench, *known) : next();
        readArt(window, choice->source, [=](std::optional<Import> import) {
            if (!import)
                return next();
            import->sprite.name = tellingName(import->sprite);
            if (!choice->clips.empty())
                import->sprite.clips.clear();
            for (const Tag& clip : choice->clips)
                addClipOfFrames(import->sprite, clip.name, clip.frames);
            bench.document.reloadArt(choice->source, import->sprite.atlas);
            gathered->sprites.push_back(*std::move(import));
            next();
        });
    };
    chooseSlicing(window, bench, source, SliceTask::Import, read);
}

void addGathered(QWidget& window, const Workbench& bench, const std::vector<Import>& sprites,
                 const std::vector<Sound>& sounds)
{
    if (sprites.empty() && sounds.empty())
        return;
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
    whenIdle(window, [&window, news = newsOf(sprites, sounds)] { announce(window, news); });
}

} // namespace

void chooseArt(QWidget& window, const QString& title, ArtRequest request,
               const std::function<void(const QStringList&)>& chosen)
{
    FileRequest files{QFileDialog::ExistingFiles, title,
                      QSettings().value(artPlaceSetting, QDir::homePath()).toString()};
    if (request == ArtRequest::Folder)
        files.mode = QFileDialog::Directory;
    else if (request == ArtRequest::Art)
        files.filter = tr("Art (%1);;All files (*)").arg(importPatterns().join(u' '));
    else
        files.filter = tr("Art and sounds (%1);;All files (*)").arg((importPatterns() + soundPatterns()).join(u' '));
    askForFiles(window, files, [chosen](const QStringList& paths) {
        QSettings().setValue(artPlaceSetting, QFileInfo(paths[0]).path());
        chosen(paths);
    });
}

void findSources(QWidget& window, const QStringList& paths, const Receiver<std::vector<Source>>& done)
{
    JobDialog::run(window, readingNotes(paths.value(0)), [paths](Progress&) { return sourcesOf(paths); }, done);
}

void chooseSlicing(QWidget& window, const Workbench& bench, const Source& source, SliceTask task,
                   const Receiver<SliceChoice>& done)
{
    const QString path = source.paths.value(0);
    // An export's folder has its frames and tuning as they were.
    if (task != SliceTask::Reslice && holdsExportedFrames(path))
        return done(SliceChoice{source});
    const bool guesses = task == SliceTask::Import || (task == SliceTask::Replace && !isPlainImage(path)) ||
                         source.slicing.mode == SliceMode::AutoGrid;
    const auto survey = [=, content = bench.document.snapshot()](Progress& progress) {
        return *attempt(path, [&] {
            auto offers =
                task == SliceTask::Reslice ? std::vector<PackOffer>{{.source = source}} : offersIn(source, &progress);
            // Dropping a pack again brings its next character.
            std::ranges::stable_partition(
                offers, [&](const PackOffer& offer) { return !findSpriteOf(*content, offer.source); });
            return std::pair(offers, *SliceDraft::open(offers[0].source, guesses, progress));
        });
    };
    JobDialog::run(window, readingNotes(path), survey,
                   [=, &window](std::optional<std::pair<std::vector<PackOffer>, SliceDraft>> found) {
                       if (!found)
                           return done({});
                       auto& [offers, draft] = *found;
                       const bool isAsked =
                           draft.loneSheet() || (task == SliceTask::Reslice && !draft.pictures.empty());
                       const bool isKnown =
                           task == SliceTask::Import && findSpriteOf(bench.document.content(), draft.source);
                       if (isKnown || (offers.size() == 1 && !draft.altersPictures() && !isAsked))
                           return done(SliceChoice{draft.source});
                       auto* dialog = new SliceDialog(bench, offers, std::move(draft), task, guesses, &window);
                       openDialog(dialog, [dialog, done](bool isAccepted) {
                           done(isAccepted ? std::optional(dialog->choice()) : std::nullopt);
                       });
                   });
}

void readArt(QWidget& window, const Source& source, const Receiver<Import>& done)
{
    JobDialog::run(
        window, readingNotes(source.paths.value(0)),
        [source](Progress& progress) { return *importSprite(source, &progress); }, done);
}

void importFiles(QWidget& window, const Workbench& bench, const QStringList& paths, const Then& added)
{
    QStringList art;
    QStringList sounds;
    std::ranges::partition_copy(paths, std::back_inserter(sounds), std::back_inserter(art), hasSoundSuffix);
    const auto gathered = std::make_shared<Gathered>();
    const auto gatherSound = [=, &window](std::size_t index, const Then& next) {
        const QString& path = sounds[qsizetype(index)];
        JobDialog::run(
            window, readingNotes(path), [path](Progress&) { return *importSound(path); },
            [=](const std::optional<Sound>& sound) {
                if (sound)
                    gathered->sounds.push_back(*sound);
                next();
            });
    };
    const auto gatherSprites = [=, &window](const std::optional<std::vector<Source>>& sources) {
        const bool isAlone = sources && sources->size() == 1 && gathered->sounds.empty();
        inTurn(
            sources ? sources->size() : 0,
            [=, &window](std::size_t i, const Then& next) {
                gatherSprite(window, bench, (*sources)[i], isAlone, gathered, next);
            },
            [=, &window] {
                addGathered(window, bench, gathered->sprites, gathered->sounds);
                added();
            });
    };
    inTurn(std::size_t(sounds.size()), gatherSound, [=, &window] { findSources(window, art, gatherSprites); });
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
    auto* dialog = new FighterDialog(bench, *found, &window);
    openDialog(dialog, [=](bool isAccepted) {
        if (!isAccepted)
            return;
        const Casting casting = dialog->casting();
        Id fighter;
        bench.document.edit(tr("Make %1 a Fighter").arg(casting.name), [&](Content& content) {
            if (const Sprite* present = content.sprites.find(sprite))
                fighter = addFighter(content, *present, casting);
        });
        if (const Fighter* added = bench.document.content().fighters.find(fighter)) {
            bench.selection.selectClip({sprite, castOf(*added)[std::size_t(Use::Attack)]});
            bench.selection.selectEntry(&Selection::Items::fighter, fighter);
            bench.game.playAs(fighter);
        }
    });
}

} // namespace sprout
