#include "editor/files/MissingFiles.h"

#include "editor/dialogs/JobDialog.h"
#include "editor/document/StatusBar.h"
#include "gamecore/project/Links.h"
#include "gamecore/project/Relink.h"

#include <QDir>

namespace sprout {

namespace {

/// Which of `missing` the user has found, and where. A neighbour will do, such as a sheet's picture or the folder
/// above.
std::pair<QString, QString> identify(const QStringList& missing, const QFileInfo& chosen)
{
    for (const QDir& folder : {chosen.dir(), QDir(chosen.filePath())}) {
        for (const QString& path : missing) {
            if (const QString there = folder.filePath(QFileInfo(path).fileName()); isPresent(there))
                return {path, there};
        }
    }
    return {missing[0], chosen.filePath()};
}

void takeRelinked(Content& content, const Content& relinked)
{
    for (const Sprite& sprite : relinked.sprites.all())
        content.sprites.edit(sprite.id, [&](Sprite& present) { present = sprite; });
    for (const Sound& sound : relinked.sounds.all())
        content.sounds.edit(sound.id, [&](Sound& present) { present = sound; });
}

} // namespace

void reportMissingFiles(QWidget& window, Document& document, const Problems& problems)
{
    const QStringList missing = missingLinks(document.content());
    QStringList unread;
    for (const Problem& problem : problems) {
        if (problem.severity == Severity::Error && missing.contains(problem.file))
            unread.append(QDir::toNativeSeparators(problem.file));
    }
    if (!unread.isEmpty()) {
        const QString question =
            tr("“%1” uses files that are no longer there:\n\n%2\n\nTheir tuning is kept. Show where one "
               "of them is now, and those that moved with it are found too.");
        confirm(window, question.arg(document.name(), someOf(unread)),
                {.accept = tr("&Locate…"), .cancel = tr("&Not Now")}, [&] { locateMissingFiles(window, document); });
    } else if (!missing.isEmpty()) {
        announce(window, tr("Opened from the project's own copies, as the originals are not here: %1")
                             .arg(QDir::toNativeSeparators(missing.join(u", "))));
    } else if (!problems.empty()) {
        announce(window, tr("Opened with problems. %1").arg(problems.front().message()));
    }
}

void locateMissingFiles(QWidget& window, Document& document)
{
    const QStringList missing = missingLinks(document.content());
    if (missing.isEmpty())
        return;
    const QFileInfo first(missing[0]);
    const FileRequest request{first.suffix().isEmpty() ? QFileDialog::Directory : QFileDialog::ExistingFile,
                              tr("Locate %1").arg(first.fileName()), document.folder()};
    askForFiles(window, request, [&window, &document, missing](const QStringList& chosen) {
        const std::pair move = identify(missing, QFileInfo(chosen[0]));
        JobDialog::run(
            window, {tr("Reading…"), tr("That cannot take the place of %1.").arg(QFileInfo(move.first).fileName())},
            [move, content = document.snapshot()](Progress& progress) {
                return *relink(*content, move.first, move.second, &progress);
            },
            [&window, &document, count = missing.size()](const std::optional<Content>& relinked) {
                if (!relinked)
                    return;
                document.edit(tr("Locate Missing Files"), [&](Content& content) { takeRelinked(content, *relinked); });
                announce(
                    window,
                    tr("Found %1 of %2 missing files").arg(count - missingLinks(document.content()).size()).arg(count));
            });
    });
}

} // namespace sprout
