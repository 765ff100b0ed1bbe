#include "gamecore/formats/slicing/NameHints.h"

#include <QRegularExpression>
#include <QSet>

namespace sprout {
namespace {

const QRegularExpression& hintPattern()
{
    static const QRegularExpression pattern(
        R"([ _-]*[(\[]?(?:(?<!\d)(?<width>\d{1,4}) ?[x×] ?(?<height>\d{1,4})(?: ?px)?|(?<![a-z])strip ?(?<count>\d{1,4}))"
        R"(|(?<!\d)(?<frames>\d{1,4})[ _-]?frames|@\dx)(?![a-z\d])[)\]]?)",
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

} // namespace

NameHints hintsIn(const QString& name)
{
    NameHints hints;
    for (const QRegularExpressionMatch& hint : hintPattern().globalMatch(name)) {
        if (hint.hasCaptured(u"width"))
            hints.cell = {hint.captured(u"width").toInt(), hint.captured(u"height").toInt()};
        else if (const int count = (hint.captured(u"count") + hint.captured(u"frames")).toInt(); count > 0)
            hints.count = count;
    }
    return hints;
}

QString withoutHints(const QString& name)
{
    const qsizetype start = name.lastIndexOf(u'/') + 1;
    QString rest = name.sliced(start).remove(hintPattern());
    while (rest.size() < name.size() - start && !rest.isEmpty() && QStringView(u" _-").contains(rest.front()))
        rest.remove(0, 1);
    return rest.isEmpty() ? name : name.first(start) + rest;
}

QStringList withoutHints(const QStringList& names)
{
    QStringList plain;
    for (const QString& name : names)
        plain.append(withoutHints(name));
    return QSet(plain.begin(), plain.end()).size() == QSet(names.begin(), names.end()).size() ? plain : names;
}

} // namespace sprout
