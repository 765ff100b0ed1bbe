#include "editor/files/ProjectFiles.h"

#include "editor/dialogs/JobDialog.h"
#include "editor/document/StatusBar.h"
#include "editor/files/MissingFiles.h"
#include "editor/files/RecentProjects.h"
#include "gamecore/base/Files.h"
#include "gamecore/base/FreeName.h"
#include "gamecore/project/BuiltIn.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QProcess>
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
            if (state == Qt::ApplicationActive)
                whenIdle(m_window, [this] { checkDisk(); });
        },
        Qt::QueuedConnection);
}

void ProjectFiles::resume(const QString& path)
{
    offerBack(std::make_shared<std::vector<LostWork>>(findLostWork()), path);
}

void ProjectFiles::offerBack(const std::shared_ptr<std::vector<LostWork>>& lost, const QString& path)
{
    if (lost->empty()) {
        // A last project that cannot be opened is not tried again.
        const QString last = lastProject();
        if (path.isEmpty())
            setLastProject({});
        if (!path.isEmpty() || !last.isEmpty())
            open(path.isEmpty() ? last : path);
        return;
    }
    const auto work = std::make_shared<LostWork>(std::move(lost->front()));
    lost->erase(lost->begin());
    const QString name =
        work->folder.isEmpty() ? tr("an untitled project") : tr("“%1”").arg(QDir(work->folder).dirName());
    const QString question = tr("Sprout Brawl stopped with unsaved changes to %1.\n\nThey were kept aside on %2.")
                                 .arg(name, QLocale().toString(work->time, QLocale::ShortFormat));
    const auto goOn = [=, this](bool isRecovered) {
        if (!isRecovered)
            offerBack(lost, path);
        else if (!path.isEmpty() && findProjectFolder(path) != m_document.folder())
            open(path);
    };
    ask(m_window, question, {tr("&Recover"), tr("&Discard"), tr("Ask &Later")}, [=, this](Answer answer) {
        if (answer == Answer::Discard)
            work->file.remove();
        answer == Answer::Accept ? recover(work, goOn) : goOn(false);
    });
}

void ProjectFiles::recover(const std::shared_ptr<LostWork>& work, const std::function<void(bool)>& done)
{
    const auto load = [work, builtIn = m_document.builtIn(), present = m_document.snapshot()](Progress& progress) {
        const Result<Project> saved =
            work->folder.isEmpty() ? Project{present} : loadProject(work->folder, builtIn, &progress);
        const Project lost =
            *attempt(work->file.path, [&] { return *projectFromText(work->text, builtIn, work->folder); });
        return std::pair(saved ? saved->content : present, lost.content);
    };
    JobDialog::run(m_window, {tr("Opening…"), tr("The changes cannot be recovered.")}, load,
                   [=, this](const std::optional<std::pair<ContentPtr, ContentPtr>>& savedAndLost) {
                       if (savedAndLost) {
                           start(savedAndLost->first, work->folder, work->fingerprint);
                           m_document.edit(tr("Recover Unsaved Changes"),
                                           [&](Content& content) { content = *savedAndLost->second; });
                           m_recovery.adopt(std::move(work->file));
                       }
                       done(savedAndLost.has_value());
                   });
}

void ProjectFiles::newProject(const Then& then)
{
    leave([=, this] {
        start(std::make_shared<const Content>(m_document.builtIn()), {}, {});
        then();
    });
}

void ProjectFiles::open(const QString& path, const Then& then)
{
    const QString folder = findProjectFolder(path);
    if (folder.isEmpty()) {
        const QString cause = QFileInfo::exists(path)
                                  ? tr("is not a project: a project is a folder with a project.json")
                                  : tr("has been moved or deleted");
        tell(m_window, tr("The project cannot be opened."), {.cause = cause, .file = path});
        return;
    }
    leave([=, this] {
        read(folder, [=, this](const Project& project, const QByteArray& fingerprint) {
            start(project.content, folder, fingerprint);
            reportMissingFiles(m_window, m_document, project.problems);
            then();
        });
    });
}

