#include "editor/files/FileMenu.h"

#include "editor/dialogs/JobDialog.h"
#include "editor/files/MissingFiles.h"
#include "editor/files/ProjectFiles.h"
#include "editor/files/RecentProjects.h"
#include "editor/theme/Controls.h"
#include "gamecore/project/Relink.h"

#include <QCoreApplication>
#include <QDir>

namespace sprout {
namespace {

/// The assets/ of the checkout that the program was built in and still runs from; otherwise empty.
QString checkoutAssets()
{
    QDir folder(QCoreApplication::applicationDirPath());
    for (int level = 0; level < 2 && folder.cdUp(); ++level) {
        if (folder.exists("resources.qrc") && folder.exists("gamecore") && folder.exists("assets"))
            return folder.filePath("assets");
    }
    return {};
}

void listRecentProjects(QWidget& window, QMenu& menu, ProjectFiles& files)
{
    menu.clear();
    for (const QString& folder : recentProjects()) {
        menu.addAction(withoutMnemonics(QDir::toNativeSeparators(folder)), &files,
                       [&window, &files, folder] { whenIdle(window, [&files, folder] { files.open(folder); }); });
    }
    const bool any = !menu.isEmpty();
    menu.addSeparator();
    menu.addAction(FileMenu::tr("&Clear List"), &menu, forgetRecentProjects)->setEnabled(any);
}

} // namespace

FileMenu::FileMenu(QWidget& window, ProjectFiles& files, const QList<QAction*>& transfers) : QMenu(tr("&File"), &window)
{
    const auto add = [&](std::optional<Icon> picture, const QString& text, const QKeySequence& shortcut,
                         const Then& command) {
        QAction* action = makeCommand(window, picture, text, shortcut, command);
        addAction(action);
        return action;
    };
    add(Icon::New, tr("&New"), QKeySequence::New, [&files] { files.newProject(); });
    add(Icon::Open, tr("&Open…"), QKeySequence::Open, [&files] { files.chooseAndOpen(); });
    QMenu* recent = addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this,
            [&window, recent, &files] { listRecentProjects(window, *recent, files); });
    QAction* revert = add(Icon::Reload, tr("Re&load from Disk"), {}, [&files] { files.revert(); });
    QAction* locate = add({}, tr("Locate &Missing Files…"), {}, [&] { locateMissingFiles(window, files.document()); });
    connect(this, &QMenu::aboutToShow, this, [revert, locate, &files] {
        revert->setEnabled(!files.document().folder().isEmpty());
        locate->setEnabled(!missingLinks(files.document().content()).isEmpty());
    });
    addSeparator();
    m_save = add(Icon::Save, tr("&Save"), QKeySequence::Save, [&files] { files.save(); });
    add({}, tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [&files] { files.chooseAndSave(); });
    addSeparator();
    addActions(transfers);
    addSeparator();
    if (const QString assets = checkoutAssets(); !assets.isEmpty()) {
        addMenu(tr("&Developer"))->addAction(tr("&Write to Built-in Assets…"), this, [&files, assets] {
            files.writeToAssets(assets);
        });
        addSeparator();
    }
    add({}, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [&window] { window.close(); });
}

} // namespace sprout
