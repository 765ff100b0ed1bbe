#pragma once

#include <QString>

namespace sprout {

/// `wanted`, or if `isTaken` says so the first of "wanted 2", "wanted 3" and so on that is not.
QString freeName(const QString& wanted, const auto& isTaken)
{
    QString name = wanted;
    for (int number = 2; isTaken(name); ++number)
        name = wanted + u' ' + QString::number(number);
    return name;
}

} // namespace sprout
