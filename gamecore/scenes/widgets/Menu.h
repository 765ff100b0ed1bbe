#pragma once

#include "gamecore/base/Easing.h"
#include "gamecore/render/Interface.h"
#include "gamecore/scenes/base/SoundPlayer.h"
#include "gamecore/scenes/widgets/Clickable.h"

namespace sprout {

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

using MenuItems = std::vector<MenuItem>;

void drawButton(DrawLayer& layer, QPoint middle, const QString& label, bool isLit, bool isDown, QRgb colour = ui::text);

/// A column of buttons, worked by keys, pad or mouse.
class Menu {
public:
    static constexpr int pitch = 52;

    /// `first` is the middle of the top button, where the cursor starts. `back` is called for Esc or a pad's B.
    Menu(SoundPlayer& sounds, MenuItems items, QPoint first, Exit back = {});

    void setItems(MenuItems items);
    /// For a menu that comes up in the heat of a fight, whose keys would work it. It stays hidden and deaf until they
    /// have been left alone for a moment. Enter, Esc, Start and the mouse, which nobody hammers, end the wait.
    void waitForCalm() { m_calm.restart(); }
    bool isWaiting() const { return m_calm.isRunning(); }
    /// Call once each tick.
    void input(const SceneInput& input);
    void draw(DrawLayer& layer, Duration time) const;

    int index() const { return m_index; }

private:
    void listenForCalm(const SceneInput& input);
    std::vector<QRect> rects() const;
    void moveTo(int index);
    void activate(int way);

    SoundPlayer& m_sounds;
    MenuItems m_items;
    QPoint m_first;
    Exit m_back;
    int m_index = 0;
    Clickable m_mouse;
    Tween<double> m_cursor{130ms, Easing::Out};
    /// It calls a copy, because the choice may change the items.
    Timer m_flourish{150ms, Timer::Mode::Once, [this] { Exit(m_items[std::size_t(m_index)].choose)(); }};
    Timer m_calm{1s, Timer::Mode::Once};
};

} // namespace sprout
