#pragma once

#include <QStringList>

namespace sprout {

/// Project folders, the latest first.
QStringList recentProjects();
void forgetRecentProjects();

/// The project to come back to at the next start; empty for the original game.
QString lastProject();
/// Also puts a project at the head of the recent ones.
void setLastProject(const QString& folder);

} // namespace sprout
