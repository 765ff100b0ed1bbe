#include "editor/exporting/SaveExporter.h"

#include "editor/Dialogs.h"
#include "editor/exporting/Exporting.h"
#include "gamecore/base/Files.h"

#include <QDir>
#include <QSettings>

namespace sprout {

namespace {

constexpr auto allowedExportsSetting = "export/allowed";

QString exportPermit(const QString& projectFolder, const QString& folder)
{
    return projectFolder + u'\n' + resolvedPath(folder);
}

QStringList exportPermits()
{
    return QSettings().value(allowedExportsSetting).toStringList();
}

} // namespace

void allowExports(const QString& projectFolder, const QString& folder)
{
    if (const QString permit = exportPermit(projectFolder, folder); !exportPermits().contains(permit))
        QSettings().setValue(allowedExportsSetting, exportPermits() << permit);
}

bool SaveExporter::mayWriteTo(const QString& folder, const QString& formerFolder)
{
    const QString project = m_document.folder();
    if (isWithin(resolvedPath(folder), resolvedPath(project)))
        return true;
    if (m_refused.contains(exportPermit(project, folder)))
        return false;
    const QString question =
        tr("Each time it is saved, “%1” exports to a folder outside the project:\n\n%2\n\nAllow that?")
            .arg(m_document.name(), QDir::toNativeSeparators(resolvedPath(folder)));
    const QStringList permits = exportPermits();
    const bool isAllowed =
        permits.contains(exportPermit(project, folder)) || permits.contains(exportPermit(formerFolder, folder)) ||
        ask(m_window, question, {.discard = tr("&Allow"), .cancel = tr("&Not Now")}) != Answer::Cancel;
    if (isAllowed)
        allowExports(project, folder);
    else
        m_refused.insert(exportPermit(project, folder));
    return isAllowed;
}

QString SaveExporter::exportAll(const QString& formerFolder)
{
    QStringList news;
    const ContentPtr content = m_document.snapshot();
    for (const Sprite& sprite : content->sprites.all()) {
        if (!sprite.exportOnSave)
            continue;
        std::optional<QStringList> warnings;
        if (mayWriteTo(sprite.exportOnSave->folder, formerFolder))
            warnings = exportSprite(m_window, m_document, sprite.id, *sprite.exportOnSave);
        news.append((!warnings             ? tr("did not export %1")
                     : warnings->isEmpty() ? tr("exported %1")
                                           : tr("exported %1 with warnings"))
                        .arg(sprite.name));
        if (!warnings)
            continue;
        warnings->removeIf([&](const QString& warning) { return m_warned.contains(sprite.name + warning); });
        for (const QString& warning : std::as_const(*warnings))
            m_warned.insert(sprite.name + warning);
        showExportWarnings(m_window, sprite.name, *warnings);
    }
    return news.join(u", ");
}

} // namespace sprout
