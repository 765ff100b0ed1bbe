#pragma once

#include "gamecore/base/Easing.h"
#include "gamecore/scenes/widgets/Clickable.h"

namespace sprout {

class Game;

struct MenuItem {
    std::function<QString()> label;
    /// Called after a short flourish.
    std::function<void()> choose;
    /// In place of `choose`, for a value: called at once with -1 or 1 for Left or Right, and with 1 when chosen.
    std::function<void(int)> adjust;

    static MenuItem button(const QString& text, std::function<void()> action)
    {
        return {[text] { return text; }, std::move(action)};
    }
    static MenuItem value(std::function<QString()> text, std::function<void(int)> action)
    {
        return {std::move(text), {}, std::move(action)};
    }
};

/// A column of buttons, worked by keys, pad or mouse.
class Menu {
public:
    static constexpr int pitch = 52;

    explicit Menu(Game& game) : m_game(game) {}

    /// `first` is the middle of the top button. The cursor starts there.
    void reset(std::vector<MenuItem> items, QPoint first);
    /// For a menu that comes up in the heat of a fight, whose keys would work it. It stays hidden and deaf until they
    /// have been left alone for a moment. Enter, Esc, Start and the mouse, which nobody hammers, end the wait.
    void waitForCalm() { m_calm.emplace(1s, Timer::Mode::Once); }
    bool isWaiting() const { return m_calm && !m_calm->isFinished(); }
    /// Call once each tick.
    void input(const SceneInput& input);
    void draw(DrawLayer& layer) const;

    int index() const { return m_index; }

private:
    void listenForCalm(const SceneInput& input);
    std::vector<QRect> rects() const;
    void moveTo(int index);
    void activate(int way);

    Game& m_game;
    std::vector<MenuItem> m_items;
    QPoint m_first;
    int m_index = 0;
    Clickable m_mouse;
    Tween<double> m_cursor{130ms, Easing::Out};
    std::optional<Timer> m_flourish;
    std::optional<Timer> m_calm;
};

} // namespace sprout
