#include "editor/files/RecentProjects.h"

#include <QSettings>

namespace sprout {
namespace {

constexpr auto recentSetting = "projects/recent";
constexpr auto lastSetting = "projects/last";
constexpr int mostRecentProjects = 9;

} // namespace

QStringList recentProjects()
{
    return QSettings().value(recentSetting).toStringList();
}

void forgetRecentProjects()
{
    QSettings().remove(recentSetting);
}

QString lastProject()
{
    return QSettings().value(lastSetting).toString();
}

void setLastProject(const QString& folder)
{
    QSettings settings;
    settings.setValue(lastSetting, folder);
    if (folder.isEmpty())
        return;
    QStringList recent = QStringList(folder) + recentProjects();
    recent.removeDuplicates();
    settings.setValue(recentSetting, recent.mid(0, mostRecentProjects));
}

} // namespace sprout
