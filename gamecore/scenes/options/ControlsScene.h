#pragma once

#include "gamecore/input/Rebinding.h"
#include "gamecore/scenes/base/SceneContext.h"
#include "gamecore/scenes/options/CellGrid.h"

namespace sprout {

/// A table of both players' keys and pad buttons. Choosing one waits for the key that is to take its place.
class ControlsScene : public Scene {
public:
    ControlsScene(const SceneContext& context, SettingsChanger change, Exit back);

    void input(const SceneInput& input) override;
    void draw(DrawList& list) const override;

private:
    static constexpr Duration listeningTime = 5s;

    bool isListening() const { return m_listening.isRunning(); }
    void listen(const SceneInput& input);
    void giveUp();
    void bind(Key key);
    void restoreDefaults();
    void say(const QString& message, QRgb colour);
    void drawControl(DrawLayer& layer, int cell) const;

    const SceneContext& m_context;
    SettingsChanger m_changeSettings;
    Exit m_back;
    CellGrid m_grid;
    /// Runs while a key is awaited. It gives up in the end, for a player with only a pad, whose every button may be
    /// meant.
    Timer m_listening{listeningTime, Timer::Mode::Once, [this] { giveUp(); }};
    std::optional<BindingSlot> m_swapped; ///< What the last change took a key from.
    bool m_asksToRestore = false;
    QString m_message;
    QRgb m_messageColour = 0;
};

} // namespace sprout