void ProjectFiles::start(const ContentPtr& content, const QString& folder, const QByteArray& fingerprint)
{
    m_fingerprint = fingerprint;
    m_inAssets.reset();
    m_document.open(content, folder);
    setLastProject(folder);
}

void ProjectFiles::chooseAndOpen()
{
    askForFiles(m_window,
                {QFileDialog::ExistingFile, tr("Open Project"), projectsPlace().path(),
                 tr("Sprout Brawl projects (project.json)")},
                [this](const QStringList& paths) { open(paths[0]); });
}

void ProjectFiles::save(const Then& then)
{
    if (m_document.folder().isEmpty())
        chooseAndSave(then);
    else if (!isChangedOnDisk())
        write(m_document.folder(), then);
    else
        offerOverwrite(
            m_document.folder(),
            tr("“%1” has been changed on disk by another program or window.\n\nOverwriting it loses those changes."),
            then);
}

void ProjectFiles::saveAs(const QString& folder, const Then& then)
{
    const QString place = QDir::cleanPath(QDir(folder).absolutePath());
    if (place == m_document.folder())
        save(then);
    else if (!QFileInfo::exists(projectFile(place)))
        write(place, then);
    else
        offerOverwrite(place, tr("“%1” already holds a project.\n\nOverwriting it cannot be undone."), then);
}

void ProjectFiles::chooseAndSave(const Then& then)
{
    const QDir place = projectsPlace();
    const QString name = freeName(m_document.folder().isEmpty() ? tr("My Brawl") : m_document.name(),
                                  [&place](const QString& each) { return place.exists(each); });
    askForFiles(m_window, {QFileDialog::AnyFile, tr("Save Project as a Folder"), place.filePath(name)},
                [=, this](const QStringList& paths) {
                    // Naming a project.json is the way to choose a folder that exists already.
                    const QString parent = QFileInfo(paths[0]).path();
                    saveAs(paths[0] == projectFile(parent) ? parent : paths[0], then);
                });
}

void ProjectFiles::revert(const Then& then)
{
    read(m_document.folder(), [=, this](const Project& project, const QByteArray& fingerprint) {
        m_fingerprint = fingerprint;
        m_document.edit(tr("Reload from Disk"), [&](Content& content) { content = *project.content; });
        m_document.undoStack().setClean();
        announce(m_window, tr("Reloaded “%1” from disk. Undo brings back what you had.").arg(m_document.name()));
        then();
    });
}

void ProjectFiles::writeToAssets(const QString& assetsFolder, const Then& then)
{
    const QString shown = QDir::toNativeSeparators(assetsFolder);
    const QString question =
        tr("Make your changes part of the built-in game?\n\nThey will be written into the projects in "
           "%1, and the next build will have them inside it.");
    const auto work = [assetsFolder, base = m_inAssets ? *m_inAssets : m_document.builtIn(),
                       content = m_document.snapshot()](Progress&) {
        writeBuiltInContent(base, *content, assetsFolder).orThrow();
        listResources(assetsFolder);
        return content;
    };
    confirm(m_window, question.arg(shown), {.discard = tr("&Write")}, [=, this] {
        JobDialog::run(m_window, {tr("Writing…"), tr("The built-in game cannot be written."), JobNotes::Unstoppable},
                       work, [=, this](const std::optional<ContentPtr>& written) {
                           if (!written)
                               return;
                           m_inAssets = *written;
                           announce(m_window, tr("Written to %1. Build again to ship it.").arg(shown));
                           then();
                       });
    });
}

void ProjectFiles::close(const Then& then)
{
    leave([=, this] {
        m_recovery.discard();
        then();
    });
}

void ProjectFiles::keepWorkAside()
{
    noticeLoss();
    m_recovery.flush();
}

void ProjectFiles::checkDisk()
{
    noticeLoss();
    const QByteArray found = fingerprintOf(m_document.folder());
    if (!isChangedOnDisk() || found == m_noticed)
        return;
    m_noticed = found;
    if (m_document.isModified())
        announce(m_window, tr("“%1” has changed on disk. File > Reload from Disk takes it up.").arg(m_document.name()));
    else
        revert([this] { m_noticed.clear(); });
}

