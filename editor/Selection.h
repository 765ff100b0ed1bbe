#pragma once

#include "gamecore/sprite/Clip.h"

#include <QObject>

namespace sprout {

/// What the docks are looking at. Any of it may name something that has since been deleted.
class Selection : public QObject {
    Q_OBJECT

public:
    struct Items {
        ClipRef clip;            ///< The sprite, and one of its clips.
        std::vector<int> steps;  ///< Ids of steps of that clip; the last is the current one.
        std::vector<int> frames; ///< Indices into the sprite's atlas.
        Id fighter;
        Id shot;
        Id shake;
        Id sound;

        bool operator==(const Items&) const = default;
    };

    const Items& items() const { return m_items; }
    void select(const Items& items);
    /// Keeps the fighter, shot, shake and sound, and the frames if the sprite is the same.
    void selectClip(ClipRef clip, std::vector<int> steps = {});
    /// Changes one of those four.
    void selectEntry(Id Items::* which, Id id);

signals:
    void changed();

private:
    Items m_items;
};

} // namespace sprout
