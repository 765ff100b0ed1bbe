#include "gamecore/scenes/SceneManager.h"

namespace sprout {

void SceneManager::goTo(SceneId id)
{
    m_changes.emplace_back([this, id] {
        if (m_stack.empty() || current() != id)
            replaceStack(id);
    });
}

void SceneManager::restart(SceneId id)
{
    m_changes.emplace_back([this, id] { replaceStack(id); });
}

void SceneManager::push(SceneId id, Callback onClosed)
{
    m_changes.emplace_back([this, id, onClosed = std::move(onClosed)] {
        if (std::ranges::count(m_stack, id, &Entry::id) > 0 || !isReady(id))
            return;
        m_stack.push_back({id, onClosed});
        scene(id).enter();
    });
}

void SceneManager::pop()
{
    m_changes.emplace_back([this] {
        if (m_stack.size() < 2)
            return;
        if (const Entry closed = leaveTop(); closed.onClosed)
            closed.onClosed();
    });
}

void SceneManager::tick(const SceneInput& input)
{
    applyChanges();
    scene(current()).input(input);
    std::size_t lowest = m_stack.size() - 1;
    while (lowest > 0 && scene(m_stack[lowest].id).updatesBelow())
        --lowest;
    for (std::size_t i = lowest; i < m_stack.size(); ++i)
        scene(m_stack[i].id).update();
    applyChanges();
}

void SceneManager::applyChanges()
{
    while (!m_changes.empty()) {
        for (const Callback& change : std::exchange(m_changes, {}))
            change();
    }
}

void SceneManager::draw(DrawList& list) const
{
    for (const Entry& entry : m_stack)
        scene(entry.id).draw(list);
}

bool SceneManager::isReady(SceneId id)
{
    const Result<> ready = scene(id).prepare();
    if (!ready)
        m_onFailure(ready.problem());
    return bool(ready);
}

void SceneManager::replaceStack(SceneId id)
{
    if (!isReady(id))
        return;
    while (!m_stack.empty())
        leaveTop();
    m_stack.push_back({id});
    scene(id).enter();
}

SceneManager::Entry SceneManager::leaveTop()
{
    scene(current()).exit();
    Entry top = std::move(m_stack.back());
    m_stack.pop_back();
    return top;
}

} // namespace sprout
