#pragma once

#include "gamecore/input/Rebinding.h"
#include "gamecore/scenes/options/CellGrid.h"

namespace sprout {

/// A table of both players' keys and pad buttons. Choosing one waits for the key that is to take its place.
class ControlsScene : public Scene {
public:
    explicit ControlsScene(Game& game);

    void enter() override;
    void input(const SceneInput& input) override;
    void draw(DrawList& list) const override;

private:
    bool isListening() const { return m_listening.has_value(); }
    void listen(const SceneInput& input);
    void bind(Key key);
    void restoreDefaults();
    void say(const QString& message, QRgb colour);
    void drawControl(DrawLayer& layer, int cell) const;

    Game& m_game;
    CellGrid m_grid;
    /// Runs while a key is awaited. It gives up in the end, for a player with only a pad, whose every button may be
    /// meant.
    std::optional<Timer> m_listening;
    std::optional<Control> m_swapped; ///< What the last change took a key from.
    bool m_asksToRestore = false;
    QString m_message;
    QRgb m_messageColour = 0;
};

} // namespace sprout
