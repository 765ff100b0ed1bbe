#pragma once

#include "gamecore/base/Tr.h"
#include "gamecore/content/Field.h"

namespace sprout {

/// Makes the rows of a table of fields. A field's kind follows from its member's type, except that of an id or a
/// point's name.
template <class T>
struct FieldBuilder {
    /// `access` is a pointer to a member, or a generic function that returns a reference to one.
    template <class Access>
    Field<T> operator()(Access access, FieldInfo info) const
    {
        using Value = std::remove_cvref_t<std::invoke_result_t<Access, T&>>;
        info.kind = kindOf<Value>(info.kind);
        const double max = info.choices.empty() ? info.max : double(info.choices.size() - 1);
        return {info, [access](const T& owner) { return toVariant(std::invoke(access, owner)); },
                [access, min = info.min, max](T& owner, const QVariant& value) {
                    std::invoke(access, owner) = fromVariant<Value>(value, min, max);
                }};
    }

    /// A member of a member.
    template <class Outer>
    Field<T> operator()(Outer T::* outer, double Outer::* inner, FieldInfo info) const
    {
        return (*this)([=](auto& owner) -> auto& { return owner.*outer.*inner; }, std::move(info));
    }

private:
    template <class Value>
    static FieldKind kindOf(FieldKind stated)
    {
        return std::is_same_v<Value, int>                                     ? FieldKind::Whole
               : std::is_same_v<Value, Duration>                              ? FieldKind::Time
               : std::is_same_v<Value, bool>                                  ? FieldKind::Switch
               : std::is_enum_v<Value>                                        ? FieldKind::Choice
               : std::is_same_v<Value, QString> && stated != FieldKind::Point ? FieldKind::Text
               : std::is_same_v<Value, ClipRef>                               ? FieldKind::Clip
                                                                              : stated;
    }

    template <class Value>
    static QVariant toVariant(const Value& value)
    {
        if constexpr (std::is_same_v<Value, Duration>)
            return toMs(value);
        else if constexpr (std::is_enum_v<Value>)
            return int(value);
        else if constexpr (requires { Value::parse({}); })
            return value.toString();
        else
            return value;
    }

    template <class Value>
    static Value fromVariant(const QVariant& value, [[maybe_unused]] double min, [[maybe_unused]] double max)
    {
        if constexpr (std::is_same_v<Value, Duration>)
            return fromMs(std::clamp(value.toDouble(), min, max));
        else if constexpr (std::is_same_v<Value, double>)
            return std::clamp(value.toDouble(), min, max);
        else if constexpr (std::is_same_v<Value, int> || std::is_enum_v<Value>)
            return Value(std::clamp(value.toInt(), int(min), int(max)));
        else if constexpr (requires { Value::parse({}); })
            return Value::parse(value.toString()).value_or(Value{});
        else
            return value.value<Value>();
    }
};

/// `field`, for the values of T that it means something to.
template <class T>
Field<T> onlyIf(const std::type_identity_t<std::function<bool(const T&)>>& applies, Field<T> field)
{
    field.applies = applies;
    return field;
}

} // namespace sprout
