#include "gamecore/scenes/base/SceneManager.h"

namespace sprout {

void SceneManager::goTo(std::unique_ptr<Scene> scene)
{
    std::move(m_stack.rbegin(), m_stack.rend(), std::back_inserter(m_left));
    m_stack.clear();
    push(std::move(scene));
}

void SceneManager::pop()
{
    if (m_stack.size() < 2)
        return;
    m_left.push_back(std::move(m_stack.back()));
    m_stack.pop_back();
}

void SceneManager::tick(const SceneInput& input)
{
    Scene& scene = top();
    scene.input(input);
    scene.update();
    m_left.clear();
}

void SceneManager::draw(DrawList& list) const
{
    std::size_t lowest = m_stack.size() - 1;
    while (lowest > 0 && m_stack[lowest]->isSeeThrough())
        --lowest;
    for (std::size_t index = lowest; index < m_stack.size(); ++index)
        m_stack[index]->draw(list);
}

} // namespace sprout
