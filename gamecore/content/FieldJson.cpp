#include "gamecore/content/FieldJson.h"

#include "gamecore/base/Tr.h"
#include "gamecore/content/ListField.h"

namespace sprout {

Json fieldToJson(const FieldInfo& field, const QVariant& value)
{
    const auto inRange = [&] { return std::clamp(value.toDouble(), field.min, field.max); };
    switch (field.kind) {
    case FieldKind::Number:
    case FieldKind::Whole: return jsonNumber(inRange());
    // Two decimals tell the thirds of a millisecond apart.
    case FieldKind::Time: return jsonNumber(std::round(inRange() * 100) / 100);
    case FieldKind::Switch: return value.toBool();
    case FieldKind::Choice: return field.choices[value.toUInt()].key;
    case FieldKind::List: {
        Json items = Json::array();
        std::ranges::transform(value.toList(), std::back_inserter(items), field.list->toJson);
        return items;
    }
    default: return value.toString().toStdString();
    }
}

QVariant fieldFromJson(const FieldInfo& field, const JsonNode& node)
{
    switch (field.kind) {
    case FieldKind::Number:
    case FieldKind::Time: return node.toNumber(field.min, field.max);
    case FieldKind::Whole: return node.toInt(int(field.min), int(field.max));
    case FieldKind::Switch: return node.toBool();
    case FieldKind::Text:
    case FieldKind::Point: return node.toString();
    case FieldKind::Choice: {
        QStringList keys;
        for (const Choice& choice : field.choices)
            keys.append(QString::fromLatin1(choice.key));
        if (!keys.contains(node.toString()))
            node.fail(tr("expected one of %1, found \"%2\"").arg(keys.join(u", "), node.toString()));
        return int(keys.indexOf(node.toString()));
    }
    case FieldKind::Clip:
        if (!ClipRef::parse(node.toString()))
            node.fail(tr("expected \"sprite/clip\", found \"%1\"").arg(node.toString()));
        return node.toString();
    case FieldKind::List: {
        QVariantList items;
        std::ranges::transform(node.items(), std::back_inserter(items), field.list->fromJson);
        return items;
    }
    default: return node.toId().toString();
    }
}

} // namespace sprout
