#pragma once

#include "gamecore/base/Json.h"
#include "gamecore/content/Field.h"

namespace sprout {

/// A number is held to the field's range, so that what is written can always be read.
Json fieldToJson(const FieldInfo& field, const QVariant& value);
/// Fails on a value of the wrong type or out of range.
QVariant fieldFromJson(const FieldInfo& field, const JsonNode& node);

/// Adds to `object` the fields in which `value` differs from `defaults`.
template <class T>
void writeFields(Json& object, const T& value, const T& defaults = {}, const Fields<T>& fields = fieldsOf<T>())
{
    for (const Field<T>& field : fields) {
        // An event's kind is always written, as it says how to read the rest.
        if (field.get(value) != field.get(defaults) || std::string_view(field.key) == "kind")
            object[field.key] = fieldToJson(field, field.get(value));
    }
}

/// Sets the fields that `object` has, and leaves the rest.
template <class T>
void readFields(const JsonNode& object, T& value, const Fields<T>& fields = fieldsOf<T>())
{
    for (const Field<T>& field : fields) {
        if (const std::optional<JsonNode> node = object.find(field.key))
            field.set(value, fieldFromJson(field, *node));
    }
}

} // namespace sprout
