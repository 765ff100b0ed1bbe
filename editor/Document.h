#pragma once

#include "gamecore/content/Content.h"
#include "gamecore/project/Repaints.h"

#include <QUndoStack>

namespace sprout {

/// The content being tuned. Every change goes through edit(), which makes it undoable and publishes a new snapshot.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Content&)>;

    explicit Document(ContentPtr builtIn);

    /// Valid until the next change; keep a snapshot() to hold on to it.
    const Content& content() const { return *m_content; }
    ContentPtr snapshot() const { return m_content; }
    const Content& builtIn() const { return *m_builtIn; }
    /// What changed values are marked against and reset to: the built-in entries, and the user's own as they were when
    /// opened or added.
    const Content& baseline() const { return m_baseline; }

    /// Applies `change` to a copy of the content, as one undo step called `text`. A change that changes nothing leaves
    /// no step. Edits in a row with the same `gesture`, such as the moves of one drag, become one step.
    void edit(const QString& text, const Change& change, int gesture = noGesture);
    static constexpr int noGesture = -1;
    /// A value for edit() that no earlier gesture had.
    int newGesture() { return ++m_lastGesture; }

    /// Carries the tuning of the sprites of `source` over to newer art. This is not an undo step: snapshots that are
    /// published later, as by undo, get the new art too.
    void reloadArt(const Source& source, std::shared_ptr<const Atlas> art);

    QUndoStack& undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }

signals:
    void changed();

private:
    class Swap;
    void publish(const ContentPtr& content);

    ContentPtr m_builtIn;
    ContentPtr m_content;
    Content m_baseline;
    Repaints m_repaints;
    QUndoStack m_undoStack;
    int m_lastGesture = 0;
};

} // namespace sprout
