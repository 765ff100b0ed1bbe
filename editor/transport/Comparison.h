#pragma once

#include "editor/Document.h"

namespace sprout {

class Game;

/// A/B: a pinned tuning, A, that the game can play in place of the one being edited, B.
class Comparison : public QObject {
    Q_OBJECT

public:
    Comparison(Game& game, Document& document);

    void pin();
    void show(bool a);
    /// Makes A the document's content, as one undo step.
    void goBack();

    bool isPinned() const { return m_pinned != nullptr; }
    bool showsA() const { return m_showsA; }

signals:
    void changed();

private:
    Game& m_game;
    Document& m_document;
    ContentPtr m_pinned;
    bool m_showsA = false;
};

} // namespace sprout
