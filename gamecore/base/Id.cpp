#include "gamecore/base/Id.h"

namespace sprout {
namespace {

bool isIdLetter(QChar letter)
{
    return (letter >= u'a' && letter <= u'z') || (letter >= u'0' && letter <= u'9') || letter == u'-';
}

} // namespace

std::optional<Id> Id::parse(QStringView text)
{
    if (std::size_t(text.size()) > capacity || !std::ranges::all_of(text, isIdLetter))
        return std::nullopt;
    Id id;
    std::ranges::transform(text, id.m_letters.begin(), &QChar::toLatin1);
    return id;
}

Id Id::fromName(QStringView name, const std::function<bool(Id)>& isTaken)
{
    QString stem = name.toString().normalized(QString::NormalizationForm_KD).toLower();
    stem.removeIf([](QChar letter) { return letter.isMark(); });
    std::ranges::replace_if(stem, std::not_fn(isIdLetter), u' ');
    stem = stem.simplified().replace(u' ', u'-');
    if (stem.isEmpty())
        stem = QStringLiteral("item");
    for (int number = 1;; ++number) {
        const QString suffix = number > 1 ? u'-' + QString::number(number) : QString();
        const Id id = *parse(QString(stem.left(qsizetype(capacity) - suffix.size()) + suffix));
        if (!isTaken || !isTaken(id))
            return id;
    }
}

QString Id::toString() const
{
    return QString::fromLatin1(m_letters.data(), std::ranges::find(m_letters, 0) - m_letters.begin());
}

} // namespace sprout
