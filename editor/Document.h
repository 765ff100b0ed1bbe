#pragma once

#include "gamecore/project/Project.h"
#include "gamecore/project/Repaints.h"

#include <QUndoStack>

namespace sprout {

/// The content being tuned. Every change goes through edit(), which makes it undoable and publishes a new snapshot.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Content&)>;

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

    /// Starts afresh from `project`, with no history.
    void open(const Project& project, const QString& folder);
    /// Notes that the present content is what `folder` holds.
    void markSaved(const QString& folder);
    /// Empty until the project is first saved.
    const QString& folder() const { return m_folder; }
    QString name() const;
    /// What was wrong with the project when it was opened.
    const Problems& problems() const { return m_problems; }

signals:
    void changed();
    /// The folder or isModified() changed.
    void stateChanged();
    void opened();
    void saved();

private:
    class Swap;
    void publish(const ContentPtr& content);

    ContentPtr m_builtIn;
    ContentPtr m_content;
    Content m_baseline;
    QString m_folder;
    Problems m_problems;
    Repaints m_repaints;
    int m_lastGesture = 0;
    QUndoStack m_undoStack;
};

} // namespace sprout
