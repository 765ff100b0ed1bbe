#include "gamecore/base/Problem.h"

#include <QStringList>

namespace sprout {

QString Problem::message() const
{
    QStringList parts{file, place, cause};
    parts.removeAll(QString());
    return parts.join(u": ");
}

void fail(const QString& cause, const QString& place)
{
    throw Problem{.cause = cause, .place = place};
}

} // namespace sprout
