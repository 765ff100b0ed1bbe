#pragma once

#include "gamecore/content/Field.h"
#include "gamecore/sprite/Sprite.h"

namespace sprout {

/// A value that was never changed from `before` becomes `after`.
template <class T>
void followSource(T& value, const T& before, const T& after)
{
    if (value == before)
        value = after;
}

/// Each field that differs between `before` and `after` is given to `value` as `carried` has it.
template <class T>
void replayFields(const T& before, const T& after, const T& carried, T& value)
{
    for (const Field<T>& field : fieldsOf<T>()) {
        if (field.get(before) != field.get(after))
            field.set(value, field.get(carried));
    }
}

/// Does to `sprite`, which is on `art`, what was done to make `after` of `before` while both were on other art.
void replayEdits(const Sprite& before, const Sprite& after, const std::shared_ptr<const Atlas>& art, Sprite& sprite);

/// `sprite` carried straight over to the source's frames in `art`.
Sprite carriedTo(const Sprite& sprite, const std::shared_ptr<const Atlas>& art);

/// Whether two sprites on the same art have the same clips, in any order and whatever the ids of their steps.
bool playsAlike(const Sprite& one, const Sprite& other);

} // namespace sprout
