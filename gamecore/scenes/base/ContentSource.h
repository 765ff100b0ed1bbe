#pragma once

#include "gamecore/content/Content.h"

namespace sprout {

/// Which content the game plays: the project's, the original game, a pinned tuning, or what has loaded so far.
class ContentSource {
public:
    explicit ContentSource(std::function<void()> onChanged) : m_onChanged(std::move(onChanged)) {}

    /// While loading, the opening stage or null.
    const ContentPtr& snapshot() const
    {
        return !isLoaded() ? opening : m_comparison ? m_comparison : m_playsOriginal ? m_original : m_content;
    }
    bool isLoaded() const { return m_content != nullptr; }
    bool isComparing() const { return m_comparison != nullptr; }
    bool playsOriginal() const { return m_playsOriginal; }

    /// The first content ends the loading; it is the original game.
    void setContent(const ContentPtr& content)
    {
        m_content = content;
        m_original = m_original ? m_original : content;
        playOriginal(false);
    }
    void playOriginal(bool original)
    {
        m_playsOriginal = original;
        m_onChanged();
    }
    /// Plays `content` in place of that which was set, until called with null.
    void compareWith(ContentPtr content)
    {
        m_comparison = std::move(content);
        m_onChanged();
    }

    double loading = 0;  ///< How far it has come, from 0 to 1.
    ContentPtr opening;  ///< Lets the menu open over a stage while the rest is still loading.
    QString projectName; ///< Empty for none. The menu names a project, and offers the original game instead.

private:
    std::function<void()> m_onChanged;
    ContentPtr m_original;
    ContentPtr m_content;
    ContentPtr m_comparison;
    bool m_playsOriginal = false;
};

} // namespace sprout
