#include "gamecore/formats/write/Naming.h"

#include "gamecore/base/Tr.h"
#include "gamecore/formats/Import.h"
#include "gamecore/formats/Names.h"
#include "gamecore/formats/slicing/NameHints.h"

#include <QRegularExpression>
#include <ranges>

namespace sprout {
namespace {

bool isBareNumber(const QString& name)
{
    return std::ranges::all_of(name, [](QChar letter) { return letter.isDigit(); });
}

/// The name as the format spells it, which is no loss.
QString conventionalName(const QString& name, ExportFormat format)
{
    if (format == ExportFormat::Png)
        return withoutImageSuffix(name).replace(u'/', u'_');
    if (format != ExportFormat::LibGdx)
        return name;
    const auto [region, index] = gdxRegionOf(withoutImageSuffix(name));
    return index < 0 ? region : region + u'_' + QString::number(index);
}

QString legalName(const QString& name, ExportFormat format)
{
    switch (format) {
    case ExportFormat::Png: return safeFileName(name);
    case ExportFormat::Sparrow: return withoutLetters(name, {});
    case ExportFormat::LibGdx: {
        auto [region, index] = gdxRegionOf(name);
        region = withoutLetters(region, u":").trimmed();
        return conventionalName(
            (region.isEmpty() ? "_" : region) + (index < 0 ? QString() : u'_' + QString::number(index)), format);
    }
    default: return name;
    }
}

QStringList namesWithClips(const Sprite& sprite)
{
    const std::vector<Frame>& frames = sprite.atlas->frames;
    std::vector<const QString*> firstClip(frames.size(), &sprite.name);
    for (const Clip& clip : sprite.clips | std::views::reverse) {
        for (const Step& step : clip.steps)
            firstClip[std::size_t(step.frame)] = &clip.name;
    }
    // Padded, as some engines sort names by their letters.
    const qsizetype digits = QString::number(frames.size() - 1).size();
    QStringList names;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const QString& name = frames[i].name;
        names.append(isBareNumber(name) ? *firstClip[i] + u'_' + name.rightJustified(digits, u'0') : name);
    }
    return isSliced(sprite.source) ? withoutHints(names) : names;
}

} // namespace

QString withoutLetters(QString name, QStringView forbidden)
{
    const auto isForbidden = [&](QChar letter) {
        return letter.category() == QChar::Other_Control || letter.unicode() >= 0xfffe || forbidden.contains(letter);
    };
    std::ranges::replace_if(name, isForbidden, u'_');
    return name;
}

QString safeFileName(const QString& name)
{
    constexpr qsizetype mostBytes = 200;
    QString safe = withoutLetters(name.left(mostBytes), u"/\\:*?\"<>|").trimmed();
    while (safe.toUtf8().size() > mostBytes || (!safe.isEmpty() && safe.back().isHighSurrogate()))
        safe.chop(1);
    static const QRegularExpression reserved(R"(^(\.|$|(con|prn|aux|nul|com\d|lpt\d)(\.|$)))",
                                             QRegularExpression::CaseInsensitiveOption);
    return safe.contains(reserved) ? u'_' + safe : safe;
}

QString UniqueNames::take(const QString& wanted)
{
    const auto keyOf = [this](const QString& name) {
        return m_sensitivity == Qt::CaseSensitive ? name : name.normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    QString name = wanted;
    while (m_uses.contains(keyOf(name)))
        name = wanted + u'-' + QString::number(++m_uses[keyOf(wanted)]);
    m_uses.insert(keyOf(name), 1);
    return name;
}

QStringList exportedFrameNames(const Sprite& sprite, ExportFormat format, Problems& problems)
{
    UniqueNames unique(format == ExportFormat::Png ? Qt::CaseInsensitive : Qt::CaseSensitive);
    QStringList names = namesWithClips(sprite);
    for (int i = 0; i < names.size(); ++i) {
        const QString wanted = conventionalName(names[i], format);
        names[i] = unique.take(legalName(wanted, format));
        if (names[i] != wanted)
            problems.push_back(
                {.severity = Severity::Warning,
                 .cause = tr("is exported as \"%1\", as its own name is taken or cannot be written").arg(names[i]),
                 .place = tr("frame %1").arg(sprite.atlas->frames[std::size_t(i)].name),
                 .sprite = sprite.id,
                 .frame = i});
    }
    return names;
}

QStringList exportedClipNames(const Sprite& sprite)
{
    UniqueNames unique;
    QStringList names;
    for (const Clip& clip : sprite.clips)
        names.append(unique.take(clip.name.isEmpty() ? clip.id.toString() : clip.name));
    return names;
}

std::pair<QString, int> gdxRegionOf(const QString& name)
{
    constexpr qsizetype mostDigits = 6;
    const qsizetype bar = name.lastIndexOf(u'_');
    const QString digits = name.sliced(bar + 1);
    bool isNumber = false;
    const int index = digits.toInt(&isNumber);
    if (bar > 0 && isNumber && digits.size() <= mostDigits && isBareNumber(digits))
        return {name.first(bar), index};
    return {name, -1};
}

} // namespace sprout
