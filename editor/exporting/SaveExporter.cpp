#include "editor/exporting/SaveExporter.h"

#include "editor/dialogs/Dialogs.h"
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

void SaveExporter::askToWriteTo(const QString& folder, const std::function<void(bool)>& answered)
{
    const QString project = m_document.folder();
    const QString permit = exportPermit(project, folder);
    if (exportPermits().contains(exportPermit(m_formerFolder, folder)))
        allowExports(project, folder);
    const bool isAllowed = isWithin(resolvedPath(folder), resolvedPath(project)) || exportPermits().contains(permit);
    if (isAllowed || m_refused.contains(permit))
        return answered(isAllowed);
    const QString question =
        tr("Each time it is saved, “%1” exports to a folder outside the project:\n\n%2\n\nAllow that?");
    ask(m_window, question.arg(m_document.name(), QDir::toNativeSeparators(resolvedPath(folder))),
        {.discard = tr("&Allow"), .cancel = tr("&Not Now")}, [=, this](Answer answer) {
            if (answer == Answer::Cancel)
                m_refused.insert(permit);
            else
                allowExports(project, folder);
            answered(answer != Answer::Cancel);
        });
}

void SaveExporter::exportOne(const Sprite& sprite, const std::function<void(const QString&)>& done)
{
    const auto report = [this, name = sprite.name, done](ExportWarnings warnings) {
        if (!warnings)
            return done(tr("did not export %1").arg(name));
        const QString news = (warnings->isEmpty() ? tr("exported %1") : tr("exported %1 with warnings")).arg(name);
        warnings->removeIf([&](const QString& warning) { return m_warned.contains(name + warning); });
        for (const QString& warning : std::as_const(*warnings))
            m_warned.insert(name + warning);
        showExportWarnings(m_window, name, *warnings, [done, news] { done(news); });
    };
    askToWriteTo(sprite.exportOnSave->folder,
                 [this, id = sprite.id, plan = *sprite.exportOnSave, report](bool isAllowed) {
                     isAllowed ? exportSprite(m_window, m_document, id, plan, report) : report({});
                 });
}

void SaveExporter::exportAll(const QString& formerFolder, const std::function<void(const QString&)>& done)
{
    m_formerFolder = formerFolder;
    const ContentPtr content = m_document.snapshot();
    const auto news = std::make_shared<QStringList>();
    inTurn(
        content->sprites.size(),
        [=, this](std::size_t index, const Then& next) {
            const Sprite& sprite = content->sprites.all()[std::ptrdiff_t(index)];
            if (!sprite.exportOnSave)
                return next();
            exportOne(sprite, [=](const QString& outcome) {
                news->append(outcome);
                next();
            });
        },
        [=] { done(news->join(u", ")); });
}

} // namespace sprout
