#include "app/view/PhysicalKey.h"

namespace sprout {

Qt::Key physicalKey(const QKeyEvent& event)
{
#ifdef Q_OS_LINUX
    // The rows of the main block, by the XKB code of their first key.
    using namespace std::string_view_literals;
    constexpr std::array<std::pair<quint32, std::string_view>, 4> rows{
        {{10, "1234567890-="sv}, {24, "QWERTYUIOP[]"sv}, {38, "ASDFGHJKL;'`"sv}, {51, "\\ZXCVBNM,./"sv}}};
    for (const auto& [first, keys] : rows) {
        if (const quint32 column = event.nativeScanCode() - first; column < keys.size())
            return Qt::Key(keys[column]);
    }
#endif
    return Qt::Key(event.key());
}

} // namespace sprout
