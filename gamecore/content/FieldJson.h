#pragma once

#include "gamecore/base/Json.h"
#include "gamecore/content/StoredDefaults.h"

namespace sprout {

/// A number is held to the field's range, so that what is written can always be read.
Json fieldToJson(const FieldInfo& field, const QVariant& value);
/// Fails on a value of the wrong type or out of range.
QVariant fieldFromJson(const FieldInfo& field, const JsonNode& node);

/// Nothing for a field whose default is not frozen, such as a step's duration, which follows the art.
template <class T>
std::optional<QVariant> storedDefault(const Field<T>& field)
{
    static const Json frozen = Json::parse(storedDefaults<T>);
    const auto found = frozen.find(field.key);
    return found == frozen.end() ? std::nullopt : std::optional(fieldFromJson(field, JsonNode(*found)));
}

/// Adds to `object` the fields in which `value` differs from the stored default, or else from `defaults`.
template <class T>
void writeFields(Json& object, const T& value, const T& defaults = {}, const Fields<T>& fields = fieldsOf<T>())
{
    for (const Field<T>& field : fields) {
        // An event's kind is always written, as it says how to read the rest.
        if (field.get(value) != storedDefault(field).value_or(field.get(defaults)) ||
            std::string_view(field.key) == "kind")
            object[field.key] = fieldToJson(field, field.get(value));
    }
}

/// Sets the fields that `object` has. The rest get their stored default, if there is one.
template <class T>
void readFields(const JsonNode& object, T& value, const Fields<T>& fields = fieldsOf<T>())
{
    for (const Field<T>& field : fields) {
        if (const std::optional<JsonNode> node = object.find(field.key))
            field.set(value, fieldFromJson(field, *node));
        else if (const std::optional<QVariant> stored = storedDefault(field))
            field.set(value, *stored);
    }
}

} // namespace sprout
