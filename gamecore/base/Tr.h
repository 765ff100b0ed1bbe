#pragma once

#include <QCoreApplication>

namespace sprout {

/// tr() for code outside a QObject.
inline QString tr(const char* text)
{
    return QCoreApplication::translate("sprout", text);
}

} // namespace sprout
