#pragma once

#include "gamecore/content/Content.h"

#include <QObject>
#include <optional>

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
        Id move; ///< Of that fighter.
        Id shot;
        Id shake;
        Id sound;

        bool operator==(const Items&) const = default;
    };

    /// How far the take or the rewound fight on screen is into the selected clip and shake, if it is playing them.
    struct FightTimes {
        std::optional<Duration> clip;
        std::optional<Duration> shake;

        bool operator==(const FightTimes&) const = default;
    };

    const Items& items() const { return m_items; }
    void select(const Items& items);
    /// Keeps the fighter, move, shot, shake and sound, and the frames if the sprite is the same.
    void selectClip(ClipRef clip, std::vector<int> steps = {});
    /// The same, but with these frames.
    void selectClipAndFrames(ClipRef clip, std::vector<int> steps, std::vector<int> frames);
    /// Changes one of those five.
    void selectEntry(Id Items::* which, Id id);
    /// Selects a step, and asks for its hitbox of index `box` to be opened.
    void selectHitBox(ClipRef clip, int step, int box);

    /// A, while the game plays it in place of the document's content, and otherwise null. Forms show its values.
    const ContentPtr& compared() const { return m_compared; }
    void setCompared(const ContentPtr& content);

    const FightTimes& fightTimes() const { return m_fightTimes; }
    void setFightTimes(const FightTimes& times);

signals:
    /// The items changed.
    void changed();
    void hitBoxSelected(int box);
    void fightTimesChanged();
    void comparedChanged();

private:
    Items m_items;
    FightTimes m_fightTimes;
    ContentPtr m_compared;
};

} // namespace sprout