void ProjectFiles::noticeLoss()
{
    if (m_document.isModified() || m_document.folder().isEmpty() || QFileInfo::exists(projectFile(m_document.folder())))
        return;
    m_document.undoStack().resetClean();
    announce(m_window, tr("“%1” is no longer on disk. Save to keep it.").arg(m_document.name()));
}

void ProjectFiles::leave(const Then& then)
{
    noticeLoss();
    if (!m_document.isModified()) {
        then();
        return;
    }
    ask(m_window, tr("Save the changes to “%1”?\n\nIf you do not, they will be lost.").arg(m_document.name()),
        {tr("&Save"), tr("&Discard")}, [=, this](Answer answer) {
            // What is edited while it saves is asked about in its turn.
            if (answer == Answer::Accept)
                save([=, this] { leave(then); });
            else if (answer == Answer::Discard)
                then();
        });
}

void ProjectFiles::read(const QString& folder, const Opened& opened)
{
    JobDialog::run(
        m_window, {tr("Opening…"), tr("The project cannot be opened.")},
        [folder, builtIn = m_document.builtIn()](Progress& progress) {
            return *loadProject(folder, builtIn, &progress);
        },
        [opened, fingerprint = fingerprintOf(folder)](const std::optional<Project>& project) {
            if (project)
                opened(*project, fingerprint);
        });
}

void ProjectFiles::offerOverwrite(const QString& folder, const QString& warning, const Then& then)
{
    ask(m_window, warning.arg(QDir(folder).dirName()), {tr("Save &Elsewhere…"), tr("&Overwrite")},
        [=, this](Answer answer) {
            if (answer == Answer::Accept)
                chooseAndSave(then);
            else if (answer == Answer::Discard)
                write(folder, then);
        });
}

void ProjectFiles::write(const QString& folder, const Then& then)
{
    using Saved = Result<std::shared_ptr<ProjectMove>>;
    const QString former = m_document.folder();
    const bool wasGone = former == folder && !QFileInfo::exists(projectFile(folder));
    const ContentPtr content = m_document.snapshot();
    const auto work = [=, builtIn = m_document.builtIn()](Progress&) -> Saved {
        const auto move =
            former.isEmpty() || former == folder ? nullptr : std::make_shared<ProjectMove>(*content, former, folder);
        const Result<> written = saveProject(folder, *(move ? move->appliedTo(content) : content), builtIn);
        return written ? Saved(move) : written.problem();
    };
    const QString failure =
        tr("The project cannot be saved. Your changes are still open, and what was saved before is unharmed.");
    JobDialog::run(
        m_window, {tr("Saving…"), failure, JobNotes::Unstoppable}, work, [=, this](const std::optional<Saved>& saved) {
            if (saved && !*saved)
                confirm(m_window, failure + "\n\n" + saved->problem().message(), {tr("Save &Elsewhere…")},
                        [=, this] { chooseAndSave(then); });
            if (!saved || !*saved)
                return;
            const bool isOutrun = m_document.snapshot() != content;
            if (const std::shared_ptr<ProjectMove>& move = **saved)
                m_document.follow(*move);
            m_fingerprint = fingerprintOf(folder);
            m_document.markSaved(folder);
            if (isOutrun)
                m_document.undoStack().resetClean();
            setLastProject(folder);
            m_exporter.exportAll(former, [=, this](const QString& exports) {
                const QString saving = (wasGone ? tr("Saved %1 anew, as it had been moved or deleted") : tr("Saved %1"))
                                           .arg(QDir::toNativeSeparators(folder));
                announce(m_window, exports.isEmpty() ? saving : tr("%1, and %2").arg(saving, exports));
                then();
            });
        });
}

bool ProjectFiles::isChangedOnDisk() const
{
    const QByteArray found = fingerprintOf(m_document.folder());
    return !found.isEmpty() && found != m_fingerprint;
}

} // namespace sprout
