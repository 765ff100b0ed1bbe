#include "gamecore/base/Problem.h"

#include "gamecore/base/Tr.h"

#include <QStringList>

namespace sprout {

QString Problem::message() const
{
    QStringList parts{file, place, cause};
    parts.removeAll(QString());
    return parts.join(u": ");
}

Problem outOfMemory(const QString& file)
{
    return {.cause = tr("there is not enough memory for it"), .file = file};
}

void fail(const QString& cause, const QString& place)
{
    throw Problem{.cause = cause, .place = place};
}

} // namespace sprout
