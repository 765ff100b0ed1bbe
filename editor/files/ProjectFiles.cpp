#include "editor/files/ProjectFiles.h"

#include "editor/Dialogs.h"
#include "editor/FreeName.h"
#include "editor/StatusBar.h"
#include "editor/files/RecentProjects.h"
#include "editor/theme/Theme.h"
#include "gamecore/base/Files.h"
#include "gamecore/project/BuiltIn.h"
#include "gamecore/project/Links.h"
#include "gamecore/project/Relink.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QFileDialog>
#include <QProcess>
#include <QScopedValueRollback>
#include <QStandardPaths>

namespace sprout {
namespace {

/// Empty if the folder has no project file.
QByteArray fingerprintOf(const QString& folder)
{
    if (folder.isEmpty() || !QFileInfo::exists(projectFile(folder)))
        return {};
    const Result<QByteArray> bytes = readFile(projectFile(folder));
    return bytes ? QCryptographicHash::hash(*bytes, QCryptographicHash::Sha1).toHex() : "unreadable";
}

/// Where a file dialog starts: beside the latest project.
QDir projectsPlace()
{
    const QString beside = QFileInfo(recentProjects().value(0)).path();
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    for (const QString& place : {beside, documents}) {
        if (QDir::isAbsolutePath(place) && QFileInfo(place).isDir())
            return place;
    }
    return QDir::home();
}

/// One of `missing`, and where the user says it is now; empty if cancelled.
std::pair<QString, QString> askWhereItIs(QWidget& window, const QStringList& missing, const QString& start)
{
    if (missing.isEmpty())
        return {};
    applyTheme();
    const QFileInfo first(missing[0]);
    const QString title = ProjectFiles::tr("Locate %1").arg(first.fileName());
    const QFileInfo chosen(first.suffix().isEmpty() ? QFileDialog::getExistingDirectory(&window, title, start)
                                                    : QFileDialog::getOpenFileName(&window, title, start));
    if (chosen.filePath().isEmpty())
        return {};
    // Any of them will do, and so will a neighbour, such as a sheet's picture or the folder above.
    for (const QDir& folder : {chosen.dir(), QDir(chosen.filePath())}) {
        for (const QString& path : missing) {
            if (const QString there = folder.filePath(QFileInfo(path).fileName()); isPresent(there))
                return {path, there};
        }
    }
    return {missing[0], chosen.filePath()};
}

/// Has the checkout add newly copied art to its resources, without which the next build would lack it.
void listResources(const QString& assetsFolder)
{
    const QString script = QDir::cleanPath(assetsFolder + "/../scripts/list-resources");
    if (QFileInfo::exists(script) && QProcess::execute(script) != 0)
        fail(ProjectFiles::tr("was written, but %1 failed; run it before building").arg(script));
}

} // namespace

ProjectFiles::ProjectFiles(Document& document, QWidget& window) : m_document(document), m_window(window)
{
    connect(&m_recovery, &Recovery::failed, this, [this](const QString& message) { announce(m_window, message); });
    connect(
        qApp, &QGuiApplication::applicationStateChanged, this,
        [this](Qt::ApplicationState state) {
            if (state == Qt::ApplicationActive && !QApplication::activeModalWidget())
                checkDisk();
        },
        Qt::QueuedConnection);
}

void ProjectFiles::resume(const QString& path)
{
    for (LostWork& work : findLostWork()) {
        if (recover(work)) {
            if (!path.isEmpty() && findProjectFolder(path) != m_document.folder())
                open(path);
            return;
        }
    }
    if (!path.isEmpty())
        open(path);
    else if (const QString last = lastProject(); !last.isEmpty() && !open(last))
        setLastProject({});
}

bool ProjectFiles::recover(LostWork& work)
{
    const QString name =
        work.folder.isEmpty() ? tr("an untitled project") : tr("“%1”").arg(QDir(work.folder).dirName());
    const Answer answer = ask(m_window,
                              tr("Sprout Brawl stopped with unsaved changes to %1.\n\nThey were kept aside on %2.")
                                  .arg(name, QLocale().toString(work.time, QLocale::ShortFormat)),
                              {.accept = tr("&Recover"), .discard = tr("&Discard"), .cancel = tr("Ask &Later")});
    if (answer == Answer::Discard)
        QFile::remove(work.file.path);
    if (answer != Answer::Accept)
        return false;

    Project saved{m_document.snapshot()};
    const std::optional<Project> lost = read(tr("The changes cannot be recovered."), [&](Progress& progress) {
        if (!work.folder.isEmpty()) {
            if (const Result<Project> loaded = loadProject(work.folder, m_document.builtIn(), &progress))
                saved = *loaded;
        }
        return attempt(work.file.path, [&] { return *projectFromText(work.text, m_document.builtIn(), work.folder); });
    });
    if (!lost)
        return false;
    start(saved.content, work.folder, work.fingerprint);
    m_document.edit(tr("Recover Unsaved Changes"), [&](Content& content) { content = *lost->content; });
    m_recovery.adopt(std::move(work.file));
    return true;
}

bool ProjectFiles::newProject()
{
    if (!mayLeave())
        return false;
    start(std::make_shared<const Content>(m_document.builtIn()), {}, {});
    return true;
}

bool ProjectFiles::open(const QString& path)
{
    const QString folder = findProjectFolder(path);
    if (folder.isEmpty()) {
        const QString cause = QFileInfo::exists(path)
                                  ? tr("is not a project: a project is a folder with a project.json")
                                  : tr("has been moved or deleted");
        tell(m_window, tr("The project cannot be opened."), {.cause = cause, .file = path});
        return false;
    }
    if (!mayLeave())
        return false;
    const QByteArray fingerprint = fingerprintOf(folder);
    const std::optional<Project> project = readFolder(folder);
    if (!project)
        return false;
    start(project->content, folder, fingerprint);
    reportOpening(*project);
    return true;
}

void ProjectFiles::start(const ContentPtr& content, const QString& folder, const QByteArray& fingerprint)
{
    m_fingerprint = fingerprint;
    m_inAssets.reset();
    m_document.open(content, folder);
    setLastProject(folder);
}

void ProjectFiles::reportOpening(const Project& project)
{
    const QStringList missing = missingLinks(*project.content);
    QStringList unread;
    for (const Problem& problem : project.problems) {
        if (problem.severity == Severity::Error && missing.contains(problem.file))
            unread.append(QDir::toNativeSeparators(problem.file));
    }
    if (!unread.isEmpty()) {
        const QString question =
            tr("“%1” uses files that are no longer there:\n\n%2\n\nTheir tuning is kept. Show where one "
               "of them is now, and those that moved with it are found too.");
        if (ask(m_window, question.arg(m_document.name(), someOf(unread)),
                {.accept = tr("&Locate…"), .cancel = tr("&Not Now")}) == Answer::Accept)
            locateMissingFiles();
    } else if (!missing.isEmpty()) {
        announce(m_window, tr("Opened from the project's own copies, as the originals are not here: %1")
                               .arg(QDir::toNativeSeparators(missing.join(u", "))));
    } else if (!project.problems.empty()) {
        announce(m_window, tr("Opened with problems. %1").arg(project.problems.front().message()));
    }
}

bool ProjectFiles::locateMissingFiles()
{
    const QStringList missing = missingLinks(m_document.content());
    const auto [lost, found] = askWhereItIs(m_window, missing, m_document.folder());
    if (found.isEmpty())
        return false;
    Result<Content> relinked;
    if (!wait(tr("Reading…"), true, [&, content = m_document.snapshot(), from = lost, to = found](Progress& progress) {
            relinked = relink(*content, from, to, &progress);
        }))
        return false;
    if (!relinked) {
        tell(m_window, tr("That cannot take the place of %1.").arg(QFileInfo(lost).fileName()), relinked.problem());
        return false;
    }
    m_document.edit(tr("Locate Missing Files"), [&](Content& content) {
        for (const Sprite& sprite : relinked->sprites.all())
            content.sprites.put(sprite);
        for (const Sound& sound : relinked->sounds.all())
            content.sounds.put(sound);
    });
    announce(m_window, tr("Found %1 of %2 missing files")
                           .arg(missing.size() - missingLinks(m_document.content()).size())
                           .arg(missing.size()));
    return true;
}

bool ProjectFiles::chooseAndOpen()
{
    applyTheme();
    const QString path = QFileDialog::getOpenFileName(&m_window, tr("Open Project"), projectsPlace().path(),
                                                      tr("Sprout Brawl projects (project.json)"));
    return !path.isEmpty() && open(path);
}

bool ProjectFiles::save()
{
    if (m_document.folder().isEmpty())
        return chooseAndSave();
    if (!isChangedOnDisk())
        return write(m_document.folder());
    return offerOverwrite(m_document.folder(), tr("“%1” has been changed on disk by another program or window.\n\n"
                                                  "Overwriting it loses those changes."));
}

bool ProjectFiles::saveAs(const QString& folder)
{
    const QString place = QDir::cleanPath(QDir(folder).absolutePath());
    if (place == m_document.folder())
        return save();
    if (!QFileInfo::exists(projectFile(place)))
        return write(place);
    return offerOverwrite(place, tr("“%1” already holds a project.\n\nOverwriting it cannot be undone."));
}

bool ProjectFiles::chooseAndSave()
{
    applyTheme();
    const QDir place = projectsPlace();
    const QString name = freeName(m_document.folder().isEmpty() ? tr("My Brawl") : m_document.name(),
                                  [&place](const QString& each) { return place.exists(each); });
    const QString path = QFileDialog::getSaveFileName(&m_window, tr("Save Project as a Folder"), place.filePath(name),
                                                      {}, nullptr, QFileDialog::DontConfirmOverwrite);
    // Naming a project.json is the way to choose a folder that exists already.
    const QString parent = QFileInfo(path).path();
    return !path.isEmpty() && saveAs(path == projectFile(parent) ? parent : path);
}

bool ProjectFiles::revert()
{
    const QString folder = m_document.folder();
    const QByteArray fingerprint = fingerprintOf(folder);
    const std::optional<Project> project = readFolder(folder);
    if (!project)
        return false;
    m_fingerprint = fingerprint;
    m_document.edit(tr("Reload from Disk"), [&](Content& content) { content = *project->content; });
    m_document.undoStack().setClean();
    announce(m_window, tr("Reloaded “%1” from disk. Undo brings back what you had.").arg(m_document.name()));
    return true;
}

bool ProjectFiles::writeToAssets(const QString& assetsFolder)
{
    const QString question =
        tr("Make your changes part of the built-in game?\n\nThey will be written into the projects in "
           "%1, and the next build will have them inside it.");
    if (ask(m_window, question.arg(QDir::toNativeSeparators(assetsFolder)), {.discard = tr("&Write")}) ==
        Answer::Cancel)
        return false;
    Result<> outcome;
    wait(tr("Writing…"), false, [&, content = m_document.snapshot()](Progress&) {
        outcome = attempt(assetsFolder, [&] {
            *writeBuiltInContent(m_inAssets ? *m_inAssets : m_document.builtIn(), *content, assetsFolder);
            m_inAssets = content;
            listResources(assetsFolder);
        });
    });
    if (outcome)
        announce(m_window, tr("Written to %1. Build again to ship it.").arg(QDir::toNativeSeparators(assetsFolder)));
    else
        tell(m_window, tr("The built-in game cannot be written."), outcome.problem());
    return bool(outcome);
}

bool ProjectFiles::close()
{
    if (!mayLeave())
        return false;
    m_recovery.discard();
    return true;
}

void ProjectFiles::keepWorkAside()
{
    noticeLoss();
    m_recovery.flush();
}

void ProjectFiles::checkDisk()
{
    if (m_busy)
        return;
    noticeLoss();
    if (!isChangedOnDisk())
        return;
    if (const QByteArray found = fingerprintOf(m_document.folder()); std::exchange(m_noticed, found) == found)
        return;
    if (m_document.isModified())
        announce(m_window, tr("“%1” has changed on disk. File > Reload from Disk takes it up.").arg(m_document.name()));
    else if (revert())
        m_noticed.clear();
}

void ProjectFiles::noticeLoss()
{
    if (m_document.isModified() || m_document.folder().isEmpty() || QFileInfo::exists(projectFile(m_document.folder())))
        return;
    m_document.undoStack().resetClean();
    announce(m_window, tr("“%1” is no longer on disk. Save to keep it.").arg(m_document.name()));
}

bool ProjectFiles::mayLeave()
{
    if (m_busy)
        return false;
    noticeLoss();
    if (!m_document.isModified())
        return true;
    const Answer answer =
        ask(m_window, tr("Save the changes to “%1”?\n\nIf you do not, they will be lost.").arg(m_document.name()),
            {.accept = tr("&Save"), .discard = tr("&Discard")});
    return answer == Answer::Accept ? save() : answer == Answer::Discard;
}

std::optional<Project> ProjectFiles::read(const QString& failure, const std::function<Result<Project>(Progress&)>& load)
{
    Result<Project> project;
    if (!wait(tr("Opening…"), true, [&](Progress& progress) { project = load(progress); }))
        return {};
    if (project)
        return *project;
    tell(m_window, failure, project.problem());
    return {};
}

std::optional<Project> ProjectFiles::readFolder(const QString& folder)
{
    return read(tr("The project cannot be opened."),
                [&](Progress& progress) { return loadProject(folder, m_document.builtIn(), &progress); });
}

bool ProjectFiles::offerOverwrite(const QString& folder, const QString& warning)
{
    const Answer answer = ask(m_window, warning.arg(QDir(folder).dirName()),
                              {.accept = tr("Save &Elsewhere…"), .discard = tr("&Overwrite")});
    return answer == Answer::Accept ? chooseAndSave() : answer == Answer::Discard && write(folder);
}

bool ProjectFiles::write(const QString& folder)
{
    Result<> outcome;
    const int step = m_document.undoStack().index();
    const QString former = m_document.folder();
    std::optional<ProjectMove> move;
    wait(tr("Saving…"), false, [&, content = m_document.snapshot()](Progress&) {
        if (!former.isEmpty() && former != folder)
            move.emplace(*content, former, folder);
        outcome = saveProject(folder, *(move ? move->appliedTo(content) : content), m_document.builtIn());
    });
    if (!outcome) {
        const Answer answer =
            ask(m_window,
                tr("The project cannot be saved. Your changes are still open, and what was saved before "
                   "is unharmed.\n\n%1")
                    .arg(outcome.problem().message()),
                {.accept = tr("Save &Elsewhere…")});
        return answer == Answer::Accept && chooseAndSave();
    }
    m_fingerprint = fingerprintOf(folder);
    if (move)
        m_document.follow(*move);
    m_document.markSaved(folder);
    if (m_document.undoStack().index() != step) // An import finished meanwhile.
        m_document.undoStack().resetClean();
    setLastProject(folder);
    const QScopedValueRollback busy(m_busy, true);
    const QString exports = m_exporter.exportAll(former);
    announce(m_window, exports.isEmpty() ? tr("Saved %1").arg(QDir::toNativeSeparators(projectFile(folder)))
                                         : tr("Saved, and %1").arg(exports));
    return true;
}

bool ProjectFiles::wait(const QString& label, bool cancellable, const std::function<void(Progress&)>& job)
{
    const QScopedValueRollback busy(m_busy, true);
    return waitFor(m_window, label, cancellable, job);
}

bool ProjectFiles::isChangedOnDisk() const
{
    const QByteArray found = fingerprintOf(m_document.folder());
    return !found.isEmpty() && found != m_fingerprint;
}

} // namespace sprout
