#include "gamecore/input/Key.h"

#include "gamecore/base/Tr.h"

#include <QKeySequence>

namespace sprout {

QString Key::label() const
{
    if (device != keyboard) {
        static const QStringList names{"A",  "B",  "X",  "Y", tr("Back"), tr("Start"), "LB",
                                       "RB", "LT", "RT", "↑", "↓",        "←",         "→"};
        return names.value(code);
    }
    switch (code) {
    case Qt::Key_Left: return QStringLiteral("←");
    case Qt::Key_Up: return QStringLiteral("↑");
    case Qt::Key_Right: return QStringLiteral("→");
    case Qt::Key_Down: return QStringLiteral("↓");
    case Qt::Key_Shift: return tr("Shift");
    case Qt::Key_Control: return tr("Ctrl");
    case Qt::Key_Alt: return tr("Alt");
    default: return QKeySequence(code).toString(QKeySequence::NativeText);
    }
}

} // namespace sprout
