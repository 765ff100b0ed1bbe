#include "editor/transport/Comparison.h"

#include "gamecore/scenes/Game.h"

namespace sprout {

Comparison::Comparison(Game& game, Document& document) : m_game(game), m_document(document)
{
    // An edit is made to be seen.
    connect(&document, &Document::changed, this, [this] { show(false); });
    connect(&document, &Document::opened, this, [this] {
        m_pinned.reset();
        show(false);
    });
}

void Comparison::pin()
{
    m_pinned = m_document.snapshot();
    show(false);
}

void Comparison::show(bool a)
{
    m_showsA = a && m_pinned;
    m_game.compareWith(m_showsA ? m_document.withNewestArt(m_pinned) : nullptr);
    emit changed();
}

void Comparison::goBack()
{
    if (m_pinned)
        m_document.edit(tr("Go Back to A"), [this](Content& content) { content = *m_pinned; });
    show(false);
}

} // namespace sprout
