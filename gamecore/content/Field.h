#pragma once

#include "gamecore/sprite/Clip.h"

#include <QVariant>
#include <algorithm>
#include <functional>
#include <memory>
#include <string_view>

namespace sprout {

struct Fighter;
struct Layer;
struct Move;
struct Platform;
struct Shake;
struct Shot;
struct Sound;
struct Sprite;
struct Stage;

/// What a field holds, and so what its QVariant is.
enum class FieldKind {
    Number,  ///< double
    Whole,   ///< int
    Time,    ///< double, in milliseconds
    Switch,  ///< bool
    Choice,  ///< int, an index into `choices`
    Text,    ///< QString
    Point,   ///< QString, the name of a point of the same sprite
    Clip,    ///< QString, a ClipRef
    OwnClip, ///< QString, the id of a clip of the same sprite; this and the rest may be empty
    Sprite,  ///< QString, an id
    Shot,
    Shake,
    Sound,
    Music,
    List, ///< QVariantList, of what `list` describes
};

struct Choice {
    const char* key; ///< In files.
    QString label;
};

struct ListInfo;

struct FieldInfo {
    const char* key = ""; ///< In files.
    QString label;
    QString help;
    QString unit;
    double min = 0;
    double max = 0;
    QString textAtMin; ///< Shown in place of the lowest number, if that means something else.
    QString group;     ///< A heading for this field and those after it.
    FieldKind kind = FieldKind::Number;
    std::vector<Choice> choices;
    std::shared_ptr<const ListInfo> list; ///< See ListField.h.
};

/// One tunable value of a T. A new T has the value in `T{}`; for a file that leaves it out, see StoredDefaults.h.
template <class T>
struct Field : FieldInfo {
    std::function<QVariant(const T&)> get;
    /// Keeps numbers within the range.
    std::function<void(T&, const QVariant&)> set;
    /// Whether the value means anything, given the others.
    std::function<bool(const T&)> applies = [](const T&) { return true; };
    /// What the lowest number comes to, if it stands for one that is worked out.
    std::function<int(const T&)> automatic;
};

template <class T>
using Fields = std::vector<Field<T>>;

/// The one table that drives a T's form, its JSON and its validation. Ids and names are not fields.
template <class T>
const Fields<T>& fieldsOf();

template <>
const Fields<Box>& fieldsOf();
template <>
const Fields<HitBox>& fieldsOf();
template <>
const Fields<Event>& fieldsOf();
template <>
const Fields<Point>& fieldsOf();
template <>
const Fields<Branch>& fieldsOf();
template <>
const Fields<Move>& fieldsOf();
template <>
const Fields<Step>& fieldsOf();
template <>
const Fields<Clip>& fieldsOf();
template <>
const Fields<Sprite>& fieldsOf();
template <>
const Fields<Fighter>& fieldsOf();
template <>
const Fields<Shot>& fieldsOf();
template <>
const Fields<Stage>& fieldsOf();
template <>
const Fields<Platform>& fieldsOf();
template <>
const Fields<Layer>& fieldsOf();
template <>
const Fields<Shake>& fieldsOf();
template <>
const Fields<Sound>& fieldsOf();

/// The table has it.
template <class T>
const Field<T>& fieldOf(std::string_view key)
{
    return *std::ranges::find(fieldsOf<T>(), key, &FieldInfo::key);
}

template <class T>
Fields<T> fieldsExcept(std::string_view key)
{
    Fields<T> fields = fieldsOf<T>();
    std::erase_if(fields, [key](const Field<T>& field) { return field.key == key; });
    return fields;
}

/// Which clip plays in which state, in the order of State.
const Fields<Fighter>& stateFields();

/// In the order of Direction.
const std::vector<Choice>& directionChoices();
/// In the order of MoveButton, and of Aim.
const std::vector<Choice>& buttonChoices();
const std::vector<Choice>& aimChoices();

} // namespace sprout
