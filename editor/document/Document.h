#pragma once

#include "gamecore/project/ProjectMove.h"
#include "gamecore/repaint/Repaints.h"

#include <QUndoStack>

namespace sprout {

/// The content being tuned. Every change goes through edit(), which makes it undoable and publishes a new snapshot.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Content&)>;
    using Rewrite = std::function<ContentPtr(const ContentPtr&)>;

    explicit Document(ContentPtr builtIn);
    ~Document() override;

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
    ContentPtr withNewestArt(const ContentPtr& older) const { return m_repaints.appliedTo(older); }

    QUndoStack& undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }

    /// Starts afresh from `content`, with no history.
    void open(const ContentPtr& content, const QString& folder);
    /// Takes the content and its history along to the folder that the project has been saved to.
    void follow(ProjectMove& move);
    /// Notes that the present content is what `folder` holds.
    void markSaved(const QString& folder);
    /// Empty until the project is first saved.
    const QString& folder() const { return m_folder; }
    QString name() const;

signals:
    void changed();
    /// The folder or isModified() changed.
    void stateChanged();
    void opened();
    void saved();
    /// After the changed() that brought newer art. Whatever still holds the old pixels should let them go.
    void artReloaded();
    /// Whoever keeps an older snapshot should replace it with what `rewrite` makes of it.
    void rewritingHistory(const sprout::Document::Rewrite& rewrite);

private:
    class Swap;
    void publish(const ContentPtr& content);

    ContentPtr m_builtIn;
    ContentPtr m_content;
    Content m_baseline;
    QString m_folder;
    Repaints m_repaints;
    int m_lastGesture = 0;
    QUndoStack m_undoStack;
};

} // namespace sprout
