#pragma once

#include "gamecore/content/FieldJson.h"

namespace sprout {

/// The items of a list field, each in a QVariant, so that forms and checks need not know their type.
struct ListInfo {
    Fields<QVariant> fields;
    QVariant blank;
    std::function<Json(const QVariant&)> toJson;
    std::function<QVariant(const JsonNode&)> fromJson;
};

/// A field that holds a list of values, each with the fields of its own table.
template <class T, class Item>
Field<T> listField(std::vector<Item> T::* member, FieldInfo info)
{
    ListInfo list{.blank = QVariant::fromValue(Item())};
    for (const Field<Item>& field : fieldsOf<Item>()) {
        list.fields.push_back(
            {field, [field](const QVariant& item) { return field.get(item.value<Item>()); },
             [field](QVariant& item, const QVariant& value) { field.set(*static_cast<Item*>(item.data()), value); },
             [field](const QVariant& item) { return field.applies(item.value<Item>()); }});
    }
    list.toJson = [](const QVariant& item) {
        Json json = Json::object();
        writeFields(json, item.value<Item>());
        return json;
    };
    list.fromJson = [](const JsonNode& node) {
        Item item;
        readFields(node, item);
        return QVariant::fromValue(item);
    };
    info.kind = FieldKind::List;
    info.list = std::make_shared<const ListInfo>(std::move(list));
    return {info,
            [member](const T& owner) -> QVariant {
                QVariantList items;
                for (const Item& item : owner.*member)
                    items.append(QVariant::fromValue(item));
                return items;
            },
            [member](T& owner, const QVariant& items) {
                (owner.*member).clear();
                for (const QVariant& item : items.toList())
                    (owner.*member).push_back(item.value<Item>());
            }};
}

} // namespace sprout
