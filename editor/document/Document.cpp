#include "editor/document/Document.h"

#include "gamecore/repaint/Rematch.h"

#include <QDir>

namespace sprout {

/// The only undo command: it goes between two snapshots, which share all that the edit left alone.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& text, ContentPtr after, int gesture)
        : QUndoCommand(text), m_document(document), m_before(document.snapshot()), m_after(std::move(after)),
          m_gesture(gesture)
    {
        m_rewriting = connect(&document, &Document::rewritingHistory, [this](const Rewrite& rewrite) {
            m_before = rewrite(m_before);
            m_after = rewrite(m_after);
        });
    }
    ~Swap() override { disconnect(m_rewriting); }

    void undo() override { m_document.publish(m_before); }
    void redo() override { m_document.publish(m_after); }
    int id() const override { return m_gesture; }
    bool mergeWith(const QUndoCommand* next) override
    {
        m_after = static_cast<const Swap*>(next)->m_after;
        setText(next->text());
        setObsolete(*m_after == *m_before);
        return true;
    }

private:
    Document& m_document;
    ContentPtr m_before;
    ContentPtr m_after;
    int m_gesture;
    QMetaObject::Connection m_rewriting;
};

Document::Document(ContentPtr builtIn) : m_builtIn(std::move(builtIn)), m_content(m_builtIn), m_baseline(*m_builtIn)
{
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::stateChanged);
}

Document::~Document()
{
    m_undoStack.blockSignals(true); // It clears itself as it goes.
}

void Document::edit(const QString& text, const Change& change, int gesture)
{
    Content after = *m_content;
    change(after);
    if (after != *m_content)
        m_undoStack.push(new Swap(*this, text, std::make_shared<const Content>(std::move(after)), gesture));
}

void Document::reloadArt(const Source& source, std::shared_ptr<const Atlas> art)
{
    auto sprites =
        m_content->sprites.all() | std::views::filter([&](const Sprite& each) { return each.source == source; });
    if (!sprites.empty() &&
        std::ranges::all_of(sprites, [&](const Sprite& each) { return isMadeFrom(*each.atlas, *art); }))
        return;
    m_repaints.add(source, std::move(art));
    m_baseline = *m_repaints.appliedTo(std::make_shared<const Content>(m_baseline));

    // Older snapshots get the newest art when they are published, so their own would only fill the memory.
    std::map<std::shared_ptr<const Atlas>, std::shared_ptr<const Atlas>> records;
    EntryRewriter<Sprite> stale([&](const Sprite& sprite) -> std::optional<Sprite> {
        if (!m_repaints.hasStalePixels(sprite))
            return std::nullopt;
        Sprite bare = sprite;
        std::shared_ptr<const Atlas>& record = records[sprite.atlas];
        bare.atlas = record = record ? record : recordOf(*sprite.atlas);
        return bare;
    });
    emit rewritingHistory([&](const ContentPtr& older) {
        const auto bare = std::make_shared<Content>(*older);
        stale.rewrite(bare->sprites);
        return bare;
    });
    if (const ContentPtr newer = m_repaints.appliedTo(m_content); newer != m_content) {
        publish(newer);
        emit artReloaded();
    }
}

void Document::follow(ProjectMove& move)
{
    m_repaints.rewrite(std::bind_front(&ProjectMove::apply, &move));
    m_baseline = *move.appliedTo(std::make_shared<const Content>(m_baseline));
    emit rewritingHistory(std::bind_front(&ProjectMove::appliedTo, &move));
    publish(move.appliedTo(m_content));
}

void Document::open(const ContentPtr& content, const QString& folder)
{
    m_folder = folder;
    m_baseline = builtIn();
    m_repaints = {};
    m_undoStack.clear();
    publish(content);
    emit stateChanged();
    emit opened();
}

void Document::markSaved(const QString& folder)
{
    m_folder = folder;
    m_undoStack.setClean();
    emit stateChanged();
    emit saved();
}

QString Document::name() const
{
    return m_folder.isEmpty() ? tr("Untitled") : QDir(m_folder).dirName();
}

void Document::publish(const ContentPtr& content)
{
    m_content = m_repaints.appliedTo(content);
    forEachCatalog([this](const char*, auto catalog) {
        const auto& entries = (*m_content).*catalog;
        const auto originals = m_baseline.*catalog;
        for (const auto& original : originals.all()) {
            if (!entries.find(original.id) && !(builtIn().*catalog).find(original.id))
                (m_baseline.*catalog).remove(original.id);
        }
        for (const auto& entry : entries.all()) {
            if (!originals.find(entry.id))
                (m_baseline.*catalog).put(entry);
        }
    });
    emit changed();
}

} // namespace sprout
